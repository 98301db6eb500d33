import { clamp, distance, mean } from '../plane.ts';
import type { Clues } from './decision.ts';
import { glare } from './glints.ts';
import type { PipCount } from './pip-count.ts';
import type { Pips, Site } from './pips.ts';

const SITES = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** What the pips say whichever face they are. */
export function pipClues({ layout, light, shift }: Pips): Clues {
  return {
    lightPips: Number(light),
    offCentre: Math.min(0.08, distance(shift)),
    // What etched glass leaves of a leaning face can fit an ace or an upright two well.
    inLine: Number(!layout.startsWith('o') && layout[2] !== 'o'),
  };
}

/** Whether some mark is likely to be a glint. `glints` has the known one at each site, and `faces` the `layoutClues`. */
export function glintClues(
  { layout, light }: Pips,
  { uneven, oblong, lopsided }: PipCount,
  glints: readonly number[],
  faces: readonly Clues[],
): Clues {
  const brightest = (mark: string): number => Math.max(...glints.filter((_, site) => layout[site] === mark));
  return {
    unevenPips: Math.sqrt(Math.min(1.5, uneven)),
    oblongPip: Math.min(1, oblong),
    lopsidedPips: Math.sqrt(Math.min(0.15, lopsided)),
    pipByGlint: glare(brightest('o')),
    gapByGlint: glare(brightest('.')),
    // Known glints lie just where they would have turned another face into this one.
    addedByGlints: Math.max(...faces.map((face) => face.falseByGlint!)),
    washedOutByGlints: light ? 0 : Math.max(...faces.map((face) => face.hiddenByGlint!)),
  };
}

/** How the pixels bear out the best of a face's layouts, and whether known glints explain where they do not. */
export function layoutClues(
  { sites, layout: named, light }: Pips,
  glints: readonly number[],
  layouts: readonly string[],
): Clues {
  const misfit = (layout: string): number =>
    mean(sites.map(({ ink }, site) => Math.abs(clamp(ink, 0, 1) - Number(layout[site] === 'o'))));
  const layout = layouts.reduce((best, next) => (misfit(next) < misfit(best) ? next : best));
  const [pips, bare] = [SITES.filter((n) => layout[n] === 'o'), SITES.filter((n) => layout[n] !== 'o')];
  // Where this face and the named one differ: pips that would have to be hidden, and marks that would have to be false.
  const [hidden, faked] = [pips.filter((n) => named[n] !== 'o'), bare.filter((n) => named[n] === 'o')];
  const least = (some: readonly number[], measure: (site: Site, glint: number) => number): number =>
    some.length > 0 ? some.reduce((low, n) => Math.min(low, measure(sites[n]!, glints[n]!)), 3) : 0;
  return {
    misfit: misfit(layout),
    weakestPip: least(pips, ({ ink }) => clamp(ink, 0, 1)),
    oddestPip: -least(pips, ({ unlike }) => -Math.sqrt(clamp(unlike, 0, 1))),
    strayInk: -least(bare, ({ ink }) => -clamp(ink, 0, 1)),
    hiddenPips: Math.min(2, hidden.length),
    hiddenTrace: least(hidden, ({ trace }) => clamp(trace, -1, 1)),
    hiddenSliver: least(hidden, ({ inkiest }) => clamp(inkiest, -0.5, 1)),
    hiddenByGlare: least(hidden, ({ palest, inkiest }) => clamp(light ? inkiest : -palest, 0, 0.5)),
    hiddenByGlint: least(hidden, (_, glint) => glare(glint)),
    falsePips: Math.min(2, faked.length),
    falseUnlike: least(faked, ({ unlike }) => Math.sqrt(clamp(unlike, 0, 1))),
    falseFaint: least(faked, ({ ink }) => clamp(1 - ink, -0.5, 1)),
    // The network takes a bright spot for a pip even among dark ones.
    falseByGlint: least(faked, (site, glint) => (light || site.ink < 0.5 ? glare(glint) : 0)),
  };
}
