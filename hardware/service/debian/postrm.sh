#!/bin/sh
set -e
if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
  systemctl daemon-reload
  udevadm control --reload || true
  nft delete table inet mexico 2>/dev/null || true
fi
# The games and the calibration are the players', so even purging keeps /var/lib/mexico.
if [ "$1" = purge ]; then
  deb-systemd-helper purge mexico.service || true
  rm -rf /etc/mexico
fi
