import { NO_BUTTONS, NO_BUZZER, NO_LIGHTS } from '../../hardware/drivers/absent.ts';
import { realClock } from '../../hardware/drivers/clock.ts';
import type { Tray } from '../../src/ports/tray.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/load.ts';
import { type TableParts, wireTable } from '../../src/table/wire.ts';

/** The real referee on the real clock, with the parts given and no others. Seat 1 leads. It is not started yet. */
export function realTimeTable(parts: Partial<TableParts> & Pick<TableParts, 'journal'>) {
  const { players, rules, strip, sound, voice, unannounced, page } = DEFAULT_SETTINGS;
  const { brightness } = strip;
  const absent = {
    buttons: NO_BUTTONS,
    lights: NO_LIGHTS,
    buzzer: NO_BUZZER,
    camera: { start() {}, stop: async () => {} },
  };
  return wireTable(
    { clock: realClock, tray: {} as Tray, ...absent, ...parts },
    {
      tonight: {
        players,
        first: 1,
        rules,
        names: [],
        muted: false,
        brightness,
        sound,
        voice,
        unannounced,
        language: page.language,
      },
      layout: strip,
      random: () => 0.5,
    },
  );
}
