#!/bin/sh
set -e
[ "$1" = remove ] || exit 0
if [ -d /run/systemd/system ]; then deb-systemd-invoke stop mexico.service 'mexico-way-home@*.service' || true; fi
/usr/bin/mexico install --undo
