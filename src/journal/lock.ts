// One table to a data folder. The lock is a local socket, which the system closes when its process dies: a crash
// leaves nothing to clear up, no process number or clock is trusted, and it works on a read-only disk.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { Fault } from '../errors.ts';
import { isHalfSwapped, undoSwap } from './backup/swap.ts';
import { errorCode } from './disk.ts';

/** The folder need not exist yet. */
function realPath(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPath(dirname(path)), basename(path));
}

function address(folder: string): string {
  const { platform } = process;
  const path = realPath(resolve(folder));
  // On macOS and Windows, Games and games are usually one folder.
  const hash = createHash('sha256').update(platform === 'linux' ? path : path.normalize().toLowerCase());
  const name = `mexico-${hash.digest('hex').slice(0, 24)}`;
  // Node releases differ in how they pad a shorter abstract name, and would not see each other's lock.
  if (platform === 'linux') return `\0${name}`.padEnd(108, '-');
  return platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), `${name}.lock`);
}

export function isLocked(folder: string): Promise<boolean> {
  return new Promise((settle) => {
    const socket = connect(address(folder));
    socket.on('error', () => settle(false));
    socket.on('connect', () => {
      socket.destroy();
      settle(true);
    });
  });
}

function listen(path: string): Promise<Server | null> {
  return new Promise((settle, fail) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server.on('error', (error) => (errorCode(error) === 'EADDRINUSE' ? settle(null) : fail(error)));
    server.listen(path, () => settle(server));
  });
}

function undoBrokenRestore(folder: string): void {
  const broken = `A restore into ${folder} was interrupted`;
  try {
    if (undoSwap(folder)) console.error(`${broken}, so what it held before is back; run mexico restore again.`);
  } catch (error) {
    throw new Fault(`${broken}, and cannot be undone (${errorCode(error)}); run mexico restore again, with sudo.`);
  }
}

/** Gives the function that releases the lock, or null if another process holds it. The folder is then whole. */
export async function lockFolder(folder: string): Promise<(() => void) | null> {
  const path = address(folder);
  let server = await listen(path);
  // Only on macOS and the like is the socket a file, which a crash leaves behind.
  if (!server && path.endsWith('.lock') && !(await isLocked(folder))) {
    rmSync(path, { force: true });
    server = await listen(path);
  }
  if (server && isHalfSwapped(folder)) undoBrokenRestore(folder);
  return server && (() => void server?.close());
}

/** For those who read the folder without its lock. */
export async function makeWhole(folder: string): Promise<void> {
  if (!isHalfSwapped(folder)) return;
  const release = await lockFolder(folder);
  if (!release) throw new Fault(`A backup is being restored into ${folder}; try again in a moment.`);
  release();
}
