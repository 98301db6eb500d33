/** Packed 8-bit RGB, with no row padding. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** One camera frame, with no row padding. `i420` is a full Y plane, then U and V at half size. */
export interface Frame extends Picture {
  readonly format: 'rgb' | 'i420';
  /** When it was captured, in the table clock's milliseconds. */
  readonly at: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a die shows the players. */
export type Value = 1 | 2 | 3 | 4 | 5 | 6;

/** What a die shows the camera. Only `valueShown` turns it into a value. */
export type Face = number & { readonly seenByTheCamera: unique symbol };

/** One die as the camera sees it. */
export interface SeenDie {
  /** The middle and corners of the face towards the camera, in the picture's pixels. */
  readonly centre: Point;
  readonly corners: readonly Point[];
  /** The middle again, on the glass, in sides of a die. */
  readonly place: Point;
  /** The direction of its edges, in radians; a quarter turn more is the same. */
  readonly angle: number;
  /** The best guess, and what that die shows when the camera is below it. */
  readonly face: Face;
  readonly value: Value;
  readonly marks: 'pips' | 'numerals';
  /** Its width over what the calibration expects; with no calibration, its width in pixels. */
  readonly size: number;
  /** Grey levels between its marks and its body. */
  readonly contrast: number;
  /** From the near face to the far one, in sides, and how far off that may be. It gives away the camera's position. */
  readonly flank: Point;
  readonly flankDoubt: number;
  /** How far it leans, in degrees. */
  readonly lean: number;
  /** Why it cannot be scored, or null when it can. */
  readonly flaw: Flaw | null;
}

/** `lifted`: not on the glass. `doubtful`: it may not be a die at all. `unclear`: its face is in doubt. */
export type Flaw = 'lifted' | 'too-large' | 'cocked' | 'doubtful' | 'unclear';

/** A glance skips the independent checks, so it follows dice in motion and is never sure of them. */
export type Care = 'glance' | 'study';

/** All that one picture shows. */
export interface Reading {
  readonly dice: readonly SeenDie[];
  /** What is directly over the dice. */
  readonly cover: 'cup' | 'hand' | null;
  /** The picture is black, white or featureless. */
  readonly blind: boolean;
}

/** How pixels lie on the glass. Places are measured from the picture's middle, in half diagonals. */
export interface Lens {
  readonly width: number;
  readonly height: number;
  /** The width of a die in the picture's middle, in pixels. */
  readonly side: number;
  readonly barrel: number;
  /** The perspective of a camera that does not look straight up. */
  readonly keystone: Point;
  /** A flat die's flank is `lean` less `parallax` times its place on the glass. */
  readonly parallax: number;
  readonly lean: Point;
  readonly mirrored: boolean;
  /** That of the fainter dice. What is far fainter is a reflection or a stain. */
  readonly contrast: number;
  readonly stains: Stains;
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
