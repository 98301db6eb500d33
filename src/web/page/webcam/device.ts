// Opens the browser's camera, and holds its focus and exposure.
import { signal } from '@preact/signals';
import type { Lender, Outage } from '../../../ports/webcam.ts';
import { remembered } from '../client/remembered.ts';

/** Detail enough for dice on a table, and little enough to send and read in a few milliseconds. */
const WANTED = { width: { ideal: 1280 }, height: { ideal: 720 }, frameRate: { ideal: 30, max: 30 } };

/** By the name of the browser's error. Any other means that the camera is there, but would not start. */
const OUTAGE_AFTER: Readonly<Record<string, Outage>> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'missing',
  OverconstrainedError: 'unplugged',
};

export const stream = signal<MediaStream | null>(null);
/** Why no frames come, once a stream has been asked for. */
export const outage = signal<Outage | null>(null);
export const cameras = signal<readonly MediaDeviceInfo[]>([]);
export const chosenCamera = remembered('camera');

/** Counts requests, so that a slow answer to an earlier one is dropped. */
let requests = 0;

function stopTracks(opened: MediaStream | null): void {
  for (const track of opened?.getTracks() ?? []) track.stop();
}

export function closeCamera(why: Outage | null = null): void {
  requests++;
  stopTracks(stream.value);
  stream.value = null;
  outage.value = why;
}

/** Of a computer's cameras only the one that was used last will do: the one in a laptop's lid faces the players. */
export async function openCamera(lender: Lender, exact = chosenCamera.value): Promise<void> {
  if (!navigator.mediaDevices || !('requestVideoFrameCallback' in HTMLVideoElement.prototype)) {
    return closeCamera('unsupported');
  }
  closeCamera(outage.value);
  const request = requests;
  const which = lender === 'phone' ? { facingMode: 'environment' } : exact && { deviceId: { exact } };
  const opened = await navigator.mediaDevices
    .getUserMedia({ video: { ...WANTED, ...which } })
    .catch(({ name }: Error) => OUTAGE_AFTER[name] ?? 'in-use');
  if (typeof opened === 'string') return request === requests ? closeCamera(opened) : undefined;
  if (request !== requests) return stopTracks(opened);

  const track = opened.getVideoTracks()[0]!;
  // A computer that sleeps ends the track, and a call on a phone mutes it.
  track.onended = (): void => closeCamera('unplugged');
  track.onmute = track.onunmute = ({ type }): void => {
    outage.value = type === 'mute' ? 'interrupted' : null;
  };
  chosenCamera.value = track.getSettings().deviceId ?? null;
  outage.value = null;
  stream.value = opened;
  cameras.value = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput');
}

/** Left free, a camera refocuses and dims for every hand. A browser skips each mode that it cannot set. */
export function holdSettings(opened: MediaStream, held: boolean): void {
  const mode = held ? 'manual' : 'continuous';
  const advanced = ['focusMode', 'exposureMode'].map((name) => ({ [name]: mode }));
  opened
    .getVideoTracks()[0]!
    .applyConstraints({ advanced })
    .catch(() => {});
}
