import { existsSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as faults from '../../words/devices/checks.ts';
import { type Finding, passed } from './finding.ts';

const LEAST_FREE_MB = 20;

const FAULT_OF_CODE: Readonly<Record<string, typeof faults.cannotWrite>> = {
  EACCES: faults.mayNotWrite,
  EROFS: faults.readOnly,
  ENOSPC: faults.diskFull,
};

/** Writes to disk where the games go, or where their folder would be made, and leaves nothing behind. */
export function checkStorage(folder: string): Finding {
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    const probe = mkdtempSync(join(nearest, '.doctor-'));
    try {
      writeFileSync(join(probe, 'probe'), 'probe', { flush: true });
    } finally {
      rmSync(probe, { recursive: true });
    }
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    return (FAULT_OF_CODE[code] ?? faults.cannotWrite)({ folder, code }).health;
  }
  const { bavail, bsize } = statfsSync(nearest);
  const mb = Math.floor((bavail * bsize) / 1e6);
  return mb < LEAST_FREE_MB ? faults.littleSpace({ folder, mb }).health : passed('freeSpace', { folder, mb });
}
