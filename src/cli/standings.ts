import type { Command } from 'commander';
import { orUsageError } from '../errors.ts';
import { ledgerFile } from '../journal/folder.ts';
import { readSeason } from '../journal/standings.ts';
import type { Choice } from '../odds/coach.ts';
import { counted, inSentence } from '../present/terminal-words.ts';
import { checkPeriod } from '../standings/evenings.ts';
import { type Standing, type Standings, standingsOf } from '../standings/standings.ts';
import { printable } from '../text.ts';
import { fromLaterRelease } from '../words/journal.ts';
import { type HistoryFlags, printCsv, withHistory } from './history.ts';

interface Flags extends HistoryFlags {
  readonly from?: string;
  readonly to?: string;
  readonly tonight?: boolean;
}

const COLUMNS: Readonly<Record<string, (standing: Standing) => string | number>> = {
  Games: ({ games }) => games,
  Wins: ({ wins }) => wins,
  'By chance': ({ byChance }) => byChance.toFixed(1),
  'Lives lost': ({ livesLost }) => livesLost,
  Mexicos: ({ mexicos }) => mexicos,
  Chips: ({ chips }) => (chips > 0 ? `+${chips}` : chips),
  'Rounds lost by choices': ({ cost }) => cost.toFixed(2),
};

/** The name comes last, since a terminal gives some letters two columns. */
function row(standing: Standing): string {
  const cells = Object.entries(COLUMNS).map(([title, cell]) => String(cell(standing)).padStart(title.length));
  return [...cells, standing.seat ? `(${standing.name})` : inSentence(standing.name)].join('  ');
}

function described(choice: Choice & { loses: number }): string {
  const words =
    choice.kind === 'hold' ? `keeping the ${choice.keep}` : { stop: 'standing', throw: 'throwing again' }[choice.kind];
  return `${words} loses ${(choice.loses * 100).toFixed(1)}% of the time`;
}

function lines({ games, players, seats, payments, worstChoice: worst }: Standings): string[] {
  return [
    counted(games, 'game'),
    [...Object.keys(COLUMNS), 'Player'].join('  '),
    ...[...players, ...seats].map(row),
    ...payments.map(({ from, to, chips }) => `${inSentence(from)} pays ${inSentence(to)} ${counted(chips, 'chip')}.`),
    ...(worst
      ? [
          `The worst choice was by ${inSentence(worst.name)}, with ${worst.roll} in round ${worst.round} of game ${worst.game}: ${described(worst.chose)}, and ${described(worst.best)}.`,
        ]
      : []),
  ];
}

function showStandings(flags: Flags): Promise<void> {
  const period = orUsageError(checkPeriod(flags, '--'));
  return withHistory(flags, async (history, data) => {
    const later = new Set<number>();
    const { chosen, ledger } = await readSeason(history, period, Date.now(), { onLater: (game) => later.add(game) });
    for (const game of later) console.error(fromLaterRelease(game).message);
    if (ledger.damaged)
      console.error(`Part of ${ledgerFile(data)} is damaged, so check the names and what is settled.`);
    const standings = standingsOf(chosen.flatMap(({ games }) => games));
    if (flags.csv) await printCsv((csv) => csv.standingsCsv(standings));
    else if (flags.json) console.log(JSON.stringify(standings));
    else if (chosen.length > 0) console.log(lines(standings).join('\n'));
    if (chosen.length === 0)
      console.error(printable(`No game in ${data} was finished in that time; mexico history lists them all.`));
  });
}

export function register(program: Command): void {
  program
    .command('standings')
    .description('show who has won, and who pays whom')
    .option('--from <date>', 'only evenings that began on this day or later, as in 2026-12-31')
    .option('--to <date>', 'only evenings that began on this day or earlier')
    .option('--tonight', 'only the evening that is going on')
    .option('--data <dir>', 'where games are kept')
    .option('--config <file>', 'the settings file')
    .option('--json', 'print the standings as one JSON object')
    .option('--csv', 'print CSV: a row for each person')
    .action(showStandings);
}
