// Past games for a spreadsheet.
import { stringify } from 'csv-stringify/sync';
import { describeRules } from '../rules/summary.ts';
import type { Summary } from '../rules/types.ts';
import type { PastGame, PastGameInFull } from './history-types.ts';

type Columns<Item> = Readonly<Record<string, (item: Item) => string | number | null>>;

function table<Item>(items: readonly Item[], columns: Columns<Item>): string {
  const rows = items.map((item) => Object.values(columns).map((cell) => cell(item)));
  // Excel needs the byte-order mark to read Søren, and would run a name such as =1+1.
  return stringify(rows, { columns: Object.keys(columns), header: true, bom: true, escape_formulas: true });
}

function scores({ lives, points }: Summary): string {
  return (lives ?? points ?? []).join(' ');
}

/** A row for each game. */
export function gamesCsv(games: readonly PastGame[]): string {
  return table(games, {
    game: ({ game }) => game,
    started: ({ startedAt }) => startedAt,
    players: ({ names }) => names.length,
    names: ({ names }) => (names.some(Boolean) ? names.join(', ') : ''),
    rules: ({ rules }) => describeRules(rules),
    status: ({ status }) => status,
    rounds: ({ round }) => round,
    throws: ({ throws }) => throws,
    winners: ({ winners }) => winners.join(' '),
    scores,
    pot: ({ pot }) => pot,
  });
}

/** A row for each move. */
export function movesCsv({ game, moves, rounds }: PastGameInFull): string {
  return table(moves, {
    game: () => game,
    number: ({ number }) => number,
    round: ({ inRound }) => inRound,
    seat: ({ seat }) => seat,
    name: ({ seat, inRound }) => rounds.find(({ round }) => round === inRound)?.names[(seat ?? 0) - 1] ?? '',
    move: ({ move }) => move,
    roll: ({ roll }) => roll,
    by: ({ by }) => by,
    undone: ({ undone }) => (undone ? 'yes' : 'no'),
    corrected_to: ({ correctedTo }) => correctedTo,
    scores,
    pot: ({ pot }) => pot,
    verdict: ({ reason }) => reason,
  });
}
