import { constants } from 'node:os';
import type { Command } from 'commander';
import { chooseCalibration } from '../app/calibration-files.ts';
import type { DeviceChecks } from '../app/checks/devices.ts';
import type { Finding } from '../app/checks/finding.ts';
import { requireFreeDevices } from '../app/device-locks.ts';
import { chooseCamera, chooseParts } from '../app/parts.ts';
import { dataFolder, loadSettings } from '../settings/load.ts';
import { printable } from '../text.ts';
import { type DeviceFlags, withDeviceFlags } from './device-flags.ts';

interface Flags extends DeviceFlags {
  readonly interactive?: boolean;
  readonly calibration?: string;
  readonly data?: string;
  readonly config?: string;
  readonly json?: boolean;
}

type Findings = Record<'camera' | 'buttons' | 'lights' | 'buzzer' | 'calibration' | 'storage', Finding> & {
  voice?: Finding;
  speed?: Finding;
};

async function examine(devices: DeviceChecks, folder: string, calibrationPath: string): Promise<Findings> {
  const { checkStorage } = await import('../app/checks/storage.ts');
  const { checkCalibration } = await import('../app/checks/calibration.ts');
  const [camera, buttons, outputs, calibration, voice] = await Promise.all([
    devices.checkCamera(),
    devices.checkButtons(),
    devices.checkOutputs(),
    checkCalibration(calibrationPath, devices.parts.camera, devices.settings),
    devices.settings.voice ? devices.checkVoice() : undefined,
  ]);
  // Alone, since the other checks would slow it.
  const speed = camera.ok && (await (await import('../app/checks/speed.ts')).checkSpeed(devices, calibrationPath));
  const storage = checkStorage(folder);
  return { camera, buttons, ...outputs, calibration, storage, ...(voice && { voice }), ...(speed && { speed }) };
}

/** Tries, with the prompt, each real part that has passed so far. */
async function walkThrough(devices: DeviceChecks, before: Findings, calibrationPath: string): Promise<Findings> {
  const { tryButtons, tryBuzzer, tryLights, tryThrow, tryVoice } = await import('./doctor-interactive.ts');
  const prompt = (await import('./prompt.ts')).terminalPrompt(
    'The walk-through needs answers; run it in a terminal, or without --interactive.',
  );
  const { settings, parts, lights, buzzer, voice, camera } = devices;
  const after = { ...before };
  try {
    if (lights && before.lights.ok) after.lights = await tryLights(prompt, lights, settings.strip);
    if (buzzer && before.buzzer.ok) after.buzzer = await tryBuzzer(prompt, buzzer, parts.buzzer);
    if (voice && before.voice?.ok) after.voice = await tryVoice(prompt, voice);
    if (parts.buttons === 'gpio' && before.buttons.ok) after.buttons = await tryButtons(prompt, devices);
    if (camera && before.camera.ok && before.calibration.ok)
      after.calibration = await tryThrow(prompt, devices, calibrationPath);
  } finally {
    prompt.close();
  }
  return after;
}

function describe(part: string, finding: Finding): string {
  const lines = finding.ok ? [`ok     ${finding.note ?? ''}`] : [`FAULT  ${finding.problem}`, `       ${finding.fix}`];
  return lines.map((line, i) => `${(i === 0 ? part : '').padEnd(13)}${printable(line)}`.trimEnd()).join('\n');
}

/** Without the translations, which are for the page. */
function asJson(part: string, finding: Finding): string {
  return JSON.stringify({ part, ...finding }, ['part', 'ok', 'problem', 'fix', 'note', 'fps', 'lookMs']);
}

async function run(flags: Flags): Promise<void> {
  const settings = withDeviceFlags(loadSettings(flags.config), flags);
  const folder = dataFolder(settings, flags.data);
  const camera = chooseCamera(settings.camera.device);
  const parts = chooseParts(settings, camera);
  const calibrationPath = chooseCalibration(camera, settings, folder, flags.calibration).file;
  if (flags.interactive) await requireFreeDevices('doctor --interactive', ['camera', 'buttons', 'lights', 'buzzer']);

  const devices = new (await import('../app/checks/devices.ts')).DeviceChecks({ parts, settings });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => devices.close().then(() => process.exit(128 + constants.signals[signal])));
  }
  try {
    let findings = await examine(devices, folder, calibrationPath);
    if (flags.interactive) findings = await walkThrough(devices, findings, calibrationPath);
    for (const [part, finding] of Object.entries(findings)) {
      console.log(flags.json ? asJson(part, finding) : describe(part, finding));
      if (!finding.ok) process.exitCode = 1;
    }
    if (!flags.json && !flags.interactive && (devices.lights || devices.buzzer || devices.voice)) {
      console.log('\nTo see the strip and hear the sounds themselves, add --interactive.');
    }
  } finally {
    await devices.close();
  }
}

export function register(program: Command): void {
  program
    .command('doctor')
    .description('check each part of the table and its speed, and say how to mend those that fail')
    .option('-i, --interactive', 'also chase the pixels, check their colours, beep, and ask for presses and a throw')
    .option('--camera <source>', "pi, usb, phone, browser, a USB camera's path or a video file")
    .option('--buttons <kind>', 'gpio, keyboard or none')
    .option('--lights <port>', "auto, the Arduino's serial port, wled://HOST[:PORT], terminal or none")
    .option('--buzzer <kind>', 'auto, arduino, speaker, terminal or none')
    .option('--voice', 'also check espeak-ng and the speaker')
    .option('--calibration <file>', 'the calibration to check (default: the one in the data folder)')
    .option('--data <folder>', 'where games and the calibration are kept')
    .option('--config <file>', 'the settings file')
    .option('--json', 'print a line of JSON for each part')
    .action(run);
}
