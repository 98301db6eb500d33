// Keeps the camera sending for as long as the table wants it, and the tab is in view.

import { effect, signal } from '@preact/signals';
import type { CalibrationAction } from '../../webcam.ts';
import { client } from '../client/client.ts';
import { chosenCamera, closeCamera, followPlugs, openCamera, outage, stream } from './device.ts';
import { reportOutage, sendFrames, status } from './sender.ts';

/** The virtual table is giving way to the real one. */
export const switching = signal(false);

/** Another camera was asked for, which the calibration does not fit. */
let mustAim = false;

export function act(action: CalibrationAction): void {
  void client.post('camera/calibration', () => ({ action }));
}

/** The next camera to be opened is the browser's choice. */
export function forgetCamera(): void {
  chosenCamera.value = null;
  mustAim = true;
}

/** The camera is asked for first, so that a refusal leaves the virtual table as it was. */
export async function switchToWebcam(): Promise<void> {
  switching.value = true;
  await openCamera();
  if (stream.value && (await client.post('camera/use'))) return;
  switching.value = false;
  if (stream.value) closeCamera();
}

export function followWebcam(): void {
  const hidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => {
    hidden.value = document.hidden;
  });

  client.hello.subscribe((setup) => {
    if (setup?.webcam) {
      switching.value = false;
      if (!stream.value && !outage.value) void openCamera();
    } else if (!switching.value) {
      closeCamera();
      status.value = null;
    }
  });
  const stop = effect(() => {
    if (!client.hello.value?.webcam) return;
    if (stream.value && mustAim) {
      mustAim = false;
      act('aim');
    }
    if (outage.value) return reportOutage(outage.value);
    // A hidden tab gets too few frames to follow a throw.
    if (stream.value) return hidden.value ? reportOutage('hidden') : sendFrames(stream.value);
  });
  addEventListener('pagehide', () => {
    // A closing page is hidden too, which must not have the last word.
    stop();
    if (client.hello.value?.webcam && stream.value) reportOutage('closed');
  });
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  followPlugs();
}
