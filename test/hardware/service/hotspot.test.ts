import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { drawHotspot, hotspotProfile } from '../../../hardware/service/hotspot.ts';
import { installedHotspot } from '../../../src/app/hotspot.ts';
import { DEFAULT_SETTINGS } from '../../../src/settings/load.ts';
import { put, scratch } from '../../support/scratch.ts';
import { lacks } from '../../support/system-packages.mjs';

afterEach(() => vi.unstubAllEnvs());

/** Offline, nmcli reads a profile, checks it and prints it as it understood it. It talks to no NetworkManager. */
function throughNmcli(profile: string) {
  const args = ['--offline', 'connection', 'modify', 'connection.id', 'mexico-hotspot'];
  return spawnSync('nmcli', args, { input: profile, encoding: 'utf8' });
}

it.skipIf(lacks('network-manager'))('is a WPA2 access point of last resort, as the real nmcli reads it', () => {
  const hotspot = drawHotspot();
  const profile = hotspotProfile(hotspot);
  const { status, stdout, stderr } = throughNmcli(profile);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });

  // nmcli leaves out what it does not know, so each line that comes back was understood.
  const understood = stdout.split('\n');
  expect(understood).toEqual(expect.arrayContaining(profile.split('\n').filter((line) => !line.startsWith('#'))));
  const wanted = [
    'mode=ap',
    'channel=6',
    'ap-isolation=1',
    'autoconnect-priority=-999',
    'method=shared',
    'key-mgmt=wpa-psk',
    'proto=rsn;',
  ];
  expect(understood).toEqual(expect.arrayContaining([...wanted, `ssid=${hotspot.ssid}`, `psk=${hotspot.password}`]));
  expect(understood).not.toContain('autoconnect=false');
  expect(throughNmcli(profile.replace('mode=ap', 'mode=hub')).status).not.toBe(0);
});

it('draws another password each time', () => {
  const passwords = Array.from({ length: 50 }, () => drawHotspot().password);
  expect(new Set(passwords).size).toBe(50);
  for (const password of passwords) expect(password).toMatch(/^\w{4}-\w{4}-\w{4}$/);
});

it('tells the guide how to join, unless there is none or it is switched off, and names a damaged file', () => {
  const root = scratch();
  vi.stubEnv('MEXICO_ROOT', root);
  expect(installedHotspot(DEFAULT_SETTINGS)).toBeUndefined();

  const version1 = readFileSync(new URL('../../fixtures/hotspot-1.json', import.meta.url), 'utf8');
  put(root, { 'etc/mexico/hotspot.json': version1 });
  expect(installedHotspot(DEFAULT_SETTINGS)).toEqual({
    ssid: 'Mexico-DYKK',
    password: '7892-3hm3-jtdz',
    pageUrl: 'http://10.42.0.1:8021/',
  });
  expect(installedHotspot({ ...DEFAULT_SETTINGS, hotspot: { enabled: false } })).toBeUndefined();

  for (const bad of [version1.slice(0, 50), version1.replace('1', '2'), version1.replace('7892', 'ab\\n')]) {
    put(root, { 'etc/mexico/hotspot.json': bad });
    expect(() => installedHotspot(DEFAULT_SETTINGS)).toThrow(/hotspot.json is damaged.*remove it/);
  }
});
