// Backward induction over one round. Everybody minimises their own chance of losing it, and stops if that is as good.
import { MAX_PLAYERS, MAX_THROWS } from '../rules/house-rules.ts';
import { keepable } from '../rules/position.ts';
import { diceOf, MEXICO, ROLLS, rank, rollOf } from '../rules/rolls.ts';
import type { Die, Rules } from '../rules/types.ts';

/** All of the rules and the scores that bears on who loses. */
export interface Terms
  extends Pick<Rules, 'limit' | 'ties' | 'hold' | 'hold-cost' | 'hold-limit' | 'leader-mexico' | 'thirty-one'> {
  /** Under `all-lose`, a tie of this many would leave nobody alive and is rolled off; 0 if there is no such tie. */
  readonly fatalTie: number;
  /** The same for a tie on Mexico, which costs more. */
  readonly fatalMexicoTie: number;
  /** The rank of the lowest roll of a player who is away, and would lose a roll-off on it; or `NOBODY`. */
  readonly awayAt: number;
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
const EVERY_RANK = ROLLS.map(rank);
const SIXTHS = VALUES.map(() => 1 / 6);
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
  /** By the die that must be thrown, or 0 for none, and then by rank. */
  readonly keepable: readonly (readonly (readonly Die[])[])[];
  private readonly exposures = new Map<number, number>();

  constructor(terms: Terms) {
    this.terms = terms;
    this.chances = throwChances(terms);
    this.keepable = [undefined, ...VALUES].map((kept) => ROLLS.map((roll) => keepable(terms, roll, kept)));
  }

  /** The chance that a given one of those who are lowest, and at the table, goes on to lose. */
  exposure(waiting: number, limit: number | null, lowest: number, tied: number): number {
    if (waiting === 0) {
      const fatal = lowest === TOP ? this.terms.fatalMexicoTie : this.terms.fatalTie;
      if (this.terms.ties === 'all-lose' && tied !== fatal) return 1;
      return lowest === this.terms.awayAt ? 0 : 1 / tied;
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
  /** By the limit that stopping leaves. */
  private readonly stops: (readonly Risk[] | undefined)[] = new Array(MAX_THROWS + 1);
  /** By the throws counted, whether a hold is still free, and the die that must be thrown. */
  private readonly bests: (readonly Risk[] | undefined)[] = [];

  constructor(round: Round, field: Field) {
    this.round = round;
    this.field = field;
  }

  stop(throws: number, at: number): Risk {
    return this.stopping(throws)[at]!;
  }

  throwBoth(throws: number, held: boolean): Risk {
    return expected(this.playing(throws + 1, held), this.round.chances, EVERY_RANK);
  }

  hold(throws: number, held: boolean, kept: Die): Risk {
    const counted = throws + (this.holdIsFree(held) ? 0 : 1);
    const mustThrow = this.round.terms['hold-limit'] === 'once' ? kept : 0;
    return expected(this.playing(counted, true, mustThrow), SIXTHS, RANKS_KEEPING[kept - 1]!);
  }

  private holdIsFree(held: boolean): boolean {
    return !held && this.round.terms['hold-cost'] === 'free';
  }

  /** The risk of stopping on each rank. */
  private stopping(throws: number): readonly Risk[] {
    const { terms } = this.round;
    const limit = this.field.limit ?? (terms.limit === 'leader' ? throws : null);
    const known = this.stops[limit ?? 0];
    if (known) return known;

    const { lowest } = this.field;
    const risks: Risk[] = [];
    // Every roll above the lowest leaves the round as it was, so only one of them is worked out.
    for (let at = 0; at < TOP; at++) risks.push(at > lowest + 1 ? risks[lowest + 1]! : this.finish(at, limit));
    risks.push(this.finish(TOP, terms['leader-mexico'] === 'passes-lead' ? this.field.limit : limit));
    this.stops[limit ?? 0] = risks;
    return risks;
  }

  private finish(at: number, limit: number | null): Risk {
    const { waiting, lowest, tied } = this.field;
    if (at < lowest) return { own: this.round.exposure(waiting - 1, limit, at, 1), rival: 0 };
    const rival = this.round.exposure(waiting - 1, limit, lowest, at === lowest ? tied + 1 : tied);
    return { own: at === lowest ? rival : 0, rival };
  }

  /** The risk of having each rank, with the best play from there. */
  private playing(throws: number, held: boolean, mustThrow: Die | 0 = 0): readonly Risk[] {
    const free = this.holdIsFree(held);
    const mayThrow = throws < (this.field.limit ?? MAX_THROWS);
    if (!mayThrow && !free) return this.stopping(throws);
    const key = (2 * throws + (free ? 1 : 0)) * (VALUES.length + 1) + mustThrow;
    const known = this.bests[key];
    if (known) return known;

    const risks = this.stopping(throws).slice();
    const both = mayThrow ? this.throwBoth(throws, held) : undefined;
    const holds: (Risk | undefined)[] = new Array(VALUES.length + 1);
    // Nobody throws again on a Mexico, or on a roll that cannot lose.
    for (let at = 0; at < TOP && at <= this.field.lowest; at++) {
      let best = risks[at]!;
      if (both && both.own < best.own - SAME) best = both;
      for (const kept of this.round.keepable[mustThrow]![at]!) {
        holds[kept] ??= this.hold(throws, held, kept);
        if (holds[kept].own < best.own - SAME) best = holds[kept];
      }
      risks[at] = best;
    }
    this.bests[key] = risks;
    return risks;
  }
}

/** The mean of the risks at `ranks`, each weighted by the chance in the same place. */
function expected(risks: readonly Risk[], chances: readonly number[], ranks: readonly number[]): Risk {
  let own = 0;
  let rival = 0;
  for (let index = 0; index < ranks.length; index++) {
    const risk = risks[ranks[index]!]!;
    own += chances[index]! * risk.own;
    rival += chances[index]! * risk.rival;
  }
  return { own, rival };
}
