// Keeps the camera sending for as long as the table wants it, and the tab is in view.
import { computed, effect, signal } from '@preact/signals';
import type { Lender, Outage } from '../../../ports/webcam.ts';
import { client } from '../client/client.ts';
import { chosenCamera, closeCamera, holdSettings, openCamera, outage, stream } from './device.ts';
import { findings, refused, reportOutage, sendFrames } from './sender.ts';

const RETRY_MS = 2000;
/** These pass without anybody's leave. */
const PASSING: readonly (Outage | null)[] = ['missing', 'in-use', 'unplugged'];

/** The table is giving way to one with another camera. */
export const switching = signal(false);
/** This phone was the camera or asked to be, and is not. */
export const dismissed = signal(false);
const lending = computed(() => (client.hello.value?.lends && !dismissed.value ? client.hello.value.lender : null));

/** Another camera was asked for, which the calibration does not fit. */
let mustAim = false;

/** The next camera to be opened is the browser's choice. */
export function forgetCamera(): void {
  chosenCamera.value = null;
  mustAim = true;
}

/** This browser's camera is asked for first, so that a refusal leaves the table as it was. */
export async function borrowCamera(lender: Lender): Promise<void> {
  // The code is shown at the top.
  scrollTo(0, 0);
  switching.value = lender !== client.hello.value?.lender;
  if (lender === 'browser') await openCamera(lender);
  if ((lender === 'phone' || stream.value) && (await client.post('camera/lender', () => ({ lender })))) return;
  switching.value = false;
  if (stream.value && !lending.value) closeCamera();
}

/** A phone that has scanned the code comes to `#camera/CODE`. After a reload, its cookie admits it. */
export async function askToBeCamera(): Promise<void> {
  const [place, code = ''] = location.hash.split('/');
  if (place !== '#camera') return;
  addEventListener('hashchange', () => location.reload());
  const answer = await client.ask('camera/admission', { method: 'POST', body: { code } });
  if (!answer.ok && answer.code === 'offline') return;
  history.replaceState(null, '', place);
  dismissed.value = !answer.ok;
}

function keepCameraOpen(hidden: { readonly value: boolean }): void {
  client.hello.subscribe(() => {
    switching.value = false;
  });
  client.listen(({ kind }) => {
    if (kind === 'dismissed') dismissed.value = true;
  });
  lending.subscribe((lender) => {
    findings.value = null;
    if (!lender) closeCamera();
    else if (!stream.value) void openCamera(lender);
  });
  refused.subscribe((code) => {
    if (code === 'not-the-camera') dismissed.value = true;
    if (code === 'frozen') void openCamera(lending.value!);
  });
  effect(() => {
    const lender = lending.value;
    if (!lender || hidden.value || !PASSING.includes(outage.value)) return;
    let asking = false;
    const retries = setInterval(async () => {
      if (asking) return;
      asking = true;
      await openCamera(lender);
      asking = false;
    }, RETRY_MS);
    return () => clearInterval(retries);
  });
}

export function followWebcam(): void {
  const hidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => {
    hidden.value = document.hidden;
  });
  keepCameraOpen(hidden);

  const stop = effect(() => {
    // A table that has restarted must hear of an outage again.
    const lender = client.hello.value && lending.value;
    if (!lender) return;
    if (stream.value && mustAim) {
      mustAim = false;
      client.set({ kind: 'calibrate', aim: true });
    }
    if (outage.value) return reportOutage(outage.value);
    // A hidden tab gets too few frames to follow a throw.
    if (stream.value) return hidden.value ? reportOutage('hidden') : sendFrames(stream.value, lender);
  });
  const settled = computed(
    () =>
      client.state.value?.calibration?.step !== 'aim' &&
      !client.state.value?.faults.some(({ part }) => part === 'view'),
  );
  effect(() => {
    if (lending.value === 'phone' && stream.value) holdSettings(stream.value, settled.value);
  });
  addEventListener('pagehide', () => {
    // A closing page is hidden too, which must not have the last word.
    stop();
    if (lending.value && stream.value) reportOutage('closed');
  });
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}
