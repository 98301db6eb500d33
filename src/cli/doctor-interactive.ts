// The checks that need a maker's eyes, ears and fingers.
import { ARDUINO_PINS } from '../../firmware-bridge/wiring.ts';
import type { DeviceChecks } from '../app/checks/devices.ts';
import { type Finding, failed } from '../app/checks/finding.ts';
import { chooseLights, type Parts } from '../app/parts.ts';
import type { ButtonName, Buzzer, Lights, Pixel, Voice } from '../ports/devices.ts';
import type { TrayEvent } from '../ports/tray.ts';
import type { Settings } from '../settings/load.ts';
import type { Prompt } from './prompt.ts';

const CHASE_STEP_MS = 50;
const PATIENCE_MS = 30_000;
const LEVEL = 60;
const DARK: Pixel = [0, 0, 0];
const WHITE: Pixel = [LEVEL, LEVEL, LEVEL];
const COLOURS = ['red', 'green', 'blue'] as const;
const BEEPS = [2000, 0, 2500, 0, 3000].map((hz) => ({ hz, ms: 120 }));
const SPEAKER_ADVICE = 'Turn it up with `alsamixer`, or set `speaker` under [buzzer] to its name in `aplay -L`.';
const THROW_ADVICE = {
  below: {
    unread: 'Clean the glass, check that its lamps are on, and run `mexico calibrate`.',
    misread: 'Use dice whose opposite faces add up to 7, and run `mexico calibrate`.',
  },
  above: {
    unread: 'Check that the camera sees the whole tray in even light, and run `mexico calibrate --view above`.',
    misread: 'Point the camera straight down, keep glare off the dice, and run `mexico calibrate --view above`.',
  },
};

/** Repeats something for as long as the maker takes to answer. */
async function meanwhile<Answer>(ms: number, act: (step: number) => void, ask: () => Promise<Answer>): Promise<Answer> {
  let step = 0;
  act(step);
  const timer = setInterval(() => act(++step), ms);
  try {
    return await ask();
  } finally {
    clearInterval(timer);
  }
}

/** Null if nothing comes in time. */
function waitFor<Result>(listen: (found: (result: Result) => void) => void): Promise<Result | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, null);
    listen((result) => {
      clearTimeout(timer);
      resolve(result);
    });
  });
}

function isWled(strip: Settings['strip']): boolean {
  return chooseLights(strip.port) === 'wled';
}

async function watchTheChase(prompt: Prompt, strip: Settings['strip']): Promise<Finding | undefined> {
  const { pixels, reversed } = strip;
  if (!(await prompt.confirm('Is one white light running along the strip?'))) {
    if (isWled(strip)) {
      return failed(
        'The strip does not show what is sent to WLED.',
        'Check the address, that WLED is switched on, and that "Receive UDP realtime" is ticked under its Sync Interfaces.',
      );
    }
    return failed(
      'The strip does not show what the Arduino sends.',
      `Check its 5 V supply and fuse, the ground shared with the Arduino, and that D${ARDUINO_PINS.strip} goes to its DIN end.`,
    );
  }
  if (!(await prompt.confirm('Does it reach the very last pixel before it starts again?'))) {
    return failed(
      `The light does not run to the end of the strip, which is set to ${pixels} pixels.`,
      'Count them and set `pixels` under [strip]; if it stops short of that, the joint or the pixel there is broken.',
    );
  }
  const clockwise = await prompt.confirm('Does it run clockwise, seen from above?');
  if (clockwise !== reversed) return undefined;
  return failed('The seats would go round the wrong way.', `Set \`reversed = ${!reversed}\` under [strip].`);
}

async function findColourOrder(prompt: Prompt, lights: Lights, strip: Settings['strip']): Promise<Finding> {
  // The colour that the maker sees is the one that the strip expects where the sent colour now stands.
  const order = ['', '', ''];
  const sentOrder = isWled(strip) ? 'RGB' : strip.colourOrder;
  for (const sent of COLOURS) {
    const level = (colour: string): number => (colour === sent ? LEVEL : 0);
    lights.show(new Array<Pixel>(strip.pixels).fill([level('red'), level('green'), level('blue')]));
    const seen = await prompt.choose('Which colour is the strip now?', [...COLOURS, 'mixed']);
    order[sentOrder.indexOf(sent[0]!.toUpperCase())] = seen[0]!.toUpperCase();
  }
  if (order.join('') === sentOrder) return { ok: true, note: 'Its length, direction and colours are right.' };
  if (order.toSorted().join('') !== 'BGR') {
    return failed('The strip does not show three plain colours.', 'Use a WS2812 strip: RGBW ones are not supported.');
  }
  return failed(
    'The strip takes its colours in another order.',
    isWled(strip)
      ? 'Change "Color Order" under LED Preferences in WLED, until its own red shows as red.'
      : `Set \`colour-order = "${order.join('')}"\` under [strip].`,
  );
}

export async function tryLights(prompt: Prompt, lights: Lights, strip: Settings['strip']): Promise<Finding> {
  const chase = (step: number): void =>
    lights.show(Array.from({ length: strip.pixels }, (_, pixel) => (pixel === step % strip.pixels ? WHITE : DARK)));
  const fault = await meanwhile(CHASE_STEP_MS, chase, () => watchTheChase(prompt, strip));
  const finding = fault ?? (await findColourOrder(prompt, lights, strip));
  lights.show([]);
  return finding;
}

export async function tryBuzzer(prompt: Prompt, buzzer: Buzzer, kind: Parts['buzzer']): Promise<Finding> {
  const heard = await meanwhile(
    2000,
    () => buzzer.play(BEEPS),
    () => prompt.confirm('Do you hear three rising beeps?'),
  );
  buzzer.play([]);
  if (heard) return { ok: true, note: 'It was heard.' };
  if (kind === 'speaker') return failed('The speaker does not play the notes.', SPEAKER_ADVICE);
  return failed(
    'The buzzer does not play its notes.',
    `Wire a passive piezo between D${ARDUINO_PINS.buzzer} and ground; an active buzzer has only one pitch.`,
  );
}

export async function tryVoice(prompt: Prompt, voice: Voice): Promise<Finding> {
  const heard = await meanwhile(
    3000,
    () => void voice.say('Mexico!', 'en'),
    () => prompt.confirm('Do you hear a voice say "Mexico"?'),
  );
  voice.silence();
  return heard ? { ok: true, note: 'It was heard.' } : failed('The voice is not heard.', SPEAKER_ADVICE);
}

export async function tryButtons(prompt: Prompt, devices: DeviceChecks): Promise<Finding> {
  const { stopPin, rerollPin } = devices.settings.buttons;
  for (const [button, label, pin] of [
    ['stop', 'Stop', stopPin],
    ['reroll', 'Reroll', rerollPin],
  ] as const) {
    prompt.tell(`Press and release the ${label} button.`);
    const tapped = await waitFor<ButtonName>((found) => {
      devices.onEdge = (edge) => edge.pressed || found(edge.button);
    });
    if (!tapped) return failed(`No press of ${label} arrived.`, `Wire it between GPIO ${pin} and ground.`);
    if (tapped !== button) {
      return failed(
        'Stop and Reroll are swapped.',
        `Set \`stop-pin = ${rerollPin}\` and \`reroll-pin = ${stopPin}\` under [buttons].`,
      );
    }
  }
  return { ok: true, note: 'Both were pressed.' };
}

export async function tryThrow(prompt: Prompt, devices: DeviceChecks, calibrationFile: string): Promise<Finding> {
  const { openTray } = await import('../app/tray.ts');
  const { loadCalibration } = await import('../app/calibration-files.ts');
  const tray = await openTray({ ...loadCalibration({ file: calibrationFile }), camera: devices.camera });
  const advice = THROW_ADVICE[tray.seenFrom()];
  prompt.tell('Pick the dice up, and throw them.');
  const landed = await waitFor<TrayEvent>((found) => {
    devices.onFrame = async (frame) => {
      for (const event of await tray.see(frame)) {
        if (event.kind === 'throw' || event.kind === 'unsure' || (event.kind === 'view' && !event.health.ok))
          found(event);
        else if (['refused', 'hold', 'set-down'].includes(event.kind))
          prompt.tell('That was no clean throw; throw both again.');
      }
    };
  });
  devices.onFrame = async () => {};
  await tray.close();

  if (landed?.kind === 'view') return landed.health;
  if (landed?.kind !== 'throw')
    return failed(landed ? 'The dice could not be read.' : 'No throw was seen.', advice.unread);
  const dice = landed.dice.join(' and ');
  if (await prompt.confirm(`Do the dice show ${dice}?`)) return { ok: true, note: `It read ${dice}, rightly.` };
  return failed(`The dice were misread as ${dice}.`, advice.misread);
}
