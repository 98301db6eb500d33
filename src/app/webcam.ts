// Wires a camera that a browser lends to the reader, and to the strip, buttons and sound on the page.
import { BrowserCamera } from '../../hardware/drivers/cameras/browser.ts';
import { screenPanel } from '../../hardware/drivers/screen-panel.ts';
import type { Camera, Clock } from '../ports/devices.ts';
import type { Tray } from '../ports/tray.ts';
import type { Lender } from '../ports/webcam.ts';
import type { WebcamControls } from '../web/webcam.ts';
import type { Panel } from './panel.ts';
import { openTray, type TrayOptions } from './tray.ts';

export interface WebcamTable {
  readonly camera: Camera;
  readonly tray: Tray;
  readonly panel: Panel | undefined;
  readonly controls: WebcamControls;
}

export async function openWebcam(
  lender: Lender,
  onScreen: boolean,
  clock: Clock,
  options: TrayOptions,
): Promise<WebcamTable> {
  const tray = await openTray({ ...options, mount: lender === 'phone' ? 'loose' : 'aimed' });
  const camera = new BrowserCamera(clock, lender, () => tray.loseSight());
  const panel = onScreen ? screenPanel(clock) : undefined;
  const controls: WebcamControls = {
    lender,
    panel: panel?.controls,
    receive: (frame) => camera.receive(frame),
    report: (sent, outage) => camera.report(sent, outage),
    dismiss: () => camera.dismiss(),
    findings: () => tray.findings(),
  };
  return { camera, tray, panel, controls };
}
