// The buttons' pull-ups in the Pi's config.txt, since onoff cannot set them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pullUpLine } from '../drivers/gpio/pull-ups.ts';
import { type Step, write } from './step.ts';

const BOOT_CONFIGS = ['/boot/firmware/config.txt', '/boot/config.txt'];
const BLOCK = /\r?\n# mexico begin\r?\n.*?# mexico end(\r?\n|$)/gs;

export function bootConfig(root: string): string | undefined {
  return BOOT_CONFIGS.map((path) => join(root, path)).find((path) => existsSync(path));
}

/** config.txt with our block at its end, or without it if there are no pins. The rest is left to the byte. */
export function withPullUps(config: string, pins: readonly number[]): string {
  const theirs = config.replace(BLOCK, (block, _end, at: number) => {
    // Lines added after the block must not run into those before it.
    const joinsLines = at > 0 && config[at - 1] !== '\n' && at + block.length < config.length;
    return joinsLines ? '\n' : '';
  });
  return pins.length === 0 ? theirs : `${theirs}\n# mexico begin\n[all]\n${pullUpLine(pins)}\n# mexico end\n`;
}

export function setPullUps(root: string, pins: readonly number[]): Step[] {
  const path = bootConfig(root);
  if (!path) return [];
  const what = pins.length > 0 ? `Pull up GPIO ${pins.join(' and ')} in ${path}` : `Take the pull-ups out of ${path}`;
  // Latin-1 keeps every byte of a file in any encoding.
  const bytes = Buffer.from(withPullUps(readFileSync(path, 'latin1'), pins), 'latin1');
  return write(path, bytes).map((step) => ({ ...step, what, needsReboot: true }));
}
