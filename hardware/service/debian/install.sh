#!/usr/bin/env bash
# `npm run install:pi`: makes the package on the Pi itself, and installs it. It takes the flags of `mexico install`.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mexico=("$(command -v node)" "$here/../../../dist/src/cli/main.js")

case " $* " in
  *' --dry-run '* | *' --help '* | *' -h '*) exec "${mexico[@]}" install "$@" ;;
  *' --undo '* | *' --root'*) exec sudo "${mexico[@]}" install "$@" ;;
esac
# This finds a mistyped flag or setting before the minutes that packaging takes.
sudo "${mexico[@]}" install --dry-run "$@" >/dev/null

out=$(mktemp -d -p /var/tmp)
trap 'rm -rf "$out"' EXIT
chmod 755 "$out"
# A card keeps the package lists of the day that its image was made, and the files that they name may be gone.
sudo apt-get update
sudo apt-get install -y g++ make python3
bash "$here/build.sh" --out "$out" --arch "$(dpkg --print-architecture)"
sudo apt-get install -y --reinstall --allow-downgrades "$out"/*.deb
[ $# -eq 0 ] || sudo /usr/bin/mexico install "$@"
