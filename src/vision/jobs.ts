// What the vision worker can be asked: everything that needs OpenCV, the networks or OCR.
// A job's frame lies in memory that the next job's frame overwrites, so no job keeps or returns it.
import { mayBeCard, readCard } from './cards/index.ts';
import { readNumeral } from './dice/numerals.ts';
import { examinePhoto, readPhoto, type Widths } from './dice/photo-reader.ts';
import { Pyramid } from './dice/pyramid.ts';
import { findStains } from './dice/stains.ts';
import { readTray } from './dice/tray-reader.ts';
import { copyOf } from './frames.ts';
import { openOcr } from './ocr.ts';
import { findEdges } from './opencv.ts';
import { toGrey, toPicture } from './pixels.ts';
import { findLandmarks, type Landmarks, measureSway, undoSway } from './sway.ts';
import type { Edge, Frame, Picture, Point, Reading, Region, SeenDie, Stains, TrayCalibration, View } from './types.ts';

/** Edges are found at this width whatever the frame's, so that the same thresholds hold. */
const EDGE_WIDTH = 640;
/** A tray has room for several dice each way, and not for scores of them. */
const IN_A_TRAY: Readonly<Record<View, Widths>> = {
  below: { least: 1 / 32, most: 1 / 4 },
  above: { least: 1 / 55, most: 1 / 4 },
};

export const jobs = {
  /** Answers once all that such dice need is loaded. */
  async ready(dice?: SeenDie['marks']): Promise<void> {
    if (dice === 'numerals') await openOcr(true);
  },

  picture: async (frame: Frame): Promise<Picture> => toPicture(copyOf(frame)),
  photo: (frame: Frame, view: View = 'below'): Promise<Reading> => readPhoto(frame, view),
  /** A tray that is not yet calibrated. */
  newTray: (frame: Frame, view: View = 'below'): Promise<Reading> => readPhoto(frame, view, IN_A_TRAY[view]),
  /** Searches a calibrated tray: all of it, or only for dice whose middles lie in `regions`. */
  readTray: (frame: Frame, tray: TrayCalibration, regions?: readonly Region[], glance = false): Promise<Reading> =>
    readTray(frame, tray, regions, glance),

  stains: async (frames: readonly Frame[], side: number): Promise<Stains> => findStains(frames, side),

  landmarks: async (frame: Frame): Promise<Landmarks | null> => findLandmarks(frame),
  sway: async (frame: Frame, landmarks: Landmarks): Promise<Point | null> => measureSway(frame, landmarks),
  steady: async (frame: Frame, sway: Point): Promise<Uint8Array> => undoSway(frame, sway),

  mayBeCard: async (frame: Frame): Promise<boolean> => mayBeCard(frame),
  card: (frame: Frame, lines: readonly string[]): Promise<string | null> => readCard(frame, lines),

  async edges(frame: Frame): Promise<Edge[]> {
    const small = new Pyramid(frame).scaled(EDGE_WIDTH / frame.width);
    const scale = frame.width / small.width;
    return findEdges(toGrey(small)).map(({ x, y, normal }) => ({
      x: (x + 0.5) * scale - 0.5,
      y: (y + 0.5) * scale - 0.5,
      normal,
    }));
  },

  /** Positive if the numerals in view read better mirrored, and negative if they read better as they are. */
  async mirroring(frame: Frame): Promise<number> {
    const { pyramid, candidates } = examinePhoto(frame, IN_A_TRAY.below);
    let votes = 0;
    for (const die of candidates.filter(({ marks, presence }) => marks === 'numerals' && presence > 0.5)) {
      const [mirrored, plain] = [await readNumeral(pyramid, die, true), await readNumeral(pyramid, die, false)];
      votes += mirrored[die.face - 1]! - plain[die.face - 1]!;
    }
    return votes;
  },
};

export type Jobs = typeof jobs;
