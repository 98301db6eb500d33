import type { Command } from 'commander';
import type { TrayEvent } from '../ports/tray.ts';
import { printable } from '../text.ts';

interface Flags {
  readonly calibration?: string;
  readonly overlay?: string;
  readonly json?: boolean;
}

const REFUSALS = { cocked: 'a die is cocked', missing: 'a die is missing or stacked', extra: 'there is a third die' };

/** The fields for programs and the words for people; null for what is only of use to a table. */
function describe(event: TrayEvent): [fields: object, words: string] | null {
  switch (event.kind) {
    case 'throw':
      return [{ roll: event.dice.join('') }, `throw ${event.dice.join('')}`];
    case 'hold':
      return [{ kept: event.kept, thrown: event.thrown }, `hold: ${event.kept} stayed, ${event.thrown} was thrown`];
    case 'unsure':
      return [{ guess: event.guess.join('') }, `unsure: perhaps ${event.guess.join('')}`];
    case 'set-down':
      return [{ faces: event.dice.join('') }, `set down, not thrown: ${event.dice.join('')}`];
    case 'refused':
      return [{ why: event.why, reason: REFUSALS[event.why] }, `refused: ${REFUSALS[event.why]}`];
    case 'view':
      return [event.health, event.health.ok ? 'the view is good again' : event.health.problem];
    case 'calibration':
      return [{ step: event.step }, `calibration: ${event.step}`];
    default:
      return null;
  }
}

/** In degrees, clockwise from the right of the picture. */
function directionOf(event: TrayEvent): object {
  if (!('direction' in event && event.direction)) return {};
  const degrees = (radians: number): number => Math.round((radians * 180) / Math.PI);
  return { direction: (degrees(event.direction.angle) + 360) % 360, spread: degrees(event.direction.spread) };
}

async function run(file: string, flags: Flags): Promise<void> {
  const { replay } = await import('../app/replay.ts');
  await replay(file, flags, {
    note: (sentence) => console.error(printable(sentence)),
    seen(frame, events, ms): void {
      const t = Number((frame.at / 1000).toFixed(3));
      for (const event of events) {
        const [fields, words] = describe(event) ?? [];
        if (!fields) continue;
        const line = { event: event.kind, t, ...fields, ...directionOf(event), ms: Number(ms.toFixed(1)) };
        console.log(flags.json ? JSON.stringify(line) : `${t.toFixed(2).padStart(7)} s  ${words}`);
      }
    },
  });
}

export function register(program: Command): void {
  program
    .command('replay')
    .description("run a video through the table's throw detection")
    .argument('<video>', 'any video that ffmpeg reads, or the file from "That was misread"')
    .option(
      '--calibration <file>',
      'the calibration; by default the one that mexico record saved beside the video, or the one in the file',
    )
    .option('--overlay <file>', "also write an .mp4 with each die's track, state and chances drawn in")
    .option('--json', 'print one JSON object an event')
    .action(run);
}
