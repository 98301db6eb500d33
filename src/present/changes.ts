// What a mend would change, in sentences.
import type { Preview } from '../api/table.ts';
import { type Blanks, type Translated, translate } from '../language.ts';
import { throwsLeft } from '../rules/position.ts';
import type { Game, Player, Verdict } from '../rules/types.ts';
import { CHANGES } from '../words/changes.ts';
import { joined, nameOf, namesOf } from './lines.ts';
import { narrateVerdict } from './narration.ts';

type Names = readonly string[];
type Describe = (was: Game, is: Game, names: Names) => (Translated | false | null | undefined)[];

function say(key: keyof typeof CHANGES, blanks?: Blanks): Translated {
  return translate(CHANGES[key], blanks);
}

function differ(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}

function ofThrow({ before, after }: Preview['throws'][number], names: Names): Translated[] {
  const blanks = { name: nameOf(names, before.seat), roll: before.roll };
  if (!after) return [say('throw-goes', blanks)];
  return [
    after.seat !== before.seat && say('throw-seat', { ...blanks, other: nameOf(names, after.seat) }),
    after.roll !== before.roll && say('throw-roll', { ...blanks, other: after.roll }),
    after.round !== before.round && say('throw-round', { ...blanks, round: after.round }),
  ].filter((sentence) => sentence !== false);
}

const ofVerdict: Describe = ({ verdict: was }, { verdict: now, rules }, names) => {
  const told = (verdict: Verdict): Translated =>
    joined(narrateVerdict(verdict, names, rules.scoring).flatMap(({ kind, texts }) => (kind === 'loss' ? texts : [])));
  if (was && was.round > (now?.round ?? 0)) return [say('reopened', { round: was.round })];
  const isNews = now && (was?.round !== now.round || differ(told(was), told(now)));
  return [isNews && say('verdict', { round: now.round, verdict: told(now) })];
};

const STATUS = { playing: 'in', away: 'in', waiting: 'waits', returning: 'waits', out: 'out', left: null } as const;

const ofPlayers: Describe = (was, { players, rules }, names) =>
  players.flatMap(({ score, status }, index) => {
    const before: Player = was.players[index]!;
    const name = nameOf(names, index + 1);
    const place = STATUS[status];
    return [
      score !== before.score && say(rules.scoring, { name, n: score, was: before.score }),
      place !== STATUS[before.status] && place && say(place, { name }),
    ];
  });

/** Within one round. That a round has ended or is open again says enough about its course. */
function inSameRound(describe: Describe): Describe {
  return (was, is, names) => (was.round === is.round && is.turn ? describe(was, is, names) : []);
}

const TOLD_BY_OTHERS: Describe = () => [];
const NEVER_CHANGES: Describe = () => [];

/** Every part of a game is here, so that the compiler asks what to say of a new one. Only those that differ are described. */
const PARTS: Readonly<Record<keyof Game, Describe>> = {
  verdict: ofVerdict,
  round: TOLD_BY_OTHERS,
  players: ofPlayers,
  pot: (was, is) => [say('pot', { n: is.pot, was: was.pot })],
  rollOff: (was, { rollOff }, names) => [
    differ(was.rollOff?.seats, rollOff?.seats) &&
      (rollOff ? say('roll-off', { names: namesOf(names, rollOff.seats) }) : say('no-roll-off')),
  ],
  phase: TOLD_BY_OTHERS,
  leader: (was, { leader, round, turn }, names) => [
    turn && round >= was.round && say('leader', { name: nameOf(names, leader), round }),
  ],
  order: inSameRound((was, is, names) => [
    was.leader === is.leader && say('order', { names: namesOf(names, is.order) }),
  ]),
  rolls: inSameRound((was, is, names) =>
    is.rolls
      .filter(({ seat }) => was.rolls.every((other) => other.seat !== seat))
      .map(({ seat, roll }) => say('stands', { name: nameOf(names, seat), roll })),
  ),
  limit: inSameRound((_, { limit }) => [limit !== null && say('limit', { n: limit })]),
  endsAfter: (_, { endsAfter }) => [endsAfter !== undefined && say('ends-after', { round: endsAfter })],
  lastRound: TOLD_BY_OTHERS,
  winners: (_, { winners }, names) => [
    winners.length > 0 ? say('wins', { names: namesOf(names, winners), n: winners.length }) : say('goes-on'),
  ],
  turn: (was, is, names) => {
    const name = is.turn && nameOf(names, is.turn.seat);
    if (!name) return [];
    if (is.turn?.seat !== was.turn?.seat) return [say('turn', { name })];
    return [throwsLeft(is) !== throwsLeft(was) && say('throws-left', { name, n: throwsLeft(is) })];
  },
  unconfirmed: TOLD_BY_OTHERS,
  rules: NEVER_CHANGES,
  edition: NEVER_CHANGES,
};

/** `was` is the game as it stands, and the preview has what would become of it. */
export function describeChanges(was: Game | null, { state: { game: is, names }, throws }: Preview): Translated[] {
  if (!was || !is) return [];
  const parts = (Object.keys(PARTS) as (keyof Game)[]).filter((part) => differ(was[part], is[part]));
  const sameScores = is.players.every(({ score }, index) => score === was.players[index]!.score);
  return [
    ...throws.flatMap((change) => ofThrow(change, names)),
    ...parts.flatMap((part) => PARTS[part](was, is, names)).flatMap((sentence) => sentence || []),
    ...(sameScores ? [say(`no-${is.rules.scoring}`)] : []),
  ];
}
