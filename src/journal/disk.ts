// Writing that survives a power cut.
import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fdatasyncSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

export async function unlessMissing<Value>(reading: Promise<Value>): Promise<Value | null> {
  try {
    return await reading;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return null;
    throw error;
  }
}

function withFile(path: string, flags: string, use: (descriptor: number) => void): void {
  const descriptor = openSync(path, flags);
  try {
    use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A new file's name is on disk only once its folder is. Windows cannot sync a folder. */
export function syncFolder(folder: string): void {
  if (process.platform !== 'win32') withFile(folder, 'r', fsyncSync);
}

function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder));
  mkdirSync(folder, { recursive: true });
  syncFolder(dirname(folder));
}

/** Adds text after the first `size` bytes, over whatever a write that failed has left there. */
export function appendAt(file: string, size: number, text: string): void {
  withFile(file, 'a', (descriptor) => {
    // By name, since Windows will not shorten a file through a descriptor that is open for appending.
    if (fstatSync(descriptor).size > size) truncateSync(file, size);
    writeFileSync(descriptor, text);
    fdatasyncSync(descriptor);
  });
}

/** Afterwards the file is either the old one or the new one. */
export function replaceFile(file: string, text: string | Uint8Array): void {
  makeFolder(dirname(file));
  withFile(`${file}.new`, 'w', (descriptor) => {
    writeFileSync(descriptor, text);
    fdatasyncSync(descriptor);
  });
  renameSync(`${file}.new`, file);
  syncFolder(dirname(file));
}

export function removeFile(file: string): void {
  if (!existsSync(file)) return;
  rmSync(file);
  syncFolder(dirname(file));
}

/** Copies a damaged file beside itself, and says where, or why not. */
export function keepCopy(file: string): string {
  let number = 1;
  while (existsSync(`${file}.damaged-${number}`)) number++;
  try {
    copyFileSync(file, `${file}.damaged-${number}`, constants.COPYFILE_EXCL);
    return `a copy is kept as ${file}.damaged-${number}`;
  } catch (error) {
    return `no copy could be made (${errorCode(error)})`;
  }
}
