#!/bin/sh
# udhcpc runs this when the phone is given an address.
# shellcheck disable=SC2154
[ "$1" = bound ] || exit 0
ip address replace "$ip/$mask" dev "$interface"
ip route replace default via "$router"
