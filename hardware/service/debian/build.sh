#!/usr/bin/env bash
# Makes the Debian package from the program as it was last built.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
project=$(cd "$here/../../.." && pwd)
fail() { echo "$1" >&2 && exit "${2:-1}"; }
# The version of Debian Trixie's Node, and the number by which its native parts know it.
NODE=20.19.2
NODE_ABI=115
# Debian's own npm is too old to install for another processor, and would package this one's native parts.
npm() { npx --yes --prefer-offline npm@11 "$@"; }

cd "${INIT_CWD:-.}"
out=.
arch=arm64
while [ $# -gt 0 ]; do
  case "$1 ${2:-}" in
    '--out '?*) out=$2 ;;
    '--arch '?*) arch=$2 ;;
    *) fail 'Usage: npm run package -- [--out FOLDER] [--arch arm64|armhf|amd64]' 2 ;;
  esac
  shift 2
done
case $arch in
  arm64) cpu=arm64 tools=aarch64-linux-gnu ;;
  armhf) cpu=arm tools=arm-linux-gnueabihf ;;
  amd64) cpu=x64 tools=x86_64-linux-gnu ;;
  *) fail "There is no package for $arch; --arch may be arm64, armhf or amd64." 2 ;;
esac
for program in dpkg-deb make python3 "$tools-g++"; do
  command -v "$program" >/dev/null ||
    fail "$program is missing. On Debian or Ubuntu, run: sudo apt install make python3 g++-${tools/_/-}"
done
mkdir -p "$out"
out=$(cd "$out" && pwd)

umask 022
# Not in /tmp, which is in memory on a Pi.
work=$(mktemp -d -p /var/tmp)
trap 'rm -rf "$work"' EXIT
root=$work/root
home=$root/usr/lib/mexico-table
mkdir -p "$home"

cd "$project"
version=$(node --print "require('./package.json').version")
npm pack --ignore-scripts --silent --pack-destination "$work" >/dev/null
tar -xf "$work"/*.tgz -C "$home" --strip-components=1 --no-same-owner
cp package-lock.json "$home"
cd "$home"
npm pkg delete scripts
npm ci --omit=dev --ignore-scripts --no-bin-links --no-audit --no-fund --prefer-offline --loglevel=error \
  --cpu="$cpu" --os=linux --libc=glibc

epoll=node_modules/epoll/build
npm_config_arch=$cpu npm_config_target=$NODE CXX=$tools-g++ npm rebuild epoll --no-bin-links --loglevel=error
grep -qs "\"node_module_version\": $NODE_ABI," $epoll/config.gypi ||
  fail "onoff's native part was not built for Node $NODE. If npm's nodedir is set, point it at that version's headers."
"$tools-strip" -o "$work/epoll.node" $epoll/Release/epoll.node
rm -r $epoll
install -D "$work/epoll.node" $epoll/Release/epoll.node

# What never runs on the table: other machines' native parts, copies for browsers, and what only an editor reads.
find node_modules -path '*/prebuilds/*' -type f \( ! -path "*/linux-$cpu/*" -o -name '*.musl.node' \) -delete
find . -type f \( -name '.*' -o -name '*.map' -o -name '*.ts' -o -name '*.[cm]ts' -o -name '*.wasm.js' \) -delete
rm -r package-lock.json README.md LICENSE node_modules/{pdf-lib/{dist,es},@tesseract.js-data/eng/4.0.0}
rm -rf node_modules/*/{test,example,examples}
find . -type d -empty -delete
find . -type f -exec chmod 644 {} +

put() { install -D -m "${3:-644}" "$here/$1" "$root/$2"; }
put files/mexico.sh usr/bin/mexico 755
put files/mexico.service usr/lib/systemd/system/mexico.service
put files/mexico-way-home@.service usr/lib/systemd/system/mexico-way-home@.service
put files/journald.conf usr/lib/systemd/journald.conf.d/50-mexico.conf
put files/sysusers.conf usr/lib/sysusers.d/mexico.conf
put files/tmpfiles.conf usr/lib/tmpfiles.d/mexico.conf
put files/udev.rules usr/lib/udev/rules.d/99-mexico.rules
put files/polkit.rules usr/share/polkit-1/rules.d/50-mexico.rules
put files/hotspot.nft usr/share/mexico-table/hotspot.nft
put files/way-home.sh usr/share/mexico-table/way-home 755
put files/hotspot-events.sh usr/lib/NetworkManager/dispatcher.d/50-mexico 755
put files/hotspot-events.sh usr/lib/NetworkManager/dispatcher.d/pre-up.d/50-mexico 755
put lintian-overrides usr/share/lintian/overrides/mexico-table
for script in postinst prerm postrm; do put $script.sh DEBIAN/$script 755; done

cd "$root"
docs=usr/share/doc/mexico-table
mkdir -p $docs
cat "$project/LICENSE" "$here/copyright" >$docs/copyright
printf 'mexico-table (%s) unstable; urgency=medium\n\n  * See NEWS.gz.\n\n -- %s  %s\n' \
  "$version" "$(sed -n 's/^Maintainer: //p' "$here/control")" "$(date -R)" | gzip -9n >$docs/changelog.gz
gzip -9n <"$project/CHANGELOG.md" >$docs/NEWS.gz
find usr -type f -exec md5sum {} + >DEBIAN/md5sums
sed -e "s/@VERSION@/$version/" -e "s/@ARCH@/$arch/" -e "s/@SIZE@/$(du -sk usr | cut -f1)/" "$here/control" >DEBIAN/control
# A Pi unpacks gzip several times as fast as xz, and in less memory.
dpkg-deb --root-owner-group -Zgzip -z6 --build . "$out/mexico-table_${version}_$arch.deb"
