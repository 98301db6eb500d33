// Archives that are put together in memory, and read as people hand them back.
import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Header, Parser, type ReadEntry } from 'tar';

const BLOCK = 512;

/** Programs fill an archive up with zeros after its end, usually to 10 kB. */
const MOST_PADDING = 1 << 21;

/** What macOS and Windows leave in a folder that has been unpacked. */
const LITTER = /(^|\/)(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$/;

export const TAR_END = Buffer.alloc(2 * BLOCK);

/** The tar package packs only files that are on disk. */
export function tarEntry(name: string, content: Uint8Array): Buffer {
  const header = new Header({ path: name, type: 'File', size: content.length, mode: 0o644, mtime: new Date() });
  header.encode();
  return Buffer.concat([header.block!, content], BLOCK * (1 + Math.ceil(content.length / BLOCK)));
}

function kindOf(start: Buffer): 'tar' | 'gzip' | 'zip' | null {
  const text = start.toString('latin1', 0, BLOCK);
  if (text.startsWith('\x1f\x8b')) return 'gzip';
  return text.startsWith('PK\x03\x04') ? 'zip' : text.startsWith('ustar', 257) ? 'tar' : null;
}

/** By how the file begins, whatever a phone has named it. */
export function archiveKind(file: string): ReturnType<typeof kindOf> {
  const start = Buffer.alloc(BLOCK);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, start);
  } finally {
    closeSync(descriptor);
  }
  return kindOf(start);
}

export interface TarReader {
  /** Gives what is to get the entry's content, or null to pass over it. Either may throw. */
  onEntry(entry: { name: string; size: number; isFile: boolean }): ((content: Buffer) => void) | null;
  /** Counts the whole archive once it is unpacked. */
  readonly mostBytes: number;
  /** The error to reject with. `problem` is the system's code if the file cannot be read. */
  refusal(problem: 'zip' | 'damaged' | 'too-large' | { readonly code: string }): Error;
}

/** Reads a .tar or a .tar.gz. Folders and litter are left out. */
export async function readTar(file: string, { onEntry, mostBytes, refusal }: TarReader): Promise<void> {
  let kind: ReturnType<typeof kindOf>;
  try {
    kind = archiveKind(file);
  } catch (error) {
    throw refusal(error as { code: string });
  }
  if (kind === 'zip') throw refusal('zip');

  let failure: unknown;
  let bytes = 0;
  let endsAt: number | undefined;
  const taken: Promise<unknown>[] = [];
  const fail = (error: unknown): void => {
    failure ??= error;
  };

  function onReadEntry(entry: ReadEntry): void {
    const { path, size, type } = entry;
    try {
      const skipped = failure || type === 'Directory' || LITTER.test(path);
      const take = !skipped && onEntry({ name: path.replace(/^\.\//, ''), size, isFile: type === 'File' });
      if (take) taken.push(entry.concat().then(take).catch(fail));
    } catch (error) {
      fail(error);
    }
    entry.resume();
  }

  // The parser is given neither gzip nor what follows the end, since it would keep all of that in memory.
  const parser = new Parser({ strict: true, onReadEntry });
  parser.on('error', () => fail(refusal('damaged'))).on('eof', () => (endsAt ??= bytes));
  const source = createReadStream(file);
  try {
    for await (const chunk of kind === 'gzip' ? pipeline(source, createGunzip(), () => {}) : source) {
      if (bytes === 0 && kindOf(chunk) !== 'tar') fail(refusal('damaged'));
      bytes += chunk.length;
      if (bytes > mostBytes) fail(refusal('too-large'));
      if (endsAt === undefined && !failure) parser.write(chunk);
      if (bytes - (endsAt ?? bytes) > MOST_PADDING) fail(refusal('damaged'));
      if (failure) break;
    }
  } catch {
    fail(refusal('damaged'));
  }
  if (!failure) parser.end();
  if (!failure) await Promise.all(taken);
  if (failure) throw failure;
}
