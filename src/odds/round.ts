// Backward induction over one round. Everybody minimises their own chance of losing it, and stops when it is all one.
import { MAX_PLAYERS, MAX_THROWS } from '../rules/house-rules.ts';
import { diceOf, MEXICO, ROLLS, rank, rollOf } from '../rules/rolls.ts';
import type { Die, Rules } from '../rules/types.ts';

/** All of the rules and the scores that bears on who loses. */
export interface Terms extends Pick<Rules, 'limit' | 'ties' | 'hold' | 'hold-cost' | 'leader-mexico' | 'thirty-one'> {
  /** Under `all-lose`, a tie of this many would leave nobody alive and is rolled off; 0 if there is no such tie. */
  readonly fatalTie: number;
  /** The same for a tie on Mexico, which costs more. */
  readonly fatalMexicoTie: number;
}

/** A round between two turns. */
export interface Field {
  /** Those who have not finished their turn. */
  readonly waiting: number;
  readonly limit: number | null;
  /** The rank of the lowest finished roll, and how many share it. */
  readonly lowest: number;
  readonly tied: number;
}

/** The chance of losing, for the player to act and for any one of those who were lowest before this turn. */
export interface Risk {
  readonly own: number;
  readonly rival: number;
}

/** `lowest` before anybody has finished. */
export const NOBODY = ROLLS.length;

/** Chances closer than this are the same but for rounding. */
export const SAME = 1e-12;

const VALUES: readonly Die[] = [1, 2, 3, 4, 5, 6];
const TOP = rank(MEXICO);
const THIRTY_ONE = rank(31);
const DICE = ROLLS.map(diceOf);
const RANKS_KEEPING = VALUES.map((kept) => VALUES.map((thrown) => rank(rollOf(kept, thrown))));

/** In how many of the 36 ways that two dice fall each roll comes up, by rank. */
const WAYS: readonly number[] = DICE.map(([high, low]) => (high === low ? 1 : 2));

/** The chance of each rank from a counted throw of both dice. A free 31 is thrown again until it is something else. */
export function throwChances(terms: Pick<Terms, 'thirty-one'>): number[] {
  if (terms['thirty-one'] === 'counts') return WAYS.map((ways) => ways / 36);
  return WAYS.map((ways, at) => (at === THIRTY_ONE ? 0 : ways / 34));
}

export class Round {
  readonly terms: Terms;
  readonly chances: readonly number[];
  /** By rank. */
  readonly keepable: readonly (readonly Die[])[];
  private readonly exposures = new Map<number, number>();

  constructor(terms: Terms) {
    this.terms = terms;
    this.chances = throwChances(terms);
    const allowed = (die: Die): boolean => terms.hold === 'any' || (terms.hold === 'one-or-two' && die <= 2);
    this.keepable = DICE.map((dice) => [...new Set(dice)].filter(allowed));
  }

  /** The chance that a given one of those who are lowest goes on to lose. */
  exposure(waiting: number, limit: number | null, lowest: number, tied: number): number {
    if (waiting === 0) {
      const fatal = lowest === TOP ? this.terms.fatalMexicoTie : this.terms.fatalTie;
      return this.terms.ties === 'all-lose' && tied !== fatal ? 1 : 1 / tied;
    }
    const key = ((waiting * (MAX_THROWS + 1) + (limit ?? 0)) * NOBODY + lowest) * MAX_PLAYERS + tied;
    let exposure = this.exposures.get(key);
    if (exposure === undefined) {
      exposure = new Turn(this, { waiting, limit, lowest, tied }).throwBoth(0, false).rival;
      this.exposures.set(key, exposure);
    }
    return exposure;
  }
}

/** What each choice in one turn leads to. `throws` are those counted so far, and `held` says a die was held. */
export class Turn {
  private readonly round: Round;
  private readonly field: Field;
  private readonly most: number;
  private readonly stops: Risk[] = [];
  private readonly rethrows: Risk[] = [];

  constructor(round: Round, field: Field) {
    this.round = round;
    this.field = field;
    this.most = field.limit ?? MAX_THROWS;
  }

  stop(throws: number, at: number): Risk {
    const { waiting, limit, lowest, tied } = this.field;
    const { terms } = this.round;
    const passes = at === TOP && terms['leader-mexico'] === 'passes-lead';
    const set = limit ?? (terms.limit === 'leader' && !passes ? throws : null);
    // Every roll above the lowest leaves the round as it was.
    const key = (set ?? 0) * (NOBODY + 1) + Math.min(at, lowest + 1);
    if (this.stops[key]) return this.stops[key];
    const exposure = this.round.exposure(
      waiting - 1,
      set,
      Math.min(at, lowest),
      at < lowest ? 1 : tied + (at === lowest ? 1 : 0),
    );
    this.stops[key] = { own: at <= lowest ? exposure : 0, rival: at >= lowest ? exposure : 0 };
    return this.stops[key];
  }

  throwBoth(throws: number, held: boolean): Risk {
    const key = this.keyOf(throws, held, 0);
    if (this.rethrows[key]) return this.rethrows[key];
    let [own, rival] = [0, 0];
    for (let at = 0; at <= TOP; at++) {
      const risk = this.best(throws + 1, held, at);
      own += this.round.chances[at]! * risk.own;
      rival += this.round.chances[at]! * risk.rival;
    }
    this.rethrows[key] = { own, rival };
    return this.rethrows[key];
  }

  hold(throws: number, held: boolean, kept: Die): Risk {
    const key = this.keyOf(throws, held, kept);
    if (this.rethrows[key]) return this.rethrows[key];
    const counted = throws + (this.holdIsFree(held) ? 0 : 1);
    let [own, rival] = [0, 0];
    for (const at of RANKS_KEEPING[kept - 1]!) {
      const risk = this.best(counted, true, at);
      own += risk.own / 6;
      rival += risk.rival / 6;
    }
    this.rethrows[key] = { own, rival };
    return this.rethrows[key];
  }

  private keyOf(throws: number, held: boolean, kept: number): number {
    return (throws * 2 + (this.holdIsFree(held) ? 1 : 0)) * 7 + kept;
  }

  private holdIsFree(held: boolean): boolean {
    return !held && this.round.terms['hold-cost'] === 'free';
  }

  private best(throws: number, held: boolean, at: number): Risk {
    let best = this.stop(throws, at);
    if (at === TOP || best.own === 0) return best;
    if (throws < this.most) best = better(best, this.throwBoth(throws, held));
    if (throws < this.most || this.holdIsFree(held)) {
      for (const kept of this.round.keepable[at]!) best = better(best, this.hold(throws, held, kept));
    }
    return best;
  }
}

function better(first: Risk, second: Risk): Risk {
  return second.own < first.own - SAME ? second : first;
}
