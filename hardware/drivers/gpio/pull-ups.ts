import { inEveryLanguage } from '../../../src/language.ts';
import * as faults from '../../../src/words/devices/buttons.ts';
import { ask } from '../child-process.ts';
import type { Lines } from './lines.ts';

/** The line of config.txt that pulls the pins up from boot. */
export function pullUpLine(pins: readonly number[]): string {
  return `gpio=${pins.join(',')}=ip,pu`;
}

/**
 * The inputs among the pins that pinctrl does not show as pulled up. A Pi 5 pin that was never used has the function
 * `no`, and a Pi 3 cannot read its pull back, which prints as `--`. A pin that something else has taken is left out.
 */
async function notPulledUp(pins: readonly number[]): Promise<{ pin: number; pull: string }[]> {
  const { stdout } = await ask('pinctrl', ['get', pins.join(',')]);
  const lines = stdout.matchAll(/^\s*(\d+): (?:ip|no)\b.* (pd|pn|--) \|/gm);
  return [...lines].map(([, pin, pull]) => ({ pin: Number(pin), pull: pull! }));
}

/** onoff cannot set pull-ups. The Pi's own pinctrl can set and read them; without it, only the pins' levels tell. */
export async function pullUp({ pins, chip }: Lines): Promise<void> {
  if (chip) return;
  const loose = await notPulledUp(pins);
  if (loose.length === 0) return;
  await ask('pinctrl', ['set', loose.map(({ pin }) => pin).join(','), 'ip', 'pu']);
  const failed = (await notPulledUp(pins)).filter(({ pull }) => pull !== '--').map(({ pin }) => pin);
  if (failed.length === 0) return;
  const listed = inEveryLanguage((language) => new Intl.ListFormat(language).format(failed.map(String)));
  throw faults.noPullUp({ pins: listed, line: pullUpLine(pins) });
}
