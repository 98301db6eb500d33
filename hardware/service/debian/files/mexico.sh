#!/bin/sh
export MEXICO_CONFIG="${MEXICO_CONFIG:-/etc/mexico/settings.toml}"
# The maker and the service must agree on /var/lib/mexico, even if the settings name no folder.
export XDG_DATA_HOME=/var/lib
exec /usr/bin/node /usr/lib/mexico-table/dist/src/cli/main.js "$@"
