// The browser's camera, as the page and the table both see it.
import type { TrayFindings } from './tray.ts';

/** The page asks its camera for 1280 by 720 pixels and 30 frames a second, which leaves it room to spare. */
export const FRAME_LIMITS = { pixels: 1920 * 1080, leastSide: 120, perSecond: 35 } as const;

/** The layouts in which browsers give a camera's frames, by their names in WebCodecs. */
export const PIXEL_FORMATS = ['I420', 'NV12', 'RGBA', 'RGBX', 'BGRA', 'BGRX'] as const;
export type PixelFormat = (typeof PIXEL_FORMATS)[number];

/** Why a page is sending no frames. */
export const OUTAGES = ['refused', 'missing', 'in-use', 'unsupported', 'unplugged', 'hidden', 'closed'] as const;
export type Outage = (typeof OUTAGES)[number];

/** Frames are sent raw, since packing and unpacking a JPEG takes longer than a frame lasts. */
export interface SentPixels {
  readonly width: number;
  readonly height: number;
  readonly format: PixelFormat;
  /** Of YUV. In the limited range, brightness runs from 16 to 235. */
  readonly range: 'full' | 'limited';
  readonly data: Uint8Array;
}

export interface SentFrame extends SentPixels {
  /** Tells one tab from another. */
  readonly sender: string;
  /** How long before it arrived it was captured. */
  readonly ageMs: number;
}

/** `camera-taken`: another tab is sending. */
export type Reception = 'accepted' | 'camera-taken' | 'too-fast' | 'unreadable';

export type Aim = 'no-dice' | 'not-two' | 'too-far' | 'too-near' | 'too-slanted' | 'unclear' | 'good';

/** The answer to a frame: what the reader made of the latest that it has looked at. */
export interface WebcamStatus {
  readonly findings: TrayFindings | null;
  /** Set while the camera is being aimed. No throw is read meanwhile. */
  readonly aim: Aim | null;
  readonly calibrated: boolean;
}
