/** A frame's pixels stay as they are until this many more have gone to the listener. */
export const FRAMES_LENT = 4;

/** The few buffers in which a camera lends its frames. A new one for each frame would force a full collection every second. */
export class FrameRing {
  private readonly buffers: Uint8Array[] = [];
  private turn = 0;

  /** Where to put the next frame. It is the same buffer until `lend` is called, so dropped frames use up none. */
  spare(size: number): Uint8Array {
    if (this.buffers[this.turn]?.length !== size) this.buffers[this.turn] = new Uint8Array(size);
    return this.buffers[this.turn]!;
  }

  /** Call it as the spare buffer goes to the listener. */
  lend(): void {
    this.turn = (this.turn + 1) % (FRAMES_LENT + 2);
  }
}
