// Sends the camera's frames to the table, one at a time, and says why when it cannot.

import { signal } from '@preact/signals';
import type { Outage, WebcamStatus } from '../../../ports/webcam.ts';
import type { ApiRefusal } from '../../api.ts';
import { client } from '../client/client.ts';

const PATIENCE_MS = 5000;
/** How long to wait after a frame was turned down, or the table did not answer. */
const PAUSE_MS = { 'too-fast': 30, otherwise: 1000 };

/** Null until the table has answered a frame. */
export const status = signal<WebcamStatus | null>(null);
/** Another tab is sending. This one takes over when that one stops. */
export const taken = signal(false);

/** It arrives even from a page that is closing. */
export function reportOutage(outage: Outage): void {
  navigator.sendBeacon('api/camera/outage', JSON.stringify({ sender: client.id, outage }));
}

/** Sends the video's current frame. YUV has one colour for every two by two pixels, so an odd edge is left off. */
async function post(video: HTMLVideoElement, capturedAt: number): Promise<({ ok: true } & WebcamStatus) | ApiRefusal> {
  const frame = new VideoFrame(video);
  const { format, colorSpace, visibleRect } = frame;
  const rect = {
    x: visibleRect!.x,
    y: visibleRect!.y,
    width: visibleRect!.width & ~1,
    height: visibleRect!.height & ~1,
  };
  let pixels: Uint8Array<ArrayBuffer>;
  try {
    pixels = new Uint8Array(frame.allocationSize({ rect }));
    await frame.copyTo(pixels, { rect });
  } finally {
    frame.close();
  }
  const age = Math.max(0, Math.round(performance.now() - capturedAt));
  const range = colorSpace.fullRange ? 'full' : 'limited';
  const query = `sender=${client.id}&age=${age}&width=${rect.width}&height=${rect.height}&format=${format}&range=${range}`;
  const request = { method: 'POST', body: new Blob([pixels]), signal: AbortSignal.timeout(PATIENCE_MS) };
  return (await fetch(`api/camera/frames?${query}`, request)).json();
}

/** Sends until the function that it gives is called. Frames that come while one is on its way are skipped, all but the last. */
export function sendFrames(stream: MediaStream): () => void {
  // A video of its own, outside the document, goes on whichever tab of the page is open.
  const video: HTMLVideoElement = Object.assign(document.createElement('video'), {
    srcObject: stream,
    muted: true,
    playsInline: true,
  });
  let unsentAt: number | null = null;
  let sending = false;
  let stopped = false;

  async function send(capturedAt: number): Promise<void> {
    const answer = await post(video, capturedAt).catch(() => null);
    if (stopped) return;
    const refused = answer?.ok === false ? answer.code : null;
    taken.value = refused === 'camera-taken';
    if (!answer?.ok) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS[refused === 'too-fast' ? refused : 'otherwise']));
    } else if (JSON.stringify(answer) !== JSON.stringify(status.value)) status.value = answer;
  }

  async function onFrame(now: number, { captureTime }: VideoFrameCallbackMetadata): Promise<void> {
    if (stopped) return;
    video.requestVideoFrameCallback(onFrame);
    unsentAt = captureTime ?? now;
    if (sending) return;
    sending = true;
    while (unsentAt !== null && !stopped) {
      const capturedAt = unsentAt;
      unsentAt = null;
      await send(capturedAt);
    }
    sending = false;
  }

  video.requestVideoFrameCallback(onFrame);
  video.play().catch(() => {});
  return () => {
    stopped = true;
    video.srcObject = null;
  };
}
