// Reads what the table needs at start. Whatever it finds, it does not throw.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { appendAt, errorCode, keepCopy } from './disk.ts';
import { gameFile, gamesFolder, numbersIn, tonightFile } from './folder.ts';
import { decodeLines, encodeLine, type Lines } from './lines.ts';
import { FORMAT, type GameRecord } from './records.ts';
import { type Replay, replayGame } from './replay.ts';
import type { Restored } from './types.ts';

/** The file of the current game. */
export interface OpenGame {
  readonly number: number;
  /** The bytes that are safely on disk. */
  size: number;
  /** Lines that are not. */
  unsaved: string;
}

export function saveGame(data: string, game: OpenGame): void {
  if (game.unsaved === '') return;
  appendAt(gameFile(data, game.number), game.size, game.unsaved);
  game.size += Buffer.byteLength(game.unsaved);
  game.unsaved = '';
}

function orWarn<Value>(path: string, warnings: string[], read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    const code = errorCode(error);
    if (code !== 'ENOENT') warnings.push(`${path} cannot be read (${code}), so the table starts without it.`);
    return null;
  }
}

function restoreTonight(data: string, warnings: string[]): object | null {
  const file = tonightFile(data);
  const lines = orWarn(file, warnings, () => decodeLines(readFileSync(file)));
  if (!lines) return null;
  const record = lines.records[0] as { format: number; tonight: object } | undefined;
  if (record?.format === FORMAT) return record.tonight;
  const cause = record ? 'is from a later release' : 'is damaged';
  warnings.push(`${file} ${cause}, so the rules and names are those of the settings; ${keepCopy(file)}.`);
  orWarn(file, [], () => rmSync(file));
  return null;
}

/** Reports damage once, and notes in the file where play went on from. */
function recover(data: string, game: OpenGame, lines: Lines, replay: Replay, warnings: string[]): void {
  const file = gameFile(data, game.number);
  const { match, highest, flaws } = replay;
  const outcome = match
    ? `it was recovered up to move ${match.count}, in round ${match.game.round}, so check the score`
    : 'nothing of it could be recovered';
  warnings.push(`The record of game ${game.number} is damaged; ${outcome}; ${keepCopy(file)}.`);

  const record: GameRecord = { type: 'recovered', flaws, from: match?.count ?? 0, n: highest };
  game.unsaved = `${lines.ragged ? '\n' : ''}${encodeLine(record)}`;
  replay.match = match && { ...match, count: highest };
  orWarn(file, [], () => saveGame(data, game));
}

/** Only the newest file is read, however many there are. `latest` is the highest game number in use. */
export function restore(data: string): { restored: Restored; open: OpenGame | null; latest: number } {
  const warnings: string[] = [];
  const tonight = restoreTonight(data, warnings);
  const numbers = numbersIn(
    orWarn(gamesFolder(data), warnings, () => readdirSync(gamesFolder(data))) ?? [],
    '.journal',
  );
  const latest = numbers[0] ?? 0;

  for (const number of numbers) {
    const file = gameFile(data, number);
    const lines = orWarn(file, warnings, () => decodeLines(readFileSync(file)));
    // The power went as this game was being started.
    if (lines?.size === 0) continue;
    const replay = lines && orWarn(file, warnings, () => replayGame(lines));
    if (!lines || !replay) break;
    if (replay.tooNew) warnings.push(`Game ${number} is from a later release; upgrade to go on with it.`);
    const open = { number, size: lines.size, unsaved: '' };
    if (!replay.tooNew && replay.flaws !== replay.reported) recover(data, open, lines, replay, warnings);
    const { match, names, question } = replay;
    if (!match) break;
    return { restored: { match, names, question, tonight, warnings }, open, latest };
  }
  return { restored: { match: null, names: [], question: null, tonight, warnings }, open: null, latest };
}
