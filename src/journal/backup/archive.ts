// A backup is an ordinary .tar.gz. Its last file is a manifest, so a cut-off or changed one cannot pass for whole.
import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { Fault } from '../../errors.ts';
import { readTar, TAR_END, tarEntry } from '../../tar.ts';
import { printable } from '../../text.ts';

const BACKUP_FORMAT = 1;
const BACKUP_LIMITS = { megabytes: 2500, megabytesAFile: 16, files: 500_000 } as const;

const MANIFEST = 'mexico-backup.json';
const PACK_AGAIN = 'pack an unpacked backup again with tar -czf backup.tar.gz FOLDER';

export interface BackedUpFile {
  /** With forward slashes. */
  readonly name: string;
  readonly content: Buffer;
}

/** Counts files against the limits, and gives one checksum of them all, whatever their order. */
class Inventory {
  private readonly hashes = new Map<string, string>();
  private files = 0;
  private bytes = 0;

  /** Gives the limit that one more file of this size would pass, or null. */
  admit(size: number): string | null {
    const { megabytes, megabytesAFile, files } = BACKUP_LIMITS;
    this.bytes += size;
    if (size > megabytesAFile * 1e6) return `${megabytesAFile} MB in one file`;
    if (this.bytes > megabytes * 1e6) return `${megabytes} MB`;
    return ++this.files > files ? `${files} files` : null;
  }

  add({ name, content }: BackedUpFile): void {
    this.hashes.set(name, createHash('sha256').update(content).digest('base64'));
  }

  checksum(): string {
    const hash = createHash('sha256');
    for (const name of [...this.hashes.keys()].sort()) hash.update(`${name} ${this.hashes.get(name)}\n`);
    return hash.digest('hex');
  }
}

/** Holds one file in memory at a time. */
export function writeArchive(files: AsyncIterable<BackedUpFile>): Readable {
  async function* entries(): AsyncGenerator<Buffer> {
    const inventory = new Inventory();
    for await (const file of files) {
      const limit = inventory.admit(file.content.length);
      if (limit)
        throw new Fault(`A backup holds at most ${limit}, which ${file.name} passes; copy the data folder by hand.`);
      inventory.add(file);
      yield tarEntry(file.name, file.content);
    }
    const manifest = { format: BACKUP_FORMAT, madeAt: new Date().toISOString(), sha256: inventory.checksum() };
    yield tarEntry(MANIFEST, Buffer.from(`${JSON.stringify(manifest)}\n`));
    yield TAR_END;
  }
  // An error reaches whoever reads the result.
  return pipeline(Readable.from(entries()), createGzip(), () => {});
}

export interface ArchiveReader {
  belongs(name: string): boolean;
  take(file: BackedUpFile): void;
}

/** Rejects with a `Fault` unless the archive is whole, and holds only plain files that belong. */
export async function readArchive(file: string, { belongs, take }: ArchiveReader): Promise<void> {
  const bad = (cause: string): Fault => new Fault(`${file} ${cause}. Nothing was changed.`);
  const tooLarge = (limit: string): Fault =>
    bad(`holds more than ${limit}, which is the limit of a backup; check that it is the right file`);
  const damaged = bad('is cut off or damaged, or is not a backup; copy it again, or make another with mexico backup');
  const whole = `${BACKUP_LIMITS.megabytes} MB`;
  const { size } = await stat(file).catch(() => ({ size: 0 }));
  if (size > BACKUP_LIMITS.megabytes * 1e6) throw tooLarge(whole);

  const inventory = new Inventory();
  let manifest: { format?: number; sha256?: string } | undefined;
  let stranger: string | undefined;

  function finish(name: string, content: Buffer): void {
    if (name === MANIFEST) manifest = JSON.parse(content.toString());
    else {
      inventory.add({ name, content });
      take({ name, content });
    }
  }

  await readTar(file, {
    onEntry(entry) {
      const limit = inventory.admit(entry.size);
      if (limit) throw tooLarge(limit);
      // Whoever packs an unpacked backup again may take the folders above it along.
      const endings = [1, 2, 3].map((parts) => entry.name.split('/').slice(-parts).join('/'));
      const name = endings.find((one) => one === MANIFEST || belongs(one));
      if (name && entry.isFile) return (content) => finish(name, content);
      stranger ??= entry.name;
      return null;
    },
    mostBytes: BACKUP_LIMITS.megabytes * 1e6 + BACKUP_LIMITS.files * 1024,
    refusal(problem) {
      if (problem === 'damaged') return damaged;
      if (problem === 'too-large') return tooLarge(whole);
      if (problem === 'zip') return bad(`is a zip file; unzip it, and restore the .tar.gz in it, or ${PACK_AGAIN}`);
      return bad(
        problem.code === 'EISDIR' ? `is a folder; ${PACK_AGAIN}` : `cannot be read (${problem.code}); check the path`,
      );
    },
  }).catch((error) => Promise.reject(error instanceof SyntaxError ? damaged : error));

  if (Number(manifest?.format) > BACKUP_FORMAT) throw bad('is from a later release; upgrade, and then restore it');
  if (!manifest) throw damaged;
  if (stranger !== undefined)
    throw bad(`holds ${printable(stranger).slice(0, 80)}, which no backup does; use a file that mexico backup made`);
  if (manifest.sha256 !== inventory.checksum()) throw damaged;
}
