import type { Command } from 'commander';
import { Fault, orUsageError, UsageError } from '../errors.ts';
import { errorCode } from '../journal/disk.ts';
import { evidenceFile } from '../journal/folder.ts';
import { openHistory } from '../journal/history.ts';
import type { History, PastGame, PastGameInFull, PastMove, PastRound } from '../journal/history-types.ts';
import { makeWhole } from '../journal/lock.ts';
import { counted, describeMove, who } from '../present/terminal-words.ts';
import { checkValue, listed } from '../rules/house-rules.ts';
import { describeRules } from '../rules/summary.ts';
import { dataFolder, loadSettings } from '../settings/load.ts';
import { printable } from '../text.ts';
import { fromLaterRelease } from '../words/journal.ts';

export interface HistoryFlags {
  readonly data?: string;
  readonly config?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

interface Flags extends HistoryFlags {
  readonly limit?: string;
}

const COUNTS = { min: 1, max: 999_999_999 };
const SOURCES: Readonly<Record<string, string>> = {
  confirmed: 'unsure, then confirmed',
  guess: 'unconfirmed',
  hand: 'entered by hand',
  phone: 'from a phone',
  card: 'by card',
  presumed: 'presumed',
  clock: 'the time was up',
};

function localTime(iso: string | null): string {
  // The Swedish locale gives local time in ISO order: 2026-12-31 23:59.
  return iso ? new Date(iso).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' }) : 'date lost';
}

function outcome({ status, winners, names, damaged }: PastGame): string {
  const won = `won by ${listed(
    winners.map((seat) => who(seat, names)),
    'and',
  )}`;
  return `${{ won, ended: 'ended early', unfinished: 'unfinished' }[status]}${damaged ? ' (record damaged)' : ''}`;
}

function gameLine(game: PastGame): string {
  const size = `${game.names.length} players, ${describeRules(game.rules)}, ${counted(game.round, 'round')}`;
  return `Game ${game.game}  ${localTime(game.startedAt)}  ${size}: ${outcome(game)}`;
}

function moveLine(game: PastGame, { names }: PastRound, move: PastMove, data: string): string {
  const notes = [
    move.roll && move.phase === 'opening' && 'for the lead',
    move.roll && move.phase === 'roll-off' && 'roll-off',
    move.free && 'free',
    move.beganAgain && 'the round began again',
    SOURCES[move.by],
    move.undone && (move.dropped ? 'dropped by a mend' : move.deleted ? 'deleted' : 'undone'),
    move.correctedTo && `corrected to ${move.correctedTo}`,
    move.givenTo && `given to ${who(move.givenTo, names)}`,
    move.evidence && evidenceFile(data, game.game, move.number),
  ].filter(Boolean);
  const text = describeMove(move.move, move.seat, names);
  return `${String(move.number).padStart(5)}  ${text}${notes.length > 0 ? `  [${notes.join('; ')}]` : ''}`;
}

/** Each round with its moves, and the verdict that stands. */
function roundLines(game: PastGameInFull, data: string): string[] {
  const unit = game.lives ? 'Lives' : 'Points';
  return game.rounds.flatMap((round) => [
    `Round ${round.round}`,
    ...game.moves.filter(({ inRound }) => inRound === round.round).map((move) => moveLine(game, round, move, data)),
    ...(round.scores ? [`       ${round.reason}. ${unit} ${round.scores.join(' ')}.`] : []),
  ]);
}

/** The CSV library is loaded only when it is wanted. */
export async function printCsv(write: (csv: typeof import('../journal/csv.ts')) => Promise<string>): Promise<void> {
  process.stdout.write(await write(await import('../journal/csv.ts')));
}

async function listGames(history: History, data: string, flags: Flags): Promise<void> {
  const limit = flags.limit === undefined ? undefined : orUsageError(checkValue('--limit', COUNTS, flags.limit));
  const later: number[] = [];
  const games = (await history.games({ limit, onLater: (game) => later.unshift(game) })).reverse();
  for (const game of later) console.error(fromLaterRelease(game).message);
  if (flags.csv) return printCsv((csv) => csv.gamesCsv(games));
  for (const game of games) console.log(flags.json ? JSON.stringify(game) : gameLine(game));
  if (games.length + later.length === 0)
    console.error(printable(`There are no games in ${data}; play one, or name another folder with --data.`));
}

async function lastGame(history: History): Promise<number | undefined> {
  const later: number[] = [];
  const [readable] = await history.games({ limit: 1, onLater: (game) => later.push(game) });
  return later[0] ?? readable?.game;
}

async function showGame(history: History, data: string, typed: string, flags: Flags): Promise<void> {
  const number =
    typed.toLowerCase() === 'last'
      ? await lastGame(history)
      : orUsageError(checkValue('The game, unless it is last,', COUNTS, typed));
  const game = number && (await history.game(number));
  if (!game)
    throw new Fault(
      `There is no ${number ? `game ${number}` : 'game'} in ${data}; list the games with mexico history.`,
    );
  if (flags.csv) return printCsv((csv) => csv.movesCsv(game));
  console.log(flags.json ? JSON.stringify(game) : [gameLine(game), ...roundLines(game, data)].join('\n'));
}

export async function withHistory(
  flags: HistoryFlags,
  show: (history: History, data: string) => Promise<void>,
): Promise<void> {
  if (flags.json && flags.csv) throw new UsageError('--json and --csv cannot be combined; choose one.');
  const data = dataFolder(loadSettings(flags.config), flags.data);
  await makeWhole(data);
  try {
    await show(openHistory(data), data);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new Fault(`The games in ${data} cannot be read (${errorCode(error)}); check --data and its permissions.`);
  }
}

function showHistory(game: string | undefined, flags: Flags): Promise<void> {
  return withHistory(flags, (history, data) =>
    game === undefined ? listGames(history, data, flags) : showGame(history, data, game, flags),
  );
}

export function register(program: Command): void {
  program
    .command('history')
    .description('list past games, or show one move by move')
    .argument('[game]', "a game's number, or last")
    .option('--limit <n>', 'list only the latest games')
    .option('--data <dir>', 'where games are kept')
    .option('--config <file>', 'the settings file')
    .option('--json', 'print one JSON object for each game')
    .option('--csv', 'print CSV: a row for each game, or for each move of one game')
    .action(showHistory);
}
