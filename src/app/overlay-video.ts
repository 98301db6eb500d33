// Writes a replayed video again, with what the table thought of each die drawn in.
import { existsSync } from 'node:fs';
import { type Recorder, startRecorder } from '../../hardware/drivers/cameras/recorder.ts';
import { UsageError } from '../errors.ts';
import type { TrayEvent } from '../ports/tray.ts';
import { readOf } from '../tray/recent-throws.ts';
import type { Thought } from '../tray/throw-watcher.ts';
import { imageOf } from '../vision/images.ts';
import { toPicture } from '../vision/pixels.ts';
import type { Frame } from '../vision/types.ts';

export interface OverlayVideo {
  add(frame: Frame, thoughts: readonly Thought[], events: readonly TrayEvent[]): Promise<void>;
  finish(): Promise<void>;
}

const FPS = 30;
const COLOURS: Readonly<Record<Thought['state'], string>> = {
  resting: '#3ddc84',
  moving: '#59c3ff',
  'in-a-hand': '#ffb13d',
  'under-a-cup': '#e08cff',
  'out-of-sight': '#a0a0a0',
  litter: '#a0a0a0',
};

function wordsOf({ id, die, state, rolled, cupped }: Thought): string {
  const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
  const face = `shows ${die.value} ${percent(die.evidence.chances[die.value]!)}${die.flaw ? ` (${die.flaw})` : ''}`;
  const chances = rolled === undefined ? '' : `, rolled ${percent(rolled)}, cup ${percent(cupped ?? 0)}`;
  return `#${id} ${state.replaceAll('-', ' ')}: ${face}${chances}`;
}

function drawingOf({ width, height, at }: Frame, thoughts: readonly Thought[], said: string): Buffer {
  const size = Math.round(width / 42);
  const text = (words: string, x: number, y: number, colour: string): string =>
    `<rect x="${x - 3}" y="${y - size}" width="${0.58 * size * words.length + 10}" height="${1.25 * size}" opacity="0.8"/>` +
    `<text x="${x}" y="${y}" fill="${colour}">${words}</text>`;
  const dice = thoughts.map((thought, line) => {
    const { id, die, state } = thought;
    const [colour, points] = [COLOURS[state], die.corners.map(({ x, y }) => `${x},${y}`).join(' ')];
    const top = Math.min(...die.corners.map(({ y }) => y));
    const outline = `<polygon points="${points}" fill="none" stroke="${colour}" stroke-width="2"/>`;
    return (
      outline +
      text(`#${id}`, die.centre.x - size, top - size / 2, colour) +
      text(wordsOf(thought), 6, 1.25 * size * (line + 1), colour)
    );
  });
  const caption = text(`${(at / 1000).toFixed(2)} s  ${said}`, 6, height - size / 2, '#fff');
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="${size}">${dice.join('')}${caption}</svg>`,
  );
}

export function openOverlayVideo(file: string): OverlayVideo {
  if (existsSync(file)) throw new UsageError(`${file} is there already; give --overlay a new name.`);
  let recorder: Recorder | undefined;
  let said = '';
  return {
    async add(frame, thoughts, events): Promise<void> {
      for (const event of events) {
        const read = event.kind === 'set-down' ? `set down ${event.dice.join('')}` : readOf(event);
        if (read) said = `last said: ${read}, at ${(event.at / 1000).toFixed(2)} s`;
      }
      const drawn = imageOf(toPicture(frame)).composite([{ input: drawingOf(frame, thoughts, said) }]);
      const shown: Frame = { ...frame, format: 'rgb', data: await drawn.removeAlpha().raw().toBuffer() };
      recorder ??= startRecorder(file, shown, FPS);
      await recorder.add(shown);
    },
    async finish(): Promise<void> {
      await recorder?.finish();
    },
  };
}
