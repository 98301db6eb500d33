import assert from 'node:assert/strict';
import type { Appliance } from '../appliance.ts';
import { APT_INSTALL } from './install.ts';

const PLAYERS_FILES = 'md5sum /var/lib/mexico/{games/*.journal,calibration.json,pairings.json}';
const OLD_PROGRAM = '/opt/mexico/node_modules/mexico-table/dist/src/cli';

/** Installs the package over a table that is running, which must stop and must lose nothing. */
async function installOver(table: Appliance) {
  const { machine } = table;
  const kept = `md5sum /etc/mexico/*; ${PLAYERS_FILES}`;
  const before = await machine.run(kept);
  const process = await machine.run('systemctl -q is-active mexico; systemctl show -P MainPID mexico');
  const { ok, output } = await table.asMaker(APT_INSTALL);
  assert.ok(ok, output);
  assert.deepEqual((await table.comesUp()).lives, [4, 6]);
  assert.equal(await machine.run(`${kept}; [ ! -e /proc/${process} ]`), before);
  return output;
}

export async function upgrades(table: Appliance) {
  await table.machine.run('install -o mexico -m 600 /share/pairings-1.json /var/lib/mexico/pairings.json');
  assert.match(await installOver(table), /Unpacking mexico-table .* over .*are as they were/s);
}

export async function isRemoved(table: Appliance) {
  const { machine } = table;
  const before = await machine.run(PLAYERS_FILES);
  const dry = await table.asMaker('mexico install --undo --dry-run');
  assert.ok(dry.ok, dry.output);
  assert.match(dry.output, /Remove .*mexico-hotspot.nmconnection.*apt-get remove/s);

  const { ok, output } = await table.asMaker('sudo mexico install --undo');
  assert.ok(ok, output);
  assert.equal(
    await machine.run('cat /boot/firmware/config.txt; ls /etc/mexico'),
    'camera_auto_detect=1\nsettings.toml',
  );
  assert.doesNotMatch(
    await machine.run('nmcli connection; nft list tables; ps -eo user; ls /usr/bin /usr/lib'),
    /mexico/,
  );

  await machine.run('dpkg --purge mexico-table; [ ! -e /etc/mexico ]');
  assert.equal(await machine.run(PLAYERS_FILES), before);
}

/** The files are those that the installer of 0.1.0 wrote. A few lines stand in for its program. */
export async function takesOverTheFirstRelease(table: Appliance) {
  const { machine } = table;
  const idle =
    'require("child_process").execSync("systemd-notify READY=1 WATCHDOG_USEC=3600000000"); setInterval(() => {}, 1e6)';
  await machine.run(`
    tar -xf /share/installed-0.1.0.tar.gz -C / --no-overwrite-dir
    mkdir -p ${OLD_PROGRAM}; echo '${idle}' >${OLD_PROGRAM}/main.js
    systemd-tmpfiles --create mexico.conf; systemctl enable --now mexico`);
  await table.set({ 'camera.device': 'usb' });

  await installOver(table);
  assert.equal(await machine.run('grep -rlF "Written by \\`mexico" /etc /usr/local || ls /opt'), '');
  const unit = await machine.run('systemctl show -P FragmentPath mexico; systemctl is-enabled mexico');
  assert.equal(unit, '/usr/lib/systemd/system/mexico.service\nenabled');
}
