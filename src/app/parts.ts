// Which camera, buttons, lights and buzzer a table has. It is decided here, once, and nothing is opened.
import { join } from 'node:path';
import { wledAddress } from '../../hardware/drivers/wled/address.ts';
import { UsageError } from '../errors.ts';
import type { Lender } from '../ports/webcam.ts';
import type { Settings } from '../settings/load.ts';
import { systemRoot } from './device-locks.ts';

/** A camera that this process reads by itself. `device` is `usb` for the first that is found. */
export type OwnCamera =
  | { readonly kind: 'pi' }
  | { readonly kind: 'usb'; readonly device: string }
  | { readonly kind: 'video'; readonly file: string };

export type RealCamera = OwnCamera | { readonly kind: 'lent'; readonly lender: Lender };

/** With `autoplay`, simulated players play one game. */
export type CameraChoice = RealCamera | { readonly kind: 'virtual'; readonly autoplay: boolean };

export interface Parts {
  readonly camera: CameraChoice;
  /** The page has buttons, a strip and sound of its own, and the parts below work beside them. */
  readonly onScreen: boolean;
  readonly buttons: Settings['buttons']['device'];
  readonly lights: 'arduino' | 'wled' | 'terminal' | 'none';
  readonly buzzer: Exclude<Settings['buzzer']['device'], 'auto'>;
  /** How a phone proves that it is at the table. */
  readonly pairBy: 'buttons' | 'code';
}

/** WLED carries no tones, and a speaker that nobody asked for must not be missed. */
const BUZZER_WITH = { arduino: 'arduino', wled: 'none', terminal: 'terminal', none: 'none' } as const;

/** Takes the value of `--camera` or `[camera] device`. */
export function chooseCamera(source: string): RealCamera {
  const word = source.toLowerCase();
  if (word === 'browser' || word === 'phone') return { kind: 'lent', lender: word };
  if (word === 'pi') return { kind: word };
  if (word === 'usb') return { kind: 'usb', device: word };
  const isDevice = source.startsWith(join(systemRoot(), 'dev/')) && !source.startsWith('/dev/shm/');
  return isDevice ? { kind: 'usb', device: source } : { kind: 'video', file: source };
}

/** Takes the value of `--lights` or `[strip] port`. Throws a `UsageError` if that is nothing known. */
export function chooseLights(port: string): Parts['lights'] {
  if (port === 'terminal' || port === 'none') return port;
  if (wledAddress(port)) return 'wled';
  const typed = JSON.stringify(port);
  if (/^wled|:\/\//i.test(port)) {
    throw new UsageError(`Give WLED as wled://HOST or wled://HOST:PORT, such as wled://192.168.1.50, not ${typed}.`);
  }
  if (/^(auto|com\d+)$|\//i.test(port)) return 'arduino';
  throw new UsageError(
    `The lights must be auto, terminal, none, wled://HOST or a serial port such as /dev/ttyUSB0, not ${typed}.`,
  );
}

export function chooseParts(settings: Settings, camera: CameraChoice = chooseCamera(settings.camera.device)): Parts {
  const onScreen = camera.kind === 'virtual' || camera.kind === 'lent';
  // Beside the page's own panel, only the parts that somebody named are expected.
  const expects = (setting: string): boolean => !onScreen || settings.given.includes(setting);
  const buttons = expects('buttons.device') ? settings.buttons.device : 'none';
  const lights = expects('strip.port') ? chooseLights(settings.strip.port) : 'none';
  const buzzer = expects('buzzer.device') ? settings.buzzer.device : 'auto';
  return {
    camera,
    onScreen,
    buttons,
    lights,
    buzzer: buzzer === 'auto' ? BUZZER_WITH[lights] : buzzer,
    pairBy: buttons === 'none' && expects('buttons.device') ? 'code' : 'buttons',
  };
}
