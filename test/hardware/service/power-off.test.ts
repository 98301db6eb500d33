import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterEach, expect, it, vi } from 'vitest';
import { powerSwitch } from '../../../hardware/service/power-off.ts';
import { packageFile } from '../../../src/package-file.ts';
import { scratch } from '../../support/scratch.ts';
import { lacks } from '../../support/system-packages.mjs';

afterEach(() => vi.unstubAllEnvs());

/** The stand-in is the only program on the PATH, so the real systemctl is out of reach. */
function asTheService(systemctl: string) {
  const bin = scratch({ systemctl: `#!/bin/sh\n${systemctl}\n` });
  vi.stubEnv('PATH', bin);
  vi.stubEnv('MEXICO_MAY_POWER_OFF', '1');
  return bin;
}

it('is offered only by the installed service', () => {
  vi.stubEnv('MEXICO_MAY_POWER_OFF', undefined);
  expect(powerSwitch()).toBeUndefined();
});

it('asks systemd to power off, and says so if that is refused', async () => {
  const bin = asTheService('echo "$@" > "$0.calls"');
  await powerSwitch()!();
  expect(readFileSync(join(bin, 'systemctl.calls'), 'utf8')).toBe('--no-ask-password --no-wall poweroff\n');

  asTheService('echo "Call to PowerOff failed: Access denied" >&2; exit 1');
  await expect(powerSwitch()!()).rejects.toMatchObject({
    health: { problem: expect.stringContaining('Access denied'), texts: { da: expect.stringContaining('slukke') } },
  });
});

it.skipIf(lacks('systemd'))("gives the service, of all logind's and systemd's rights, only switching off", () => {
  let rule = (_action: object, _subject: object): unknown => undefined;
  const addRule = (added: typeof rule) => {
    rule = added;
  };
  runInNewContext(readFileSync(packageFile('hardware/service/debian/files/polkit.rules'), 'utf8'), {
    polkit: { addRule, Result: { YES: 'yes' } },
  });
  const actions = ['login1', 'systemd1'].flatMap((service) => {
    const policy = readFileSync(`/usr/share/polkit-1/actions/org.freedesktop.${service}.policy`, 'utf8');
    return [...policy.matchAll(/<action id="(.*?)"/g)].map((match) => match[1]);
  });
  const rightsOf = (user: string) => actions.filter((id) => rule({ id }, { user }) !== undefined);

  expect(actions.length).toBeGreaterThan(20);
  expect(rightsOf('mexico')).toEqual([
    'org.freedesktop.login1.power-off',
    'org.freedesktop.login1.power-off-multiple-sessions',
  ]);
  expect(rightsOf('guest')).toEqual([]);
});
