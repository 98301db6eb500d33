import assert from 'node:assert/strict';
import type { Appliance } from '../appliance.ts';
import type { Machine } from '../machine.ts';

const HOME = { ssid: 'Søren: hjemme', password: 'at-home-with-dice' };
const PAGE = 'http://10.42.0.1:8021';
const onPhone = (command: string) => `ip netns exec phone ${command}`;
const post = (route: string) => onPhone(`curl -sSf -X POST ${PAGE}/api/${route}`);
const isOn = (network: string) => `nmcli -g NAME,STATE connection show --active | grep -qx ${network}:activated`;
const knock = (address: string, port: number) => `timeout 5 bash -c ': </dev/tcp/${address}/${port}'`;

function radioOn(machine: Machine, name: string, radio: string, network: string[]) {
  return machine.run(`
    printf '%s\\n' 'network={' ${network.map((line) => `'${line}'`).join(' ')} '}' >/run/${name}.conf
    systemd-run -q --unit ${name} ip netns exec ${name} wpa_supplicant -q -i ${radio} -c /run/${name}.conf`);
}

async function routerOn(machine: Machine) {
  const network = [`ssid="${HOME.ssid}"`, `psk="${HOME.password}"`, 'mode=2', 'frequency=2462', 'proto=RSN'];
  await radioOn(machine, 'router', 'wlan1', [...network, 'key_mgmt=WPA-PSK', 'pairwise=CCMP']);
  await machine.run('ip -n router address replace 192.168.1.1/24 dev wlan1');
}

async function routerOff(machine: Machine) {
  await machine.run('systemctl stop router');
  await machine.eventually(isOn('mexico-hotspot'));
}

/** With the name and the password that the guide prints. */
async function phoneJoins(machine: Machine) {
  const { ssid, password } = JSON.parse(await machine.run('cat /etc/mexico/hotspot.json'));
  await radioOn(machine, 'phone', 'wlan2', [`ssid="${ssid}"`, `psk="${password}"`]);
  await machine.eventually(onPhone('busybox udhcpc -qn -i wlan2 -s /share/rig/lease.sh'));
  await machine.eventually(onPhone(`curl -sf -m 10 -o /dev/null ${PAGE}/`));
}

export async function offersItsHotspot({ machine }: Appliance) {
  await routerOn(machine);
  await machine.run(`nmcli connection add type wifi con-name home ssid '${HOME.ssid}' ip4 192.168.1.2/24 \
    wifi-sec.key-mgmt wpa-psk wifi-sec.psk ${HOME.password}`);
  await machine.eventually('nmcli connection up home');
  await routerOff(machine);
  await phoneJoins(machine);
  assert.match(await machine.run(onPhone('iw dev wlan2 link')), /freq: 2437\b/);
  assert.match(await machine.run(onPhone(`curl -sSf ${PAGE}/`)), /<title>Mexico/);
}

export async function fencesItsGuestsIn({ machine }: Appliance) {
  await machine.run('systemd-run -q --unit wired ip netns exec wired busybox httpd -f -h /share/rig');
  const doors = {
    ssh: knock('10.42.0.1', 22),
    'ssh by the wired address': knock('192.168.50.1', 22),
    dns: knock('10.42.0.1', 53),
    'a machine on the cable': knock('192.168.50.2', 80),
  };
  async function openDoors() {
    const open: string[] = [];
    for (const [name, door] of Object.entries(doors)) if ((await machine.attempt(onPhone(door))).ok) open.push(name);
    return open;
  }
  assert.deepEqual(await openDoors(), []);
  await machine.run(`ip netns exec wired ${knock('192.168.50.1', 22)}`);
  assert.match(await machine.run('nft list set inet mexico page'), /{ 8021, 8023 }/);

  // It is the firewall that keeps them shut, and no flaw in this network.
  await machine.run('nft flush set inet mexico radio');
  assert.deepEqual(await openDoors(), Object.keys(doors));
  await machine.run(`nft add element inet mexico radio '{ "wlan0" }'`);
}

export async function lightsAWledStrip({ machine }: Appliance) {
  await machine.run(String.raw`
    printf '[server]\nhost-name=wled\nenable-dbus=no\nuse-ipv6=no\n' >/run/wled.conf
    systemd-run -q --unit wled -p TemporaryFileSystem=/run/avahi-daemon ${onPhone('avahi-daemon -f /run/wled.conf')}`);
  const listen = `perl -MIO::Socket -e 'IO::Socket::INET->new(LocalPort => 4048, Proto => "udp")->recv($_, 1500); print unpack "H*"'`;
  // DDP's header, and three bytes for each of 72 pixels.
  assert.match(await machine.run(onPhone(`timeout 120 ${listen}`)), /^41..0b010000000000d8\w{432}$/);
  await machine.run('systemctl stop wled');
}

export async function goesHomeOnceEmpty({ machine }: Appliance) {
  await routerOn(machine);
  // It looks once a minute.
  await machine.run(`sleep 75; ${isOn('mexico-hotspot')}; systemctl stop phone`);
  await machine.eventually(isOn('home'));
  await machine.eventually(`ip netns exec router ${knock('192.168.1.2', 22)}`, 30);
  await routerOff(machine);
  // It tried only once, when a scan had shown the router.
  assert.match(
    await machine.run('journalctl -t way-home -o cat'),
    /^Nobody is on the hotspot.*\nConnection successfully.*$/,
  );
}

export async function pairsAPhone(table: Appliance) {
  const { machine } = table;
  // In place of the reboot that the installer asks for.
  await machine.run('nmcli connection reload');
  await phoneJoins(machine);
  assert.equal((await machine.attempt(onPhone(knock('10.42.0.1', 22)))).ok, false);
  assert.match((await machine.attempt(post('shutdown'))).output, /401/);

  await machine.run(`${post('pair')} >/run/paired 2>&1 &`);
  await machine.eventually(`curl -s localhost:8021/api/state | grep -q '"pairing":true'`, 20);
  await table.tap('stop', 'reroll');
  await machine.eventually('grep -q token /run/paired');
}

export async function isShutDownByThePhone({ machine }: Appliance) {
  const { token } = JSON.parse(await machine.run('cat /run/paired'));
  await machine.run(`(sleep 1; ${post('shutdown')} -H 'Authorization: Bearer ${token}') >/dev/null 2>&1 &`);
  await machine.until('the machine is off', () => !machine.isOn);
  assert.match(machine.console, /reboot: Power down/);
}
