import { withFlags } from '../settings/flags.ts';
import type { Settings } from '../settings/load.ts';

/** The flags by which both `play` and `doctor` choose the table's parts. */
export interface DeviceFlags {
  readonly camera?: string;
  readonly buttons?: string;
  readonly lights?: string;
  readonly buzzer?: string;
  readonly voice?: boolean;
}

export function withDeviceFlags(settings: Settings, flags: DeviceFlags): Settings {
  return withFlags({ ...settings, voice: flags.voice ?? settings.voice }, flags, {
    camera: ['camera', 'device'],
    buttons: ['buttons', 'device'],
    lights: ['strip', 'port'],
    buzzer: ['buzzer', 'device'],
  });
}
