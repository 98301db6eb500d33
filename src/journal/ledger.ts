// The file of what hosts have said about past games. Like a game's, it is only ever added to.
import { existsSync, readFileSync } from 'node:fs';
import type { LedgerEntry } from '../standings/ledger.ts';
import { ledgerFromLaterRelease } from '../words/journal.ts';
import { appendAt, replaceFile } from './disk.ts';
import { ledgerFile } from './folder.ts';
import type { Ledger } from './history-types.ts';
import { decodeLines, encodeLine } from './lines.ts';

const LEDGER_FORMAT = 1;

export function readLedger(data: string): Ledger {
  const file = ledgerFile(data);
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
