// Reads what the table needs at start. Whatever it finds, it does not throw.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { errorCode, keepCopy } from './disk.ts';
import { gameFile, gamesFolder, numbersIn, tonightFile } from './folder.ts';
import { decodeLines, encodeLine, type Lines } from './lines.ts';
import { migrateTonight } from './migrate.ts';
import { type OpenGame, saveGame } from './open-game.ts';
import { type GameRecord, TONIGHT_FORMAT } from './records.ts';
import { NO_NOTES, type Replay, replayGame } from './replay.ts';
import type { Restored } from './types.ts';

function orWarn<Value>(path: string, warnings: string[], read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    const code = errorCode(error);
    if (code !== 'ENOENT') warnings.push(`${path} cannot be read (${code}), so the table starts without it.`);
    return null;
  }
}

function restoreTonight(data: string, warnings: string[]): object | 'too-new' | null {
  const file = tonightFile(data);
  const lines = orWarn(file, warnings, () => decodeLines(readFileSync(file)));
  if (!lines) return null;
  const record = lines.records[0] as { format: number; tonight: object } | undefined;
  if (record?.format === TONIGHT_FORMAT) return migrateTonight(record.tonight);
  const fallback = 'so the rules and names are those of the settings';
  if (record && record.format > TONIGHT_FORMAT) {
    warnings.push(
      `${file} is from a later release, ${fallback}. It is left alone, and tonight's choices are not kept.`,
    );
    return 'too-new';
  }
  warnings.push(`${file} is damaged, ${fallback}; ${keepCopy(file)}.`);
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

export interface Found {
  readonly restored: Restored;
  readonly open: OpenGame | null;
  /** The file of `restored.earlier`. */
  readonly earlier: OpenGame | null;
  /** The highest game number in use. */
  readonly latest: number;
  /** A later release wrote tonight's file, so this one must not. */
  readonly tonightTooNew: boolean;
}

interface Opened {
  readonly replay: Replay;
  readonly open: OpenGame;
}

function restoreGame(data: string, numbers: number[], warnings: string[]): Opened | null {
  for (const number of numbers) {
    const file = gameFile(data, number);
    const bytes = orWarn(file, warnings, () => readFileSync(file));
    if (!bytes) return null;
    const lines = decodeLines(bytes);
    if (bytes.length === 0) warnings.push(`${file} is empty, so game ${number} is lost; the table starts without it.`);
    // A first record that is cut short was never signalled: the power went as the game was being started.
    if (lines.size === 0) continue;
    const replay = orWarn(file, warnings, () => replayGame(lines));
    if (!replay) return null;
    if (replay.tooNew) warnings.push(`Game ${number} is from a later release; upgrade to go on with it.`);
    const open = {
      number,
      saved: bytes.subarray(0, lines.size),
      unsaved: '',
      running: Boolean(replay.match?.game.turn),
    };
    if (!replay.tooNew && replay.flaws !== replay.reported) recover(data, open, lines, replay, warnings);
    return replay.match && { replay, open };
  }
  return null;
}

/** A rematch in which nothing counts can be taken back, so the game before it is needed too. */
function restoreEarlier(data: string, numbers: number[], { replay, open }: Opened, warnings: string[]): Opened | null {
  if (replay.match!.previous || replay.flaws > 0) return null;
  const earlier = restoreGame(
    data,
    numbers.filter((number) => number < open.number),
    warnings,
  );
  return earlier?.open.running ? null : earlier;
}

/** At most two games are read, however many there are. */
export function loadAtStart(data: string): Found {
  const warnings: string[] = [];
  const tonight = restoreTonight(data, warnings);
  const files = orWarn(gamesFolder(data), warnings, () => readdirSync(gamesFolder(data))) ?? [];
  const numbers = numbersIn(files, '.journal');
  const game = restoreGame(data, numbers, warnings);
  const earlier = game && restoreEarlier(data, numbers, game, warnings);
  const {
    match = null,
    names = [],
    question = null,
    notes = NO_NOTES,
    playedMs = null,
    steps = [],
    sighted = [],
  } = game?.replay ?? {};
  const lastStep = steps.findLast((step) => step.match === match) ?? null;
  const tonightTooNew = tonight === 'too-new';
  return {
    restored: {
      match,
      names,
      question,
      notes,
      playedMs,
      sighted,
      earlier: earlier?.replay ?? null,
      lastStep,
      tonight: tonightTooNew ? null : tonight,
      warnings,
    },
    open: game?.open ?? null,
    earlier: earlier?.open ?? null,
    latest: numbers[0] ?? 0,
    tonightTooNew,
  };
}
