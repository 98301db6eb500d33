#!/bin/sh
set -e
[ "$1" = configure ] || exit 0
running() { [ -d /run/systemd/system ]; }

# Release 0.1.0 installed itself without dpkg, and its files would hide this package's.
# shellcheck disable=SC2016
from_first_release() { [ ! -L "$1" ] && grep -qsF 'Written by `mexico install`' "$1"; }
if from_first_release /etc/systemd/system/mexico.service; then
  if running; then deb-systemd-invoke stop mexico.service; fi
  rm -rf /opt/mexico /etc/systemd/system/multi-user.target.wants/mexico.service
fi
for file in /etc/systemd/system/mexico.service /etc/udev/rules.d/99-mexico.rules /etc/sysusers.d/mexico.conf \
  /etc/tmpfiles.d/mexico.conf /etc/polkit-1/rules.d/50-mexico.rules /usr/local/bin/mexico; do
  if from_first_release "$file"; then rm "$file"; fi
done

systemd-sysusers mexico.conf
# A service that the maker has disabled stays so.
if deb-systemd-helper --quiet was-enabled mexico.service; then deb-systemd-helper enable mexico.service; fi
if running; then
  systemctl daemon-reload
  udevadm control --reload
  udevadm trigger --action=add --subsystem-match=gpio --subsystem-match=tty
  systemctl restart systemd-journald.service
  journalctl --flush
fi
/usr/bin/mexico install
