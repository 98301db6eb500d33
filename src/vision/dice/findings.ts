// What a reading amounts to, in words.
import type { Flaw, Reading, SeenDie } from '../types.ts';

const FLAWS: Readonly<Record<Flaw, string>> = {
  lifted: 'too small or too high to be on the glass',
  'too-large': 'larger than the calibrated dice',
  cocked: 'cocked',
  doubtful: 'perhaps not a die',
  unclear: 'not plain to read',
};

/** Empty for a die that can be scored. */
export function noteOn({ flaw, lean }: SeenDie): string {
  if (flaw === 'cocked') return `${FLAWS.cocked} by ${Math.round(lean)}°`;
  return flaw ? FLAWS[flaw] : '';
}

/** Whether the list of faces is complete and right, be they flat or not. */
export function isSure({ dice, blind, crowded }: Reading): boolean {
  return !blind && !crowded && dice.every(({ flaw }) => flaw === null || flaw === 'cocked');
}

/** Why the picture shows no roll, or null if it shows one. */
export function whyNoRoll({ dice, underCup, blind, crowded }: Reading): string | null {
  if (blind) return 'the picture is blank';
  if (crowded) return 'too many things look like dice; crop the picture to the throw';
  if (underCup) return 'a cup is over the dice';
  const flawed = dice.find(({ flaw }) => flaw !== null);
  if (flawed) return `a die is ${noteOn(flawed)}`;
  return dice.length === 2
    ? null
    : (['no dice are in view', 'only one die is in view'][dice.length] ?? `${dice.length} dice are in view`);
}
