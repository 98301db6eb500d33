import type { Buzzer, Lights, Pixel } from '../../../src/ports/devices.ts';
import type { Screen } from './screen.ts';

/** Pixels that belong together, by their places on the strip. */
export interface PixelGroup {
  readonly label: string;
  readonly pixels: readonly number[];
  /** The first pixel is a marker, and is drawn so as not to be counted with the rest. */
  readonly marked?: boolean;
}

/** Off a terminal each picture is a new line, so one that only blinks is not printed over and over. */
const REMEMBERED = 32;

/** The bell has one tone, so it rings only for a tune this long. */
const BELL_MS = 400;

function dot(pixel: Pixel | undefined, marker: boolean, coloured: boolean): string {
  const peak = Math.max(...(pixel ?? [0]));
  if (!pixel || peak === 0) return marker ? ' ' : '·';
  const shape = marker ? '>' : '●';
  // The strip's brightness is for a dim room, and would be hard to see here.
  return coloured
    ? `\x1b[38;2;${pixel.map((level) => Math.round((level * 255) / peak)).join(';')}m${shape}\x1b[39m`
    : shape;
}

function drawRow(row: readonly PixelGroup[], pixels: readonly Pixel[], columns: number, coloured: boolean): string[] {
  const lines: string[][] = [];
  let room = 0;
  for (const group of row) {
    const width = group.label.length + group.pixels.length + 1;
    if (width > room) {
      lines.push([]);
      room = columns;
    }
    room -= width;
    const dots = group.pixels.map((index, place) => dot(pixels[index], place === 0 && Boolean(group.marked), coloured));
    lines.at(-1)!.push(group.label + dots.join(''));
  }
  return lines.map((groups) => groups.join(' '));
}

/** `rows` says how to group the pixels, and is asked for each frame. */
export function terminalLights(screen: Screen, rows: () => readonly (readonly PixelGroup[])[]): Lights {
  const { output } = screen;
  const live = Boolean(output.isTTY) && process.env.TERM !== 'dumb';
  let printed: string[] = [];

  return {
    start: (health) => health({ ok: true }),
    show(pixels): void {
      if (live) {
        const coloured = output.hasColors?.() ?? false;
        screen.setFooter(rows().flatMap((row) => drawRow(row, pixels, output.columns || 80, coloured)));
        return;
      }
      const line = drawRow(rows().flat(), pixels, Number.POSITIVE_INFINITY, false).join('');
      if (printed.includes(line)) return;
      printed = [...printed, line].slice(-REMEMBERED);
      screen.print(output, line);
    },
    // The last picture stays, as the record of how things stood.
    stop: async () => {},
  };
}

export function terminalBuzzer({ output }: Screen): Buzzer {
  return {
    start: (health) => health({ ok: true }),
    play(notes): void {
      if (output.isTTY && notes.reduce((total, { ms }) => total + ms, 0) >= BELL_MS) output.write('\x07');
    },
    stop: async () => {},
  };
}
