import { crc32 } from 'node:zlib';
import type { Frame } from '../../../src/ports/devices.ts';

/** A working sensor's noise changes every frame. This is long all the same, as a webcam can smooth a dark scene flat. */
const FROZEN_MS = 30_000;
const LOOK_EVERY_MS = 500;

/** Notices a camera that goes on sending frames, but always the same one. */
export class FreezeWatch {
  /** It stays true through a restart, until the picture changes. */
  frozen = false;
  private checksum: number | undefined;
  private lookedAt = -Infinity;
  private sameSince = 0;

  /** True when it is time to restart the camera, which is every `FROZEN_MS` for as long as it stays frozen. */
  see({ data, at }: Frame): boolean {
    if (at - this.lookedAt < LOOK_EVERY_MS) return false;
    this.lookedAt = at;
    const checksum = crc32(data);
    const same = checksum === this.checksum;
    if (same && at - this.sameSince < FROZEN_MS) return false;
    this.checksum = checksum;
    this.sameSince = at;
    this.frozen = same;
    return same;
  }
}
