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
