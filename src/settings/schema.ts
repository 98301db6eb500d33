// Every setting once: its default, what it may be, and the comment that explains it in the file.
import { COLOUR_ORDERS, MAX_PIXELS } from '../../firmware-bridge/wiring.ts';
import { isBrokerUrl, isTableName } from '../mqtt/topics.ts';
import { LANGUAGE_CHOICES, SOUNDS, UNANNOUNCED } from '../referee/choices.ts';
import { checkFirst, DEFAULT_RULES, MAX_PLAYERS, MIN_PLAYERS } from '../rules/house-rules.ts';
import type { First, Rules } from '../rules/types.ts';
import { choice, custom, number, type Setting, secret, text, toggle, withAdvice } from './setting.ts';

const first = custom<First>(
  'lot',
  `a seat from 1 to ${MAX_PLAYERS}, lot or highest`,
  'Who leads the first round.',
  (typed) => {
    const checked = checkFirst(typed, MAX_PLAYERS);
    return checked.ok ? checked.value : undefined;
  },
);

const mainsHz = custom<50 | 60>(50, '50 or 60', 'The mains frequency, so that room lights do not flicker.', (typed) =>
  ([50, 60] as const).find((hz) => String(hz) === String(typed).trim()),
);

const hostNames = custom<readonly string[]>(
  [],
  'a list of names, such as ["table.lan"]',
  "Names by which phones reach the table, beside its addresses and the machine's own name.",
  (typed) => {
    const names = [typed].flat();
    return names.every((name) => typeof name === 'string') ? names.map((name) => name.trim().toLowerCase()) : undefined;
  },
);

const brokerUrl = secret(
  custom(
    '',
    'an address such as mqtt://192.168.1.5, or mqtts://broker.lan:8883 for TLS',
    'The MQTT broker. Empty connects to nothing.',
    (typed) =>
      typeof typed === 'string' && (typed.trim() === '' || isBrokerUrl(typed.trim())) ? typed.trim() : undefined,
  ),
);

const tableName = custom(
  'table',
  'up to 40 letters, digits, dashes, underscores and spaces',
  "This table's name in its topics. It begins with a letter or a digit, and each table needs its own.",
  (typed) => {
    const name = ['string', 'number'].includes(typeof typed) ? String(typed).trim().normalize('NFKC') : '';
    return isTableName(name) ? name : undefined;
  },
);

// Not trimmed, and not taken from a number, whose leading zeros would be lost.
const password = secret(
  custom('', 'text in quotes', "That user's password. It is never printed, served or backed up.", (typed) =>
    typeof typed === 'string' ? typed : undefined,
  ),
);

/** The settings before the first heading. */
export const GENERAL = {
  version: number(1, 1, 1, 'The format of this file.'),
  players: number(4, MIN_PLAYERS, MAX_PLAYERS, 'The number of players offered at first.'),
  first,
  unannounced: choice(
    UNANNOUNCED,
    'A throw with no press before it: presume what people usually do, ask whose it is, or take it as a reroll.',
  ),
  seeWhoThrows: toggle(true, 'Whether a table that presumes heeds the side that each throw comes from.'),
  sound: choice(SOUNDS, 'key plays only mexico, loss, out and win.'),
  voice: toggle(false, "Whether the table calls the game through this machine's speaker. It needs espeak-ng."),
  data: text(
    '',
    'a folder',
    'Where games and the calibration are kept. Empty means ~/.local/share/mexico. --data and MEXICO_DATA win over it.',
  ),
  evidenceMb: number(50, 0, 2000, 'Disk space for pictures of the dice; the oldest go first. 0 keeps none.'),
};

export const SECTIONS = {
  camera: {
    device: text('pi', "pi, usb, phone, browser, a USB camera's path or a video file", 'Which camera.', [
      'pi',
      'usb',
      'phone',
      'browser',
    ]),
    view: choice(['below', 'above'], 'Where the camera is, for the next calibration: under the glass, or over a tray.'),
    width: number(
      640,
      320,
      3840,
      'The frame width, an even number of pixels. Calibrate again after changing the frame.',
    ),
    height: number(480, 240, 2160, 'The frame height, an even number of pixels.'),
    fps: number(30, 10, 60, 'Frames a second. A Pi camera is held to what it can give without cropping its view.'),
    mainsHz,
    exposure: number(50, 0, 100, 'From dark to bright, until a calibration has settled it.'),
    focus: number(40, 0, 100, 'From far to near (40 is 25 cm), until a calibration has settled it.'),
  },
  buttons: {
    device: choice(['gpio', 'keyboard', 'none'], 'Which buttons. With none, a phone is paired by a code.'),
    stopPin: number(17, 2, 27, 'The BCM number of the Stop button.'),
    rerollPin: number(27, 2, 27, 'The BCM number of the Reroll button.'),
    debounceMs: number(10, 1, 100, 'How long a contact must stay put to count.'),
    driver: choice(['auto', 'onoff', 'gpiomon'], 'auto uses gpiomon where the kernel has no sysfs GPIO.'),
    chip: text('', 'a label', "The GPIO chip's label. Empty finds the Pi's own."),
  },
  strip: {
    port: text(
      'auto',
      'auto, a serial port, wled://HOST[:PORT], terminal or none',
      'What drives the strip. auto finds the Arduino.',
      ['auto', 'terminal', 'none'],
    ),
    pixels: withAdvice(
      number(
        72,
        1,
        MAX_PIXELS,
        'The pixels in use, not the length of the reel. It needs at least 16 + 8 × (life-pixels + 1).',
      ),
      'Give the number of pixels that are in use round the tray, not the length of the reel; the rest stay dark.',
    ),
    lifePixels: number(
      6,
      3,
      12,
      'The pixels that each of 8 seats has for its lives. Fewer seats take more if they need them, and more seats share them.',
    ),
    rollAt: number(
      0,
      0,
      MAX_PIXELS - 1,
      'The pixel, from 0, at which the 16 that show the roll begin. The strip is a ring, and seat 1 follows them.',
    ),
    reversed: toggle(false, 'true if the strip runs anticlockwise, seen from above.'),
    colourOrder: choice(
      COLOUR_ORDERS.map((order) => order.toUpperCase()),
      'The order in which the strip takes its colours. mexico doctor --interactive helps to find it.',
    ),
    brightness: number(40, 1, 100, 'In per cent.'),
    currentBudgetMa: number(
      1500,
      100,
      10_000,
      'The most that the strip may draw, in milliamps. A frame that would draw more is dimmed.',
    ),
  },
  buzzer: {
    device: choice(
      ['auto', 'arduino', 'speaker', 'terminal', 'none'],
      'What plays the tones. auto follows the lights, and is none with WLED.',
    ),
    speaker: text(
      '',
      'an ALSA device, as aplay -L lists them',
      "The speaker for the tones and the voice. Empty is the system's own.",
    ),
  },
  page: {
    enabled: toggle(true, 'Whether the table serves its page.'),
    host: text(
      '127.0.0.1',
      'an address',
      'Where the page listens. 0.0.0.0 lets phones on the network in. --virtual ignores it.',
    ),
    port: number(8021, 0, 65_535, '0 picks a free port.'),
    hostNames,
    language: choice(
      LANGUAGE_CHOICES,
      "Of the page and the voice. auto follows each phone's own language, and speaks English.",
    ),
    coach: toggle(false, 'Whether the page starts with the coach shown.'),
  },
  hotspot: {
    enabled: toggle(
      true,
      'Whether the installed table offers its own Wi-Fi when no known network is in reach. Run sudo mexico install after changing it.',
    ),
  },
  mqtt: {
    url: brokerUrl,
    name: tableName,
    user: text('', 'a name', 'The user that the broker knows the table by.'),
    password,
    caFile: text(
      '',
      'a PEM file',
      'For TLS with a broker whose certificate is your own: the authority that signed it. Empty trusts those that the system does.',
    ),
  },
};

type Values<Group> = { readonly [Key in keyof Group]: Group[Key] extends Setting<infer Value> ? Value : never };

export type Settings = Values<typeof GENERAL> & {
  readonly [Name in keyof typeof SECTIONS]: Values<(typeof SECTIONS)[Name]>;
} & {
  readonly rules: Rules;
  /** The names of those that a file or a flag set, such as `camera.view`, even if it was to their default. */
  readonly given: readonly string[];
};

export type Group = Readonly<Record<string, Setting<unknown>>>;

function initials(group: Group): Record<string, unknown> {
  return Object.fromEntries(Object.entries(group).map(([key, { initial }]) => [key, initial]));
}

export const DEFAULT_SETTINGS = {
  ...initials(GENERAL),
  ...Object.fromEntries(Object.entries(SECTIONS).map(([name, group]) => [name, initials(group)])),
  rules: DEFAULT_RULES,
  given: [] as readonly string[],
} as Settings;

/** Where a phone that is the camera connects. The port in between is the board's. */
export function phonePortBeside(pagePort: number): number {
  return pagePort && pagePort + 2;
}

/** Such as `buttons.stop-pin`. Those before the first heading have '' for theirs. */
export function settingName(heading: string, key: string): string {
  return heading ? `${heading}.${fileKey(key)}` : fileKey(key);
}

/** A key as the file spells it: `stopPin` is `stop-pin`. */
export function fileKey(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
