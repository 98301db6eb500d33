// A throw that went to the wrong seat puts the next one out of step too, which often shows the mistake.
import { canStop } from '../rules/position.ts';
import type { Match, Mend } from '../rules/types.ts';
import { afterStanding, isPresumedStop, unannouncedInForce, wasPresumed } from './presume.ts';
import { andThen } from './ruling.ts';
import { perform } from './scoring.ts';
import type { Offer, RefereeState, Ruling } from './types.ts';
import { offerThrow } from './whose-throw.ts';

/** How many times likelier the two throws must be with the other player, since nobody has objected to the first. */
const ODDS = 3;

function beforePresumedStop(match: Match): Match {
  return isPresumedStop(match.action) ? match.previous! : match;
}

/** The mend that gives the last throw to the other player, if the table chose between two and nobody has pressed since. */
function otherChoice({ match, announced, standConfirmed, sightings }: RefereeState): Mend | null {
  const thrown = beforePresumedStop(match!);
  const { number, usual } = sightings.recent.at(-1) ?? {};
  const untouched = !announced && !standConfirmed && match!.count === match!.last?.number;
  if (!untouched || !wasPresumed(thrown) || number !== thrown.count || usual === undefined) return null;
  const { before, earlier } = thrown.last!;
  const seat = (canStop(before) ? afterStanding(before) : earlier!.before).turn?.seat;
  return seat ? { kind: 'give', number, seat, presumed: true } : null;
}

/** How well the directions fit their seats. Null if the throw was not scored. */
function fitOf({ state, happenings }: Ruling): number | null {
  return happenings.some(({ kind }) => kind === 'refused') ? null : state.sightings.places.fit;
}

export function offerWithHindsight(state: RefereeState, offer: Offer, at: number): Ruling {
  const asItStands = offerThrow(state, offer, at);
  const mend = offer.direction && !offer.kept && unannouncedInForce(state) === 'presume' && otherChoice(state);
  if (!mend) return asItStands;
  const mended = andThen(perform(state, mend, 'presumed', at), (next) => offerThrow(next, offer, at));
  const [was, is] = [fitOf(asItStands), fitOf(mended)];
  return was !== null && is !== null && is - was > Math.log(ODDS) ? mended : asItStands;
}

/** The latest action is a throw that made the table give the one before it to another player. */
export function broughtHindsight({ action, previous }: Match): boolean {
  const before = previous && beforePresumedStop(previous).action;
  return action?.kind === 'roll' && before?.kind === 'give' && before.presumed === true;
}
