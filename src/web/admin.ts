// What a paired phone may do to the machine, and not to the game. src/app supplies these.
import type { Readable } from 'node:stream';
import type { FilmedThrow, MisreadRequest } from '../ports/tray.ts';
import type { PartHealth } from './api.ts';

/** One that is left out is not offered on the page. Each may throw a `Fault`, which the phone is shown. */
export interface Admin {
  /** Each part's health, as `doctor` gives it. */
  checkParts?(): Promise<readonly PartHealth[]>;
  /** The archive that `mexico backup` writes, as a .tar.gz. */
  backup?(): Readable | Promise<Readable>;
  /** The throws whose frames are still in memory, the latest first. */
  keptThrows?(): readonly FilmedThrow[];
  /** The tar file for `mexico replay`; null if that throw's frames are gone. */
  misreadReport?(request: MisreadRequest): Promise<Uint8Array | null>;
  /** Resolves once the machine has agreed to power off. */
  shutDown?(): Promise<void>;
}
