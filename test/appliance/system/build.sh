#!/usr/bin/env bash
# Usage: build.sh FOLDER PACKAGE...
# Makes a Debian Trixie arm64 system in FOLDER: vmlinuz, initrd and system.img. It needs root, to own the system's
# files, and changes nothing outside FOLDER. A step that has finished is not taken again.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
out=$1
shift
mkdir -p "$out/work"
cd "$out/work"
work=$PWD
# shellcheck disable=SC2016
mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
if [ -z "$mirror" ]; then
  echo "apt knows no Debian mirror. Run 'sudo apt-get update', or name one in DEBIAN_MIRROR." >&2
  exit 1
fi

# Runs an apt command for Trixie on the architecture given, with lists of its own.
trixie() {
  local state=$work/apt-$1 arch=$1 program=$2
  shift 2
  mkdir -p "$state"/{lists/partial,archives/partial,none}
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$state/sources.list"
  "$program" -o APT::Architecture="$arch" -o APT::Architectures="$arch" -o APT::Install-Recommends=no \
    -o APT::Sandbox::User=root -o Acquire::Languages=none -o Acquire::Retries=3 \
    -o Acquire::GzipIndexes=false -o Dir::Cache::pkgcache=pkgcache.bin \
    -o Dir::State="$state" -o Dir::State::status=/dev/null -o Dir::Cache="$state" \
    -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts="$state/none" \
    -o Dir::Etc::PreferencesParts="$state/none" "$@"
}

# Unpacks the packages named, and all that they need, into a folder. None of their scripts is run.
unpack() {
  local arch=$1 root=$2
  shift 2
  trixie "$arch" apt-get -qq update
  trixie "$arch" apt-get -qqy --download-only install "$@"
  rm -rf "$root"
  mkdir -p "$root"/usr/{bin,sbin,lib,lib64}
  ln -s usr/{bin,sbin,lib} "$root"
  for package in "apt-$arch"/archives/*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -xv --keep-directory-symlink -C "$root" >"$package.list"
  done
}

# Tells the system's dpkg what was unpacked, so that only the configuring is left to the slow, emulated processor.
system() {
  unpack arm64 root '?essential' "$@"
  local info=root/var/lib/dpkg/info name
  mkdir -p "$info"
  for package in apt-arm64/archives/*.deb; do
    name=$(basename "${package%%_*}")
    rm -rf control && dpkg-deb --control "$package" control
    sed '1a Status: install ok unpacked' control/control && echo
    rm -f control/{control,conffiles}
    find control -type f -printf '%f\n' | while read -r file; do mv "control/$file" "$info/$name.$file"; done
    sed -e 's|^\./$|/.|' -e 's|^\.||' -e 's|/$||' "$package.list" >"$info/$name.list"
  done >root/var/lib/dpkg/status
}

needs() { trixie arm64 apt-cache depends "$1" | sed -n "s/.*Depends: \($2\)$/\1/p" | sed -n 1p; }

# Debian's kernel, and the two modules that it lacks, cross-compiled by Trixie's own compiler.
kernel() {
  local headers release source
  headers=$(needs linux-headers-arm64 'linux-headers-.*')
  release=${headers#linux-headers-}
  source=linux-source-$(echo "$release" | cut -d. -f1,2)
  unpack "$(dpkg --print-architecture)" tools base-files dash bash coreutils sed grep findutils mawk diffutils make \
    gcc-aarch64-linux-gnu "$(needs "$headers" 'linux-kbuild-.*')"
  ln -sf mawk tools/usr/bin/awk
  rm -rf debs && mkdir debs tools/module
  (cd debs && trixie arm64 apt-get -qq download "linux-image-$release" "$headers" "$source" v4l2loopback-dkms \
    "$(needs "$headers" 'linux-headers-.*-common')")
  for package in debs/*.deb; do dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C tools; done

  tar -xf "tools/usr/src/$source.tar.xz" -C tools/module --strip-components=3 --occurrence \
    "$source/drivers/gpio/gpio-sim.c" "$source/kernel/irq/irq_sim.c"
  # The kernel keeps handle_simple_irq's descriptor look-up to itself; generic_handle_irq does the same for a module.
  sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' tools/module/irq_sim.c
  echo 'MODULE_LICENSE("GPL");' >>tools/module/irq_sim.c
  cp tools/usr/src/v4l2loopback-*/*.[ch] tools/module
  echo 'obj-m := irq_sim.o gpio-sim.o v4l2loopback.o' >tools/module/Kbuild
  chroot tools make -s -C "/usr/src/$headers" M=/module CONFIG_DEBUG_INFO_BTF_MODULES= modules

  mkdir -p root/usr/lib/modules
  cp -a "tools/usr/lib/modules/$release" root/usr/lib/modules
  install -D -m 644 -t "root/usr/lib/modules/$release/extra" tools/module/*.ko
  depmod -b root "$release"
  cp "tools/boot/vmlinuz-$release" ../vmlinuz
}

# Just enough to find the disk. Debian's own tool would take minutes under emulation.
initrd() {
  rm -rf initrd && mkdir -p initrd/{dev,root,modules}
  cp root/usr/bin/busybox initrd
  install -m 755 "$here/initrd.sh" initrd/init
  modprobe -d root -S "$(ls root/usr/lib/modules)" -a --show-depends virtio_pci virtio_blk crc32c_generic ext4 |
    awk '$1 == "insmod" && !seen[$2]++ { print NR + 100, $2 }' |
    while read -r order module; do xz -dcf "$module" >"initrd/modules/$order.ko"; done
  (cd initrd && find . | cpio --quiet -o -H newc) >../initrd
}

configure() {
  install -m 755 "$here/configure.sh" root/configure
  rm -f disk.img
  mke2fs -q -t ext4 -d root -E lazy_itable_init=0 disk.img 4G
  qemu-system-aarch64 -M virt -cpu cortex-a53 -m 1024 -nic none -display none -no-reboot -serial file:configure.log \
    -drive file=disk.img,format=raw,if=virtio,cache=unsafe -kernel ../vmlinuz -initrd ../initrd \
    -append 'quiet panic=-1 mitigations=off first=/configure'
  grep -q 'The system is configured' configure.log || { tail -n 40 configure.log >&2 && exit 1; }
}

for step in system kernel initrd configure; do
  [ -e "$step.done" ] && continue
  echo "Building the guest: $step."
  "$step" "$@"
  touch "$step.done"
done
mv disk.img ../system.img
chown -R "${SUDO_UID:-0}" ../{vmlinuz,initrd,system.img}
cd .. && rm -rf work
