#!/usr/bin/env bash
# Boots a real kernel under QEMU and runs guest.mjs in it. The first run fetches about 300 MB.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "$here/../../../../.."
if [ "$(uname -sm)" != "Linux x86_64" ] || ! command -v apt-get >/dev/null; then
  echo "This test needs Debian on x86-64." >&2
  exit 1
fi
cache=$PWD/node_modules/.cache/gpio-kernel
mkdir -p "$cache"
[ -f "$cache/vmlinuz" ] || bash "$here/build-kernel.sh" "$cache"
# onoff is optional, and is left out if there was no compiler when it was installed.
node -e "require('onoff')" 2>/dev/null || { npm run setup && npm rebuild epoll; }

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
guest=$work/guest
mkdir -p "$guest"/{bin,proc,sys,dev,run,tmp,etc/udev/rules.d,usr/bin,lib/systemd,table/dist,table/node_modules}

add_program() {
  cp -L "$(command -v "$1")" "$guest/$2"
  { ldd "$guest/$2" 2>/dev/null || true; } | { grep -o '/[^ ]*' || true; } | xargs -r cp -L --parents -t "$guest"
}
add_program busybox bin/busybox
for program in node gpiomon gpioget gpiodetect gpioinfo udevadm setpriv; do add_program "$program" "usr/bin/$program"; done
ln -s /usr/bin/udevadm "$guest/lib/systemd/systemd-udevd"
install -m 755 "$here/init.sh" "$guest/init"
cp "$cache"/*.ko "$guest"
printf 'root:x:0:\ndialout:x:20:\ngpio:x:997:\n' >"$guest/etc/group"
cp hardware/service/debian/files/udev.rules "$guest/etc/udev/rules.d/99-mexico.rules"
cp package.json "$here"/*.mjs "$guest/table"
cp -r dist/{hardware,src} "$guest/table/dist"
cp -r node_modules/{onoff,epoll,bindings,file-uri-to-path,lodash.debounce} "$guest/table/node_modules"
chmod -R a+rX "$guest"
(cd "$guest" && find . | cpio --quiet -o -H newc -R 0:0) >"$work/initrd"

# With icount the guest's clock follows its own instructions, so a busy host cannot stretch a bounce into a press.
timeout 1500 qemu-system-x86_64 -m 1024 -cpu max -icount shift=0,sleep=off -nic none -display none -serial stdio \
  -no-reboot -kernel "$cache/vmlinuz" -initrd "$work/initrd" -append 'console=ttyS0 quiet loglevel=1 panic=-1' \
  </dev/null | tee "$work/log"
grep -q 'The GPIO tests passed' "$work/log"
