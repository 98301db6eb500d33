// Opens the browser's camera, and opens it again when it is plugged back in.

import { signal } from '@preact/signals';
import type { Outage } from '../../../ports/webcam.ts';
import { remembered } from '../client/remembered.ts';

/** Detail enough for dice on a table, and little enough to send and read in a few milliseconds. */
const WANTED = {
  width: { ideal: 1280, max: 1920 },
  height: { ideal: 720, max: 1080 },
  frameRate: { ideal: 30, max: 30 },
};

/** By the name of the browser's error. Any other means that the camera is there, but would not start. */
const OUTAGE_AFTER: Readonly<Record<string, Outage>> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'missing',
  OverconstrainedError: 'unplugged',
};

export const stream = signal<MediaStream | null>(null);
/** Why there is no stream, once one has been asked for. */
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

async function listCameras(): Promise<void> {
  cameras.value = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput');
}

/** Only the camera that was used last will do, unless another is asked for: the one in a laptop's lid faces the players. */
export async function openCamera(exact = chosenCamera.value): Promise<void> {
  if (
    !navigator.mediaDevices ||
    !('VideoFrame' in window && 'requestVideoFrameCallback' in HTMLVideoElement.prototype)
  ) {
    return closeCamera('unsupported');
  }
  closeCamera();
  const request = requests;
  const opened = await navigator.mediaDevices
    .getUserMedia({ video: { ...WANTED, ...(exact && { deviceId: { exact } }) } })
    .catch(({ name }: Error) => OUTAGE_AFTER[name] ?? 'in-use');
  if (typeof opened === 'string') return request === requests ? closeCamera(opened) : undefined;
  if (request !== requests) return stopTracks(opened);

  const track = opened.getVideoTracks()[0]!;
  track.addEventListener('ended', () => closeCamera('unplugged'));
  chosenCamera.value = track.getSettings().deviceId ?? null;
  stream.value = opened;
  await listCameras();
}

export function followPlugs(): void {
  navigator.mediaDevices?.addEventListener('devicechange', async () => {
    if (!stream.value && !outage.value) return;
    await listCameras();
    const isBack = cameras.value.some(({ deviceId }) => deviceId === chosenCamera.value);
    if (outage.value === 'missing' || (outage.value === 'unplugged' && isBack)) await openCamera();
  });
}
