import { errorCode, replaceFile } from './disk.ts';
import { evidenceStore } from './evidence.ts';
import { tonightFile } from './folder.ts';
import { encodeLine } from './lines.ts';
import { FORMAT, recordOf } from './records.ts';
import { type OpenGame, restore, saveGame } from './restore.ts';
import type { Change, Journal } from './types.ts';

/** While the disk takes nothing, this many games wait in memory for it. */
const MAX_UNSAVED_GAMES = 100;

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the disk is read-only',
  EACCES: 'this user may not write there',
};

/** The caller must hold the folder's lock. Nothing is created until there is something to record. */
export function openJournal(data: string, evidenceBytes: number): Journal {
  const found = restore(data);
  const evidence = evidenceStore(data, evidenceBytes);
  /** The current game last, after any that are not yet on disk. */
  let games: OpenGame[] = found.open ? [found.open] : [];
  let { latest } = found;
  let unsavedTonight: object | null = null;

  function add(change: Change): void {
    if (change.kind === 'tonight') {
      unsavedTonight = change.tonight;
      return;
    }
    if (change.kind === 'started') {
      const waiting = games.filter(({ unsaved }) => unsaved !== '').slice(-MAX_UNSAVED_GAMES);
      games = [...waiting, { number: ++latest, size: 0, unsaved: '' }];
      evidence.forget(latest);
    }
    games.at(-1)!.unsaved += encodeLine(recordOf(change));
  }

  function saveTonight(): void {
    if (unsavedTonight) replaceFile(tonightFile(data), encodeLine({ format: FORMAT, tonight: unsavedTonight }));
    unsavedTonight = null;
  }

  function record(changes: readonly Change[]): string | null {
    for (const change of changes) add(change);
    let problem: string | null = null;
    // One file that cannot be written must not hold up the others.
    for (const save of [...games.map((game) => () => saveGame(data, game)), saveTonight]) {
      try {
        save();
      } catch (error) {
        const code = errorCode(error);
        problem = `The game is not being saved in ${data}: ${CAUSES[code] ?? `writing failed (${code})`}.`;
      }
    }
    return problem;
  }

  return {
    restored: found.restored,
    game: () => games.at(-1)?.number ?? null,
    record,
    keepEvidence: (move, jpeg) => evidence.keep(games.at(-1)!.number, move, jpeg),
    async close(): Promise<void> {
      record([]);
      await evidence.settled();
    },
  };
}
