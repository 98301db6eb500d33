import assert from 'node:assert/strict';
import type { Appliance } from '../appliance.ts';

export const APT_INSTALL = 'sudo apt install -y --reinstall ./mexico-table_*_arm64.deb';

/** What Raspberry Pi OS and its Imager would have put on the card. */
const NEW_CARD = String.raw`
  echo '127.0.0.1 localhost table' >/etc/hosts
  sed -i 's/^hosts:.*/hosts: files mdns4_minimal [NOTFOUND=return] dns/' /etc/nsswitch.conf
  useradd -m maker; echo 'maker ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/maker
  mkdir -p /boot/firmware /usr/lib/systemd/journald.conf.d
  echo camera_auto_detect=1 >/boot/firmware/config.txt
  printf '[Journal]\nStorage=volatile\n' >/usr/lib/systemd/journald.conf.d/40-rpi-volatile-storage.conf
  systemctl restart systemd-journald; rm -rf /var/log/journal/*
  ln -s /share/*.deb /home/maker`;

export async function installs(table: Appliance) {
  const { machine } = table;
  await machine.run(NEW_CARD);
  const { ok, output } = await table.asMaker(APT_INSTALL);
  assert.ok(ok, output);
  assert.match(output, /Installed\. Reboot/);
  await machine.run('! command -v cc && dpkg --verify mexico-table && systemctl -q is-active mexico');

  await table.set({ players: 2, first: 1, voice: true, 'camera.device': 'usb' });
  await machine.reboot();
}

export async function comesUpByItself(table: Appliance) {
  const { machine } = table;
  await table.comesUp();
  await table.plugInCamera();
  await table.tells({ event: 'calibration', step: 'empty-tray' });
  assert.deepEqual((await table.get('state')).faults, []);
  assert.equal(await machine.run('ps -o user= -p "$(systemctl show -P MainPID mexico)"'), 'mexico');
  // The table would also work without onoff's native part, through gpiomon.
  await machine.run('grep -q epoll.node /proc/"$(pgrep -u mexico -f onoff-child)"/maps');
}
