#!/bin/sh
# NetworkManager runs this with a device and an event. It fences the hotspot's guests in for as long as it is up.
radio=$1

case "$CONNECTION_ID $2" in
  'mexico-hotspot pre-up')
    if ! nft --define "radio=$radio" --file /usr/share/mexico-table/hotspot.nft; then
      nmcli --wait 0 connection down "$CONNECTION_UUID"
      echo 'The hotspot was switched off, because its firewall could not be set up.' >&2
      exit 1
    fi
    ;;
  'mexico-hotspot up')
    systemctl --no-block restart "mexico-way-home@$radio.service"
    port=$(/usr/bin/mexico config | /usr/bin/node --print 'JSON.parse(fs.readFileSync(0)).page.port') || exit
    nft add element inet mexico page "{ $port }"
    # A phone that serves as the camera reaches the same page over TLS, two ports further on.
    [ "$port" -gt 65533 ] || nft add element inet mexico page "{ $((port + 2)) }"
    ;;
  # The second is for when NetworkManager was killed, and never said that the hotspot was down.
  'mexico-hotspot down' | *' pre-up')
    nft delete element inet mexico radio "{ \"$radio\" }" 2>/dev/null || true
    ;;
esac
