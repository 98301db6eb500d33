// The file of what hosts have said about past games. Like a game's, it is only ever added to.
import { existsSync, readFileSync, statSync } from 'node:fs';
import type { LedgerEntry } from '../standings/ledger.ts';
import { ledgerFromLaterRelease } from '../words/journal.ts';
import { appendAt, replaceFile } from './disk.ts';
import { ledgerFile } from './folder.ts';
import type { Ledger } from './history-types.ts';
import { decodeLines, encodeLine } from './lines.ts';

const LEDGER_FORMAT = 1;

function readLedger(file: string): Ledger {
  const { records, damaged, size, ragged } = decodeLines(existsSync(file) ? readFileSync(file) : Buffer.alloc(0));
  const entries = records as (LedgerEntry & { format: number })[];
  if (entries.some(({ format }) => format > LEDGER_FORMAT)) throw ledgerFromLaterRelease(file);
  return {
    entries,
    damaged: damaged > 0,
    add(entry): void {
      const line = encodeLine({ format: LEDGER_FORMAT, ...entry });
      if (size === 0) replaceFile(file, line);
      else appendAt(file, size, ragged ? `\n${line}` : line);
    },
  };
}

/** Gives the ledger as it is now. Years of it take a moment to read, so it is read only when it has changed. */
export function ledgerOf(data: string): () => Ledger {
  const file = ledgerFile(data);
  let known: { stamp: string; ledger: Ledger } | undefined;
  return () => {
    const { size, mtimeMs } = statSync(file, { throwIfNoEntry: false }) ?? {};
    const stamp = `${size} ${mtimeMs}`;
    if (known?.stamp !== stamp) known = { stamp, ledger: readLedger(file) };
    return known.ledger;
  };
}
