// Parties of seven at a table that presumes: the presses that they need, and what becomes of their throws.
import { party, type Sides, type Style } from '../support/party.ts';

const GAMES = 100;

/** The limit is on the presses a game. With `+`, it is over those of the same players with directions off. */
const PARTIES: [styles: Style[], sides: Sides, limit?: string][] = [
  [['thumb'], 'off', '0'],
  [['thumb'], 'seated', '1'],
  [['thumb'], 'changing', '+1'],
  [['thumb'], 'random', '+1'],
  [['whim'], 'off'],
  [['whim'], 'seated', '8'],
  [['whim'], 'poorly seen', '+1'],
  [['whim'], 'changing', '+1'],
  [['whim'], 'random', '+1'],
  [['whim'], 'one side', '+1'],
  [['best'], 'off', '15'],
  [['best'], 'seated', '+1'],
  [['thumb', 'best', 'whim'], 'off'],
  [['thumb', 'best', 'whim'], 'seated', '+1'],
];

export async function run() {
  const rows = {};
  for (const [styles, sides, limit] of PARTIES) {
    const games = Array.from({ length: GAMES }, (_, index) => party(styles, index + 1, sides));
    const mean = (key) => games.reduce((total, game) => total + Number(game[key]), 0) / GAMES;
    const most = Number(limit ?? Infinity) + (limit?.startsWith('+') ? rows[`${styles}, off`].presses : 0);
    const met = mean('presses') <= most && mean('lost') === 0 && mean('sameResult') === 1;
    rows[`${styles}, ${sides}`] = {
      throws: mean('throws'),
      'presses if it asked': mean('choices'),
      presses: mean('presses'),
      'most presses': Math.max(...games.map(({ presses }) => presses)),
      'put right': mean('wrongSeat'),
      doubts: mean('doubts'),
      'same result': mean('sameResult'),
      met,
    };
    if (!met) process.exitCode = 1;
  }
  console.log(
    `The mean of ${GAMES} simulated games of each kind. Putting a throw right takes one press if the table doubted it, and otherwise two.`,
  );
  console.table(rows);
}
