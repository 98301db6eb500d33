import type { Fault } from '../../../src/errors.ts';
import type { ButtonEdge, ButtonName, Cancel, Clock } from '../../../src/ports/devices.ts';
import * as faults from '../../../src/words/devices/buttons.ts';
import { Debouncer } from './debounce.ts';
import { monotonicMs } from './lines.ts';
import { pullUpLine } from './pull-ups.ts';

/** The longest hold that means something is 3 s. */
const STUCK_MS = 5000;

export interface ButtonListener {
  edge(edge: ButtonEdge): void;
  faultChanged(): void;
}

/** One button on one pin: from its levels to presses and releases, or to a fault if it stays down. */
export class Button {
  readonly contact: Debouncer;
  /** Whether the pin's first level has come. */
  known = false;
  private state: 'working' | 'held-from-the-start' | 'stuck' = 'working';
  private cancelStuck: Cancel | undefined;

  constructor(
    private readonly name: ButtonName,
    readonly pin: number,
    debounceMs: number,
    private readonly clock: Clock,
    private readonly listener: ButtonListener,
  ) {
    this.contact = new Debouncer(debounceMs, (pressed, at) => this.counted(pressed, at));
  }

  /** `pins` are those of all the buttons, for the advice. */
  fault(pins: readonly number[]): Fault | undefined {
    const blanks = { button: faults.BUTTON_NAMES[this.name], pin: this.pin, line: pullUpLine(pins) };
    if (this.state === 'working') return undefined;
    return this.state === 'stuck' ? faults.stuck(blanks) : faults.heldFromTheStart(blanks);
  }

  level(high: boolean, at: number): void {
    if (this.known && this.state !== 'held-from-the-start') {
      this.contact.change(!high, at);
      return;
    }
    // A pin that is low from the start is at fault, not pressed, until it has been seen high.
    this.known = true;
    this.state = high ? 'working' : 'held-from-the-start';
    this.listener.faultChanged();
  }

  private counted(pressed: boolean, monotonicAt: number): void {
    this.cancelStuck?.();
    if (this.state === 'stuck') {
      this.state = 'working';
      this.listener.faultChanged();
      return;
    }
    if (pressed) this.cancelStuck = this.clock.after(STUCK_MS, () => this.stick());
    this.listener.edge({ button: this.name, pressed, at: this.clock.now() - Math.max(0, monotonicMs() - monotonicAt) });
  }

  /** The table is told that it was let go, or every press of the other button would be taken for both together. */
  private stick(): void {
    this.state = 'stuck';
    this.listener.edge({ button: this.name, pressed: false, stuck: true, at: this.clock.now() });
    this.listener.faultChanged();
  }
}
