#!/bin/sh
# Runs in the guest at each boot, and makes the parts that QEMU has no model of.
set -e
modprobe -a virtio_console gpio-sim v4l2loopback snd-aloop
modprobe mac80211_hwsim radios=3
mountpoint -q /sys/kernel/config || mount -t configfs configfs /sys/kernel/config

chip=/sys/kernel/config/gpio-sim/pi
mkdir -p $chip/bank
echo pinctrl-bcm2711 >$chip/bank/label
echo 58 >$chip/bank/num_lines
echo 1 >$chip/live
ln -s "/sys/devices/platform/$(cat $chip/dev_name)/$(cat $chip/bank/chip_name)" /run/pins
# As a Pi's firmware does. A pin that config.txt does not pull up reads as a button that is held down.
sed -n 's/^gpio=\(.*\)=ip,pu$/\1/p' /boot/firmware/config.txt 2>/dev/null | tr , '\n' | while read -r pin; do
  echo pull-up >"/run/pins/sim_gpio$pin/pull"
done

# The Pi keeps wlan0. A router, a phone and a machine on the Pi's cable each get a network stack of their own.
for machine in router phone wired; do ip netns add $machine; done
iw phy phy1 set netns name router
iw phy phy2 set netns name phone
ip link add cable type veth peer cable netns wired
ip address add 192.168.50.1/24 dev cable
ip link set cable up
ip -n wired address add 192.168.50.2/24 dev cable
ip -n wired link set cable up
ip -n wired route add default via 192.168.50.1

udevadm wait /dev/virtio-ports/shell /dev/virtio-ports/film /dev/virtio-ports/events /dev/virtio-ports/sound /dev/snd/controlC0
