#!/bin/sh
# The first process of the system's first boot: it runs the scripts of the packages that build.sh unpacked.
set -e
trap 'sync; busybox mount -o remount,ro /; busybox poweroff -f' EXIT
export PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive LC_ALL=C
busybox mount -t proc proc /proc
busybox mount -t sysfs sysfs /sys
busybox mount -t tmpfs run /run
ln -sf mawk /usr/bin/awk
printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
chmod +x /usr/sbin/policy-rc.d
ldconfig

for script in /var/lib/dpkg/info/base-passwd.preinst /var/lib/dpkg/info/*.preinst; do
  DPKG_MAINTSCRIPT_PACKAGE=$(basename "$script" .preinst) DPKG_MAINTSCRIPT_NAME=preinst DPKG_MAINTSCRIPT_ARCH=arm64 \
    DPKG_ADMINDIR=/var/lib/dpkg "$script" install || echo "$script failed."
done
dpkg --force-unsafe-io --force-depends --configure base-passwd base-files
dpkg --force-unsafe-io --configure --pending
rm /usr/sbin/policy-rc.d
echo 'The system is configured.'
