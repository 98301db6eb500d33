// Past games for a spreadsheet.
import { stringify } from 'csv-stringify/sync';
import { describeRules } from '../rules/summary.ts';
import type { Seat, Summary } from '../rules/types.ts';
import type { Standings } from '../standings/standings.ts';
import type { PastGame, PastGameInFull, PastMove } from './history-types.ts';
import { inTurns } from './turns.ts';

type Columns<Item> = Readonly<Record<string, (item: Item) => string | number | null>>;

async function table<Item>(items: readonly Item[], columns: Columns<Item>): Promise<string> {
  // Excel needs the byte-order mark to read Søren, and would run a name such as =1+1.
  let text = stringify([Object.keys(columns)], { bom: true });
  for await (const item of inTurns(items))
    text += stringify([Object.values(columns).map((cell) => cell(item))], { escape_formulas: true });
  return text;
}

function scores({ lives, points }: Summary): string {
  return (lives ?? points ?? []).join(' ');
}

function namesOf(seats: readonly Seat[], names: readonly string[]): string {
  return seats.map((seat) => names[seat - 1] || `Seat ${seat}`).join(', ');
}

/** A row for each game. */
export function gamesCsv(games: readonly PastGame[]): Promise<string> {
  return table(games, {
    game: ({ game }) => game,
    started: ({ startedAt }) => startedAt,
    players: ({ names }) => names.length,
    names: ({ names }) =>
      names.some(Boolean)
        ? namesOf(
            names.map((_, index) => index + 1),
            names,
          )
        : '',
    rules: ({ rules }) => describeRules(rules),
    status: ({ status }) => status,
    rounds: ({ round }) => round,
    throws: ({ throws }) => throws,
    winners: ({ winners, names }) => namesOf(winners, names),
    scores,
    pot: ({ pot }) => pot,
    winner_seats: ({ winners }) => winners.join(' '),
  });
}

/** Each verdict that stands, on the last move that told it, or else on the last move of its round. */
function standingVerdicts({ moves, rounds }: PastGameInFull): Map<PastMove | undefined, string | null> {
  const counted = moves.filter(({ undone }) => !undone);
  return new Map(
    rounds.map(({ round, reason }) => [
      counted.findLast((move) => move.verdict?.round === round && move.reason === reason) ??
        counted.findLast(({ inRound }) => inRound === round),
      reason,
    ]),
  );
}

/** A row for each move. */
export function movesCsv(past: PastGameInFull): Promise<string> {
  const { game, moves, rounds } = past;
  const verdicts = standingVerdicts(past);
  return table(moves, {
    game: () => game,
    number: ({ number }) => number,
    round: ({ inRound }) => inRound,
    seat: ({ player }) => player,
    name: ({ player, inRound }) => rounds.find(({ round }) => round === inRound)?.names[(player ?? 0) - 1] ?? '',
    move: ({ move }) => move,
    roll: ({ roll }) => roll,
    by: ({ by }) => by,
    undone: ({ undone }) => (undone ? 'yes' : 'no'),
    corrected_to: ({ correctedTo }) => correctedTo,
    scores,
    pot: ({ pot }) => pot,
    verdict: (move) => verdicts.get(move) ?? null,
  });
}

/** A row for each person, and then for each unnamed seat. */
export function standingsCsv({ players, seats }: Standings): Promise<string> {
  return table([...players, ...seats], {
    name: ({ name }) => name,
    games: ({ games }) => games,
    wins: ({ wins }) => wins,
    chips: ({ chips }) => chips,
    unsettled: ({ unsettled }) => unsettled,
    wins_by_chance: ({ byChance }) => byChance,
    lives_lost: ({ livesLost }) => livesLost,
    mexicos: ({ mexicos }) => mexicos,
    choices: ({ choices }) => choices,
    rounds_lost_by_choices: ({ cost }) => cost,
    unnamed_seat: ({ seat }) => seat ?? null,
  });
}
