/**
 * One bouncing contact. A press or a release counts once it has lasted `ms`. It goes by the time of each change and
 * not by when it is told, so that presses made during a busy spell still count, each at its own time.
 */
export class Debouncer {
  private counted = false;
  private pressed = false;
  private since = 0;

  constructor(
    private readonly ms: number,
    private readonly emit: (pressed: boolean, at: number) => void,
  ) {}

  /** When `settle` would next have something to say. */
  get due(): number | undefined {
    return this.pressed === this.counted ? undefined : this.since + this.ms;
  }

  /** A press has begun, and does not count yet. */
  get isClosing(): boolean {
    return this.pressed && !this.counted;
  }

  /** The same state twice means a bounce too quick to be seen, and restarts the wait as well. */
  change(pressed: boolean, at: number): void {
    this.settle(at);
    this.pressed = pressed;
    this.since = at;
  }

  /** Call it when nothing has changed up to `now`. */
  settle(now: number): void {
    if (this.due === undefined || now < this.due) return;
    this.counted = this.pressed;
    this.emit(this.pressed, this.since);
  }
}
