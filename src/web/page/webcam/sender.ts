// Sends the camera's frames to the table as JPEGs, and says why when it cannot.
import { signal } from '@preact/signals';
import type { TrayFindings } from '../../../ports/tray.ts';
import type { Lender, Outage } from '../../../ports/webcam.ts';
import type { ApiRefusal, ApiRefusalCode } from '../../api.ts';
import { client } from '../client/client.ts';

/** A phone's frames must fit through Wi-Fi, and several are on their way at once so that its delay costs none. */
const SENDING = {
  browser: { pixels: 1280 * 720, bytes: 1_000_000, bestQuality: 0.85, atOnce: 2 },
  phone: { pixels: 960 * 540, bytes: 30_000, bestQuality: 0.75, atOnce: 3 },
} as const;
/** A dim room's noise can triple a JPEG, so the quality follows the frames' size: by `step` a frame, down to `least`. */
const QUALITY = { least: 0.3, step: 0.02 };
const PATIENCE_MS = 5000;
/** How long to wait after a frame was turned down, or the table did not answer. */
const PAUSE_MS = { 'too-fast': 30, otherwise: 1000 };

/** What the reader made of the picture. Null until the table has looked at one. */
export const findings = signal<TrayFindings | null>(null);
/** Why the table turned the last frame down. */
export const refused = signal<ApiRefusalCode | null>(null);

/** It arrives even from a page that is closing. */
export function reportOutage(outage: Outage): void {
  navigator.sendBeacon('api/camera/outage', JSON.stringify({ sender: client.id, sentAt: performance.now(), outage }));
}

/** `toBlob` would wait until the browser is idle, which a page with a camera seldom is. */
function jpegOf(
  video: HTMLVideoElement,
  canvas: HTMLCanvasElement,
  pixels: number,
  quality: number,
): Uint8Array<ArrayBuffer> {
  const scale = Math.min(1, Math.sqrt(pixels / (video.videoWidth * video.videoHeight)));
  const [width, height] = [Math.round(scale * video.videoWidth), Math.round(scale * video.videoHeight)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d', { alpha: false })!.drawImage(video, 0, 0, width, height);
  const text = atob(canvas.toDataURL('image/jpeg', quality).split(',')[1]!);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

async function post(
  body: Uint8Array<ArrayBuffer>,
  capturedAt: number,
): Promise<{ findings: TrayFindings | null } | ApiRefusal> {
  const query = `sender=${client.id}&capturedAt=${capturedAt.toFixed(1)}&sentAt=${performance.now().toFixed(1)}`;
  const request = { method: 'POST', body, signal: AbortSignal.timeout(PATIENCE_MS) };
  return (await fetch(`api/camera/frames?${query}`, request)).json();
}

/** Sends until the function that it gives is called. Frames that come while the way is full are skipped, all but the last. */
export function sendFrames(stream: MediaStream, lender: Lender): () => void {
  // A video of its own, outside the document, goes on whichever tab of the page is open.
  const video: HTMLVideoElement = Object.assign(document.createElement('video'), {
    srcObject: stream,
    muted: true,
    playsInline: true,
  });
  const canvas = document.createElement('canvas');
  const { pixels, bytes, bestQuality, atOnce } = SENDING[lender];
  let quality: number = bestQuality;
  let unsentAt: number | null = null;
  let onTheirWay = 0;
  let stopped = false;

  async function send(capturedAt: number): Promise<void> {
    const jpeg = jpegOf(video, canvas, pixels, quality);
    quality =
      jpeg.length > bytes
        ? Math.max(QUALITY.least, quality - QUALITY.step)
        : Math.min(bestQuality, quality + QUALITY.step);
    const answer = await post(jpeg, capturedAt).catch(() => null);
    if (stopped) return;
    refused.value = answer && 'code' in answer ? answer.code : null;
    if (!answer || 'code' in answer) {
      await new Promise((resolve) =>
        setTimeout(resolve, PAUSE_MS[answer?.code === 'too-fast' ? 'too-fast' : 'otherwise']),
      );
    } else if (JSON.stringify(answer.findings) !== JSON.stringify(findings.value)) findings.value = answer.findings;
  }

  function sendNewest(): void {
    if (stopped || unsentAt === null || onTheirWay >= atOnce) return;
    onTheirWay++;
    void send(unsentAt).finally(() => {
      onTheirWay--;
      sendNewest();
    });
    unsentAt = null;
  }

  function onFrame(now: number, { captureTime }: VideoFrameCallbackMetadata): void {
    if (stopped) return;
    video.requestVideoFrameCallback(onFrame);
    unsentAt = captureTime ?? now;
    sendNewest();
  }

  video.requestVideoFrameCallback(onFrame);
  video.play().catch(() => {});
  return () => {
    stopped = true;
    video.srcObject = null;
  };
}
