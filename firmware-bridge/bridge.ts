import { whenStopped } from '../hardware/drivers/retry.ts';
import { SharedDevice } from '../hardware/drivers/shared-device.ts';
import type { Buzzer, Lights, Note, Pixel } from '../src/ports/devices.ts';
import { healthAfter } from '../src/ports/health.ts';
import * as faults from '../src/words/devices/arduino.ts';
import { connect, type Link } from './link.ts';
import { KIND, type Message, tuneBytes } from './protocol.ts';
import { type Strip, stripBytes } from './strip.ts';

/** Repeating the frame tells the board that the host lives, and mends a board or a strip that lost its power. */
const REPEAT_MS = 1000;
const TRIES = 15;
const FAREWELL_TRIES = 4;
const NOTHING = new Uint8Array();

export interface BridgeOptions extends Strip {
  /** A serial port, or `auto`. */
  readonly port: string;
  /** Where /sys and /dev are. */
  readonly root?: string;
  /** Hears of each frame that the board has put on the strip. */
  readonly shown?: (bytes: Uint8Array) => void;
}

/** The strip and the buzzer, which share one Arduino. It connects when either starts, and lets go when both stop. */
export class Bridge {
  readonly lights: Lights = {
    start: (health) => {
      this.leave.lights = this.board.join(health);
    },
    show: (pixels) => this.show(pixels),
    stop: async () => {
      this.show([]);
      await this.leave.lights?.();
    },
  };

  readonly buzzer: Buzzer = {
    start: (health) => {
      this.leave.buzzer = this.board.join(health);
    },
    play: (notes) => this.play(notes),
    stop: async () => {
      this.play([]);
      await this.leave.buzzer?.();
    },
  };

  private readonly board = new SharedDevice(
    (stop) => this.connectAndServe(stop),
    (error) => healthAfter(error, faults.unforeseen),
  );
  private readonly leave: Partial<Record<'lights' | 'buzzer', () => Promise<void>>> = {};
  private frame: Uint8Array;
  private tune: Uint8Array | undefined;
  private number = 0;
  private wake = (): void => {};

  constructor(private readonly options: BridgeOptions) {
    this.frame = stripBytes([], options);
  }

  private show(pixels: readonly Pixel[]): void {
    const frame = stripBytes(pixels, this.options);
    if (Buffer.compare(frame, this.frame) === 0) return;
    this.frame = frame;
    this.wake();
  }

  private play(notes: readonly Note[]): void {
    this.tune = tuneBytes(notes);
    this.wake();
  }

  private async connectAndServe(stop: AbortSignal): Promise<void> {
    const link = await connect(this.options.port, this.options.root, stop);
    const forget = whenStopped(stop, () => this.wake());
    try {
      await this.serve(link, stop);
    } finally {
      forget();
      await link.close();
    }
  }

  /** Keeps the board up to date until it is stopped, or throws when the board is lost. */
  private async serve(link: Link, stop: AbortSignal): Promise<void> {
    let plugged = true;
    let shown: Uint8Array | undefined;
    let misses = 0;
    void link.unplugged.then(() => {
      plugged = false;
      this.wake();
    });

    const send = async (message: Message): Promise<boolean> => {
      if (!plugged) throw faults.unplugged();
      const obeyed = await link.send(message);
      misses = obeyed ? 0 : misses + 1;
      if (obeyed) this.board.report({ ok: true });
      if (misses < TRIES) return obeyed;
      throw faults.silent({ path: link.path });
    };

    // A sound made while the board was away would only mislead by now.
    this.tune = NOTHING;
    let frame: Message | undefined;
    while (!stop.aborted) {
      if (shown !== this.frame) {
        if (frame?.payload !== this.frame) frame = this.message(KIND.frame, this.frame);
        if (await send(frame)) {
          shown = frame.payload;
          this.options.shown?.(shown);
        }
      }
      if (this.tune) {
        const tune = this.message(KIND.tune, this.tune);
        this.tune = undefined;
        while (!(await send(tune)) && !this.tune && !stop.aborted);
      }
      if (shown === this.frame && !this.tune && !stop.aborted) {
        await this.rest(plugged ? REPEAT_MS : 0);
        if (!this.tune) shown = undefined;
      }
    }

    const farewell = this.message(KIND.rest, NOTHING);
    for (let tries = 0; tries < FAREWELL_TRIES && !(await send(farewell)); tries++);
  }

  private message(kind: number, payload: Uint8Array): Message {
    this.number = (this.number + 1) % 256;
    return { kind, number: this.number, payload };
  }

  private rest(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
