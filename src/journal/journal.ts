import { statSync } from 'node:fs';
import type { Fault } from '../errors.ts';
import { notSaved } from '../words/journal.ts';
import { appendAt, errorCode, removeFile, replaceFile } from './disk.ts';
import { evidenceStore } from './evidence.ts';
import { gameFile, tonightFile } from './folder.ts';
import { encodeLine } from './lines.ts';
import { loadAtStart } from './load.ts';
import { type OpenGame, saveGame } from './open-game.ts';
import { type GameRecord, recordOf, TONIGHT_FORMAT } from './records.ts';
import type { Change, Journal } from './types.ts';
import { settableClock, type WallClock } from './wall-clock.ts';

/** While the disk takes nothing, this many games wait in memory for it. */
const MAX_UNSAVED_GAMES = 100;

function addIfPossible(file: string, line: string): void {
  try {
    appendAt(file, statSync(file).size, line);
  } catch {
    // The game was deleted, or the disk has failed, which the next move reports.
  }
}

/** The caller must hold the folder's lock. Nothing is created until there is something to record. */
export function openJournal(data: string, evidenceBytes: number): Journal & { readonly wallClock: WallClock } {
  const found = loadAtStart(data);
  const evidence = evidenceStore(data, evidenceBytes);
  /** The current game last, after any that are not yet on disk. */
  let games: OpenGame[] = found.open ? [found.open] : [];
  let { latest, earlier } = found;
  let firstBegun = latest + 1;
  /** Games that were taken back, until their files are gone. */
  const unwanted = new Set<number>();
  let unsavedTonight: object | null = null;

  const wallClock = settableClock(redate);

  function add(change: Change): void {
    if (change.kind === 'tonight') {
      if (!found.tonightTooNew) unsavedTonight = change.tonight;
      return;
    }
    if (change.kind === 'unstarted') {
      const { number } = games.pop()!;
      unwanted.add(number);
      if (games.at(-1) !== earlier) games.push(earlier!);
      if (number === latest) latest--;
      firstBegun = Math.min(firstBegun, latest + 1);
      return;
    }
    if (change.kind === 'started') {
      earlier = games.at(-1) ?? null;
      const waiting = games.filter(({ unsaved }) => unsaved !== '').slice(-MAX_UNSAVED_GAMES);
      games = [...waiting, { number: ++latest, saved: Buffer.alloc(0), unsaved: '', running: true }];
      evidence.forget(latest);
      unwanted.delete(latest);
    }
    const game = games.at(-1)!;
    game.unsaved += encodeLine(recordOf(change, wallClock.now()));
    if (change.kind === 'moved') game.running = change.match.game.turn !== null;
  }

  function saveTonight(): void {
    if (unsavedTonight) replaceFile(tonightFile(data), encodeLine({ format: TONIGHT_FORMAT, tonight: unsavedTonight }));
    unsavedTonight = null;
  }

  function removeUnwanted(): void {
    for (const number of unwanted) {
      removeFile(gameFile(data, number));
      evidence.forget(number);
      unwanted.delete(number);
    }
  }

  function record(changes: readonly Change[]): Fault | null {
    for (const change of changes) add(change);
    let problem: Fault | null = null;
    // One file that cannot be written must not hold up the others.
    for (const save of [removeUnwanted, ...games.map((game) => () => saveGame(data, game)), saveTonight]) {
      try {
        save();
      } catch (error) {
        problem = notSaved(data, errorCode(error));
      }
    }
    return problem;
  }

  /** The games that were begun since the table started were dated by the same wrong clock. */
  function redate(shiftMs: number): void {
    const line = encodeLine({ type: 'clock', shiftMs } satisfies GameRecord);
    for (let number = firstBegun; number <= latest; number++) {
      const open = games.find((game) => game.number === number);
      if (open) open.unsaved += line;
      else addIfPossible(gameFile(data, number), line);
    }
    record([]);
  }

  return {
    wallClock,
    restored: found.restored,
    game: () => games.at(-1)?.number ?? null,
    record,
    keepEvidence: (move, jpeg) => evidence.keep(games.at(-1)!.number, move, jpeg),
    hasEvidence: (move) => evidence.has(games.at(-1)!.number, move),
    async close(): Promise<void> {
      record([]);
      await evidence.settled();
    },
  };
}
