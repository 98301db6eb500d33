#!/bin/bash
# NetworkManager neither scans nor changes network while a radio is a hotspot. This takes the radio given back to a
# known network, when one is on the air and nobody is on the hotspot.
radio=$1

setting() { nmcli --escape no --get-values "$2" connection show "$1"; }
nobody_is_on() { [ -z "$(iw dev "$radio" station dump)" ]; }

on_the_air() {
  local ssid found probe=()
  ssid=$(setting "$1" 802-11-wireless.ssid)
  [ "$(setting "$1" 802-11-wireless.hidden)" = yes ] && probe=(ssid "$ssid")
  # Where a radio cannot scan while it is a hotspot, joining is the only way to find out.
  found=$(iw dev "$radio" scan flush ap-force "${probe[@]}") || return 0
  # iw writes all but plain ASCII as \xNN.
  printf '%b\n' "$found" | grep -qaxF $'\t'"SSID: $ssid"
}

known_networks() {
  nmcli --get-values UUID,TYPE,AUTOCONNECT connection show | sed -n 's/:802-11-wireless:yes$//p'
}

while sleep 60 && [ "$(nmcli --get-values GENERAL.CONNECTION device show "$radio")" = mexico-hotspot ]; do
  nobody_is_on || continue
  for network in $(known_networks); do
    if [ "$(setting "$network" 802-11-wireless.mode)" != ap ] && on_the_air "$network" && nobody_is_on; then
      echo "Nobody is on the hotspot, so the table tries $(setting "$network" connection.id)."
      # If this fails, NetworkManager starts the hotspot again.
      nmcli connection up "$network" ifname "$radio" && exit
    fi
  done
done
