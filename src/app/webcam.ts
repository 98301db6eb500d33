// Wires the browser's camera to the reader, and to the strip, buttons and sound on the page.
import { BrowserCamera } from '../../hardware/drivers/cameras/browser.ts';
import { screenPanel } from '../../hardware/drivers/screen-panel.ts';
import type { Buttons, Buzzer, Camera, Clock, Lights } from '../ports/devices.ts';
import type { Tray } from '../ports/tray.ts';
import { AimedTray } from '../tray/aimed-tray.ts';
import type { WebcamControls } from '../web/webcam.ts';
import { prepareTray, type TrayOptions } from './tray.ts';

export interface WebcamTable {
  readonly camera: Camera;
  readonly tray: Tray;
  readonly buttons: Buttons;
  readonly lights: Lights;
  readonly buzzer: Buzzer;
  readonly controls: WebcamControls;
}

export async function openWebcam(clock: Clock, options: TrayOptions): Promise<WebcamTable> {
  const camera = new BrowserCamera(clock);
  const tray = new AimedTray(await prepareTray(options));
  const { buttons, lights, buzzer, controls: panel } = screenPanel(clock);
  const controls: WebcamControls = {
    panel,
    receive: (frame) => camera.receive(frame),
    report: (sender, outage) => camera.report(sender, outage),
    aim: () => tray.aim(),
    status: () => tray.status(),
  };
  return { camera, tray, buttons, lights, buzzer, controls };
}
