import { writeFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import type { Calibrated } from '../../calibration/calibrate.ts';
import type { Step } from '../../calibration/steps.ts';
import { givenView } from '../app/calibration-files.ts';
import { openCameraAlone, runCamera } from '../app/run-camera.ts';
import { Fault, UsageError } from '../errors.ts';
import type { CalibrationRequest } from '../ports/tray.ts';
import { calibrationFile, dataFolder, loadSettings, type Settings } from '../settings/load.ts';
import type { Frame, View } from '../vision/types.ts';
import { Vision } from '../vision/vision.ts';
import { terminalPrompt } from './prompt.ts';

interface Flags {
  readonly images?: readonly string[];
  readonly out?: string;
  readonly camera?: string;
  readonly view?: View;
  readonly yes?: boolean;
  readonly data?: string;
  readonly config?: string;
  readonly json?: boolean;
}

async function fromImages(vision: Vision, files: readonly string[], view: View): Promise<Calibrated> {
  const { calibrate } = await import('../../calibration/calibrate.ts');
  const { loadImage } = await import('../vision/images.ts');
  const frames: Frame[] = [];
  // One at a time, since a large photograph takes much memory to decode.
  for (const file of files) frames.push(await loadImage(file));
  return calibrate(vision, frames[0]!, frames.slice(1), view);
}

function announce(step: CalibrationRequest, { json }: Flags): void {
  if (json) console.log(JSON.stringify({ event: 'step', ...step }));
  else if (step.step === 'empty-tray') console.log('Empty the tray, and keep your hands away.');
  else if (step.step === 'throw') {
    console.log(`Throw both dice (${step.done + 1} of ${step.needed}), and leave them until you are asked again.`);
  }
}

async function fromCamera(vision: Vision, settings: Settings, flags: Flags, view: View): Promise<Calibrated> {
  const { CalibrationSteps } = await import('../../calibration/steps.ts');
  const { camera, live } = await openCameraAlone('calibrate', settings, flags.camera);
  const steps = new CalibrationSteps({ vision, view, camera, trustDice: flags.yes === true || !live });
  const prompt = terminalPrompt('Nobody could confirm the roll; run this in a terminal, or add --yes.');
  let announced: Step | undefined;
  try {
    await runCamera(camera, async (frame) => {
      // The first frame only shows that the camera works, before anything is asked.
      if (announced) await steps.see(frame);
      const { step } = steps;
      if (step.step === 'done' || step.step === 'failed' || step.step === 'cancelled') return true;
      if (step !== announced) announce(step, flags);
      announced = step;
      if (step.step !== 'confirm') return false;
      steps.answer(await prompt.confirm(`Do the dice show ${step.dice.join(' and ')}?`));
      return true;
    });
  } finally {
    prompt.close();
  }
  if (steps.step.step === 'done') return steps.step.calibrated;
  if (steps.step.step === 'failed') throw new Fault(steps.step.texts);
  throw new Fault('The video ended too soon; it must show the empty tray and four throws.');
}

/** Shows what was found in the last throw. Nobody asked for a camera's frame to be kept, so its room is left out. */
async function saveOverlay(file: string, { profile, shots, quality }: Calibrated, flags: Flags): Promise<void> {
  const { diceAlone } = await import('../vision/images.ts');
  const { drawOverlay } = await import('../vision/overlay.ts');
  const { picture, dice } = shots.at(-1)!;
  const overlay = await drawOverlay(flags.images ? picture : diceAlone(picture, dice), {
    dice,
    outline: profile.survey.outline ?? [],
    marks: profile.sightings.map(({ centre }) => centre),
    caption: `${profile.dice}, ${Math.round(quality.pixelsPerDie)} pixels a die; the crosses mark where dice lay`,
  });
  await writeFile(file, overlay);
}

async function run(flags: Flags): Promise<void> {
  if (flags.images && flags.images.length < 2) {
    throw new UsageError(
      '--images takes a picture of the empty tray and then at least one throw; three or more are best.',
    );
  }
  const { requireReplaceable, saveProfile, viewIn } = await import('../../calibration/file.ts');
  const settings = loadSettings(flags.config);
  const file = flags.out ?? calibrationFile(dataFolder(settings, flags.data));
  requireReplaceable(file);
  const view = flags.view ?? givenView(settings) ?? viewIn(file) ?? 'below';
  const vision = new Vision();
  const making = flags.images ? fromImages(vision, flags.images, view) : fromCamera(vision, settings, flags, view);
  const calibrated = await making.finally(() => vision.close());
  saveProfile(file, calibrated.profile);
  const overlay = `${file.replace(/\.json$/i, '')}.overlay.png`;
  await saveOverlay(overlay, calibrated, flags);

  const { profile, quality } = calibrated;
  const advice = calibrated.advice.map(({ texts }) => texts.en);
  const { mirrored } = profile.lens;
  if (flags.json) {
    console.log(
      JSON.stringify({ event: 'calibrated', file, overlay, view, dice: profile.dice, mirrored, ...quality, advice }),
    );
    return;
  }
  console.log(
    `Calibrated for dice with ${profile.dice}, seen from ${view}${mirrored ? ' and mirrored' : ''}, and saved as ${file}.`,
  );
  console.log(advice.map((line) => `  ${line}`).join('\n'));
  console.log(
    `${overlay} shows what was found, ${flags.images ? 'on the whole of the last picture' : 'with nothing of the picture but the dice'}.`,
  );
}

export function register(program: Command): void {
  program
    .command('calibrate')
    .description('measure the table from the empty tray and a few throws')
    .option('--images <files...>', 'the empty tray, then the throws; without them the camera is used')
    .option('--out <file>', "where to save it; by default in the table's data folder")
    .option('--camera <source>', 'pi, usb, a device or a video')
    .addOption(
      new Option('--view <side>', 'where the camera is; by default as in the calibration before, or below').choices([
        'below',
        'above',
      ]),
    )
    .option('--yes', 'do not ask for one roll to be confirmed')
    .option('--data <folder>', "the table's data folder")
    .option('--config <file>', 'the settings file')
    .option('--json', 'print JSON objects')
    .action(run);
}
