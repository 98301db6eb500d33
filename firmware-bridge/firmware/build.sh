#!/bin/sh
# Builds mexico.hex and mexico.stamp with Debian's gcc-avr and avr-libc, here or in the folder given.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
out=${1:-$here}
elf=$(mktemp)
trap 'rm -f "$elf"' EXIT

avr-gcc -mmcu=atmega328p -DF_CPU=16000000UL -std=gnu11 -Os -Wall -Wextra -Werror -o "$elf" "$here/mexico.c"
avr-objcopy -O ihex -j .text -j .data "$elf" "$out/mexico.hex"
# Another compiler gives other bytes, so the stamp says which one made this hex, and from what.
{
  echo "avr-gcc $(avr-gcc -dumpversion)"
  (cd "$here" && sha256sum mexico.c build.sh)
  (cd "$out" && sha256sum mexico.hex)
} >"$out/mexico.stamp"
avr-size "$elf"
