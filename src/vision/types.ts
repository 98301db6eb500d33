import type { Translated } from '../language.ts';

/** Packed 8-bit RGB, with no row padding. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** One byte a pixel. */
export interface Grey {
  readonly width: number;
  readonly height: number;
  readonly grey: Uint8Array;
}

/** One camera frame, with no row padding. `i420` is a full Y plane, then U and V at half size, all in full range. */
export interface Frame extends Picture {
  readonly format: 'rgb' | 'i420';
  /** When it was captured, in the table clock's milliseconds. */
  readonly at: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of a picture, in pixels. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Where the camera is: under the glass, or over the tray. */
export type View = 'below' | 'above';

/** What a die shows the players. */
export type Value = 1 | 2 | 3 | 4 | 5 | 6;

/** What a die shows the camera. Only `dice/view.ts` turns faces and values into each other. */
export type Face = number & { readonly seenByTheCamera: unique symbol };

/** What one look, or several pooled, says of one place. All are probabilities. */
export interface Evidence {
  /** Seven that add up to 1: that there is no die, and that a die shows the players 1, 2, ... 6. */
  readonly chances: readonly number[];
  /** If it is a die: that it leans on something, and that it is in the air or on top of another. */
  readonly cocked: number;
  readonly lifted: number;
}

/** Where probabilities turn into answers. They are fitted with the model. */
export interface Bounds {
  /** A die's value is scored from this probability up, and asked about below it. */
  readonly sure: number;
  /** A thing whose chance of being a die lies between these two is in doubt. */
  readonly maybeDie: number;
  readonly surelyDie: number;
  /** From this probability up, a die counts as cocked or lifted. */
  readonly askew: number;
}

/** One thing that is or may be a die, as the camera sees it. */
export interface SeenDie {
  /** The middle and corners of the face towards the camera, in the picture's pixels. */
  readonly centre: Point;
  readonly corners: readonly Point[];
  /** The middle again, on the tray, in sides of a die. */
  readonly place: Point;
  /** The direction of its edges, in radians; a quarter turn more is the same. */
  readonly angle: number;
  readonly evidence: Evidence;
  /** Those of the model that saw it, so that pure code can judge pooled looks alike. */
  readonly bounds: Bounds;
  /** The best guess: what the camera sees, and what the players see. */
  readonly face: Face;
  readonly value: Value;
  readonly marks: 'pips' | 'numerals';
  /** Its width over what the calibration expects; with no calibration, its width in pixels. */
  readonly size: number;
  /** How far from square its face looks, beyond what the calibration expects, in the terms of `Lens.stretch`. */
  readonly stretch: Point;
  /** Grey levels between its marks and its body. */
  readonly contrast: number;
  /** From the near face to the far one, in sides, and how far off that may be. It gives away the camera's position. */
  readonly farOffset: Point;
  readonly farOffsetError: number;
  /** How far it leans, in degrees. */
  readonly lean: number;
  /** Why this one look is not enough to score it, or null when it is. */
  readonly flaw: Flaw | null;
}

/** `lifted`: not lying on the tray. `doubtful`: it may not be a die at all. `unclear`: its face is in doubt. */
export type Flaw = 'lifted' | 'too-large' | 'cocked' | 'doubtful' | 'unclear';

/** A die as the page draws it over the camera's picture. */
export interface DieOutline {
  readonly corners: readonly Point[];
  /** Null for a die that cannot be scored, and then the note says why. */
  readonly value: Value | null;
  readonly note: string;
  readonly noteTexts?: Translated;
}

/** The chances that a cup's mouth, and that a hand, is at a place in the picture. */
export interface Cover {
  readonly centre: Point;
  readonly cup: number;
  readonly hand: number;
}

/** All that one picture shows. */
export interface Reading {
  /** Everything that may be a die, the likeliest first. */
  readonly dice: readonly SeenDie[];
  /**
   * One for each cell of a grid over the part of a tray that was searched. At a `shade` the empty tray also seemed to
   * show a cup, as under a round lampshade.
   */
  readonly covers: readonly (Cover & { readonly shade: boolean })[];
  /** A cup keeps the dice from the players. */
  readonly underCup: boolean;
  /** The picture is black, white or featureless. */
  readonly blind: boolean;
  /** A photograph holds more things like dice than were looked at, so `dice` may lack some. */
  readonly crowded?: boolean;
}

/** All that the reader needs to know of a calibrated tray. */
export interface TrayCalibration {
  readonly view: View;
  /** What the calibration's dice were marked with. OCR is never loaded for a tray of pips. */
  readonly dice?: SeenDie['marks'];
  readonly lens: Lens;
  /** Grey levels between the marks and the body of the fainter dice. What is far fainter is a reflection or a stain. */
  readonly contrast: number;
  readonly stains: Stains;
}

/** How pixels lie on the tray. Places are measured from the picture's middle, in half diagonals. */
export interface Lens {
  readonly width: number;
  readonly height: number;
  /** The width of a die in the picture's middle, in pixels. */
  readonly side: number;
  readonly barrel: number;
  /** The perspective of a camera that does not face the tray squarely. */
  readonly keystone: Point;
  /**
   * How a slant, or pixels that are not square, draw a square out in the picture's middle: a step (u, v) on the tray
   * is seen as (u + x u + y v, v + y u - x v), scaled to keep its area. None if it is left out.
   */
  readonly stretch?: Point;
  /** A flat die's far offset is `lean` less `parallax` times its place on the tray. */
  readonly parallax: number;
  readonly lean: Point;
  readonly mirrored: boolean;
}

/** A coarse map of the fine detail that is always in view: one signed byte a cell, in base64. */
export interface Stains {
  readonly width: number;
  readonly height: number;
  readonly detail: string;
  /** Cells at which the room itself looks like a cup, as under a round lampshade. */
  readonly shades: Point[];
}

/** A place where the picture changes sharply, and the direction of the change in radians. */
export interface Edge extends Point {
  readonly normal: number;
}
