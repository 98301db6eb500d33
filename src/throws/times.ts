/** In milliseconds. They decide when to look and when to speak, and never whether dice rolled. */
export const TIMES = {
  /** From the first sight of a hand until its dice stop, in a throw so short that it needs every look. */
  throw: 700,
  /** Dice that have kept still this long are at rest. With only one look at them, it takes twice as long. */
  rest: 90,
  /** A die that no look finds for this long has been taken away. */
  away: 300,
  /** A doubt gets this long to clear up, or a cocked die to topple. It is doubled while a hand is at the dice. */
  doubt: 700,
  /** Dice can be set down unseen while the camera is out for this long. */
  unwatched: 1000,
  /** A die that flew out may be thrown back in for this long. */
  missing: 3000,
  /** How much of what came before a die stopped is remembered, and how much of what came after. */
  before: 3000,
  after: 700,
} as const;
