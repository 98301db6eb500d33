// `mexico-table/reader`. Whatever is exported here is promised for good, so its types borrow from no other part.
import { loadProfile } from '../../calibration/file.ts';
import { readImage } from '../app/read-image.ts';
import type { TrayEvent } from '../ports/tray.ts';
import { CameraTray } from '../tray/camera-tray.ts';
import { loadImage } from '../vision/images.ts';
import { Vision } from '../vision/vision.ts';

export interface ReaderOptions {
  /** The path of a file that `mexico calibrate` made. Without one, any photograph of dice is read. */
  readonly calibration?: string;
  /** Where the camera is. A calibration knows; otherwise it is `below`. */
  readonly view?: 'below' | 'above';
}

export interface DiceReading {
  /** What the players see, the higher die first. Null unless exactly two dice lie flat and are sure. */
  readonly roll: string | null;
  /** Why there is no roll. */
  readonly reason?: string;
  /** The faces towards the camera, the highest first. */
  readonly faces: readonly number[];
  /** `faces` is complete and right. */
  readonly sure: boolean;
  /** Each one's middle, in the image's pixels. */
  readonly dice: readonly { readonly face: number; readonly x: number; readonly y: number }[];
}

export interface Frame {
  readonly width: number;
  readonly height: number;
  /** `rgb` is three bytes a pixel. `i420` is full-range Y, then U and V at half size. Rows have no padding. */
  readonly format: 'rgb' | 'i420';
  readonly data: Uint8Array;
  /** When it was captured, in milliseconds from any start. */
  readonly at: number;
}

/** `at` is that of the frame that decided it. */
export type TrayHappening = { readonly at: number } & (
  | { readonly event: 'throw'; readonly roll: string }
  | { readonly event: 'hold'; readonly kept: number; readonly thrown: number }
  | { readonly event: 'unsure'; readonly guess: string }
  | { readonly event: 'refused'; readonly why: 'cocked' | 'missing' | 'extra' }
  /** The view is blinded or shifted, or with null is good again. */
  | { readonly event: 'view'; readonly problem: string | null }
);

export interface Reader {
  /** Takes the path or the bytes of a JPEG, PNG, WebP or TIFF file. */
  read(image: string | Uint8Array): Promise<DiceReading>;
  /** Follows the dice through one camera's frames, in order. It needs a calibration. */
  watch(frames: AsyncIterable<Frame> | Iterable<Frame>): AsyncIterable<TrayHappening>;
  /** Lets the process end. */
  close(): Promise<void>;
}

function happeningsOf(event: TrayEvent): TrayHappening[] {
  const { at } = event;
  switch (event.kind) {
    case 'throw':
      return [{ event: 'throw', at, roll: event.dice.join('') }];
    case 'hold':
      return [{ event: 'hold', at, kept: event.kept, thrown: event.thrown }];
    case 'unsure':
      return [{ event: 'unsure', at, guess: event.guess.join('') }];
    case 'refused':
      return [{ event: 'refused', at, why: event.why }];
    case 'view':
      return [{ event: 'view', at, problem: event.health.ok ? null : event.health.problem }];
    case 'calibration':
      // The frames do not fit the calibration.
      if (event.step === 'failed') throw new Error(event.problem);
      return [];
    default:
      return [];
  }
}

function checkFrame({ width, height, format, data, at }: Frame): void {
  const even = width % 2 === 0 && height % 2 === 0;
  const bytesAPixel = format === 'rgb' ? 3 : format === 'i420' && even ? 1.5 : Number.NaN;
  if (data?.length !== width * height * bytesAPixel || !Number.isFinite(at)) {
    throw new TypeError('A frame needs a time, and 3 bytes a pixel as rgb, or 1.5 and an even size as i420.');
  }
}

/** Rejects with a sentence if the calibration cannot be used. */
export async function openReader({ calibration, view: given }: ReaderOptions = {}): Promise<Reader> {
  const profile = calibration === undefined ? null : loadProfile(calibration);
  const view = given ?? profile?.view ?? 'below';
  const views = profile ? [profile.view] : ['below', 'above'];
  if (!views.includes(view)) throw new RangeError(`The view must be ${views.join(' or ')} here, not ${view}.`);
  const vision = new Vision();
  await vision.run('ready', profile?.dice);
  let closed = false;

  function requireOpen(): void {
    if (closed) throw new Error('This reader is closed; open another.');
  }

  return {
    async read(source): Promise<DiceReading> {
      const image = await loadImage(source);
      requireOpen();
      const { result, dice } = await readImage(vision, image, profile, view);
      return { ...result, dice: dice.map(({ face, x, y }) => ({ face, x, y })) };
    },
    async *watch(frames): AsyncIterable<TrayHappening> {
      if (!profile) throw new Error('Watching needs a calibration; make one with mexico calibrate.');
      const tray = new CameraTray({ vision, profile });
      for await (const frame of frames) {
        requireOpen();
        checkFrame(frame);
        // The tray keeps frames, and the caller may fill the same buffer again.
        for (const event of await tray.see({ ...frame, data: new Uint8Array(frame.data) })) yield* happeningsOf(event);
      }
    },
    close(): Promise<void> {
      closed = true;
      return vision.close();
    },
  };
}
