import { wouldNotPowerOff } from '../../src/words/devices/power.ts';
import { ask, lastWords } from '../drivers/child-process.ts';

/** Set by the service's unit alone, so that a game on somebody's own computer never offers to switch it off. */
export const MAY_POWER_OFF = 'MEXICO_MAY_POWER_OFF';

async function powerOff(): Promise<void> {
  const { status, stderr } = await ask('systemctl', ['--no-ask-password', '--no-wall', 'poweroff']);
  if (status !== 0) throw wouldNotPowerOff({ reason: lastWords(stderr) });
}

/** Undefined outside the installed service. It resolves once systemd has agreed, and otherwise rejects with a `Fault`. */
export function powerSwitch(): (() => Promise<void>) | undefined {
  return process.env[MAY_POWER_OFF] === '1' ? powerOff : undefined;
}
