// A camera that a browser lends, as the page and the table both see it.

/** Whose camera it is: that of a browser on the table's own machine, or that of a phone which has scanned a code. */
export const LENDERS = ['browser', 'phone'] as const;
export type Lender = (typeof LENDERS)[number];

/** The page sends at most 1280 by 720 pixels and 30 frames a second, which leaves it room to spare. */
export const FRAME_LIMITS = { bytes: 2_000_000, pixels: 1920 * 1080, leastSide: 120, perSecond: 35 } as const;

/** Why a page is sending no frames. */
export const OUTAGES = [
  'refused',
  'missing',
  'in-use',
  'unsupported',
  'unplugged',
  'interrupted',
  'hidden',
  'closed',
] as const;
export type Outage = (typeof OUTAGES)[number];

export interface Sent {
  /** Tells one tab from another. */
  readonly sender: string;
  /** In milliseconds on the sender's own clock, as is `capturedAt`. */
  readonly sentAt: number;
}

export interface SentFrame extends Sent {
  readonly capturedAt: number;
  readonly jpeg: Uint8Array;
}

/** `camera-taken`: another tab is sending. `frozen`: the page should open its camera again. */
export type Reception = 'accepted' | 'camera-taken' | 'too-fast' | 'unreadable' | 'frozen';
