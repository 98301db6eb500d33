import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { simulatedClock } from '../../../../hardware/drivers/clock.ts';
import { keyboardButtons } from '../../../../hardware/drivers/terminal/keyboard.ts';
import { type Output, screenOn } from '../../../../hardware/drivers/terminal/screen.ts';
import { terminalLights } from '../../../../hardware/drivers/terminal/strip.ts';
import type { Pixel } from '../../../../src/ports/devices.ts';
import { feelEdge, feelHold, NO_FINGERS } from '../../../../src/referee/gestures.ts';

afterEach(() => vi.unstubAllEnvs());

async function type(bytes: string) {
  const modes: boolean[] = [];
  const input = Object.assign(new PassThrough(), { setRawMode: (raw: boolean) => modes.push(raw) as never });
  const meant: string[] = [];
  let fingers = NO_FINGERS;
  const buttons = keyboardButtons(input, simulatedClock(), () => meant.push('quit'));
  buttons.start({
    health() {},
    edge({ button, pressed, at }) {
      const held = feelHold(fingers, at);
      const felt = feelEdge(held.fingers, button, pressed, at);
      fingers = felt.fingers;
      const gesture = held.gesture ?? felt.gesture;
      if (gesture) meant.push('button' in gesture ? `${gesture.kind} ${gesture.button}` : gesture.kind);
    },
  });
  input.end(bytes);
  await setImmediate();
  await buttons.stop();
  return { meant, modes };
}

test('each key makes its gesture, in either case, and the terminal is put back', async () => {
  expect(await type('sR hume')).toEqual({
    meant: ['tap stop', 'tap reroll', 'tap stop', 'hold stop', 'hold reroll', 'both-tap', 'both-hold'],
    modes: [true, false],
  });
});

test('q and Ctrl-C quit; arrows, Home, other keys and the end of the input do nothing', async () => {
  expect((await type('\x1b[A\x1b[H\x1bOR\x13x\r\nq\x03')).meant).toEqual(['quit', 'quit']);
});

function strip(terminal: Partial<Output>) {
  const written: string[] = [];
  const output = { ...terminal, write: (text: string) => written.push(text) > 0 } as Output;
  const screen = screenOn(output);
  const groups = [
    { label: 'A:', pixels: [1, 0] },
    { label: 'B:', pixels: [2] },
  ];
  return { written, screen, output, lights: terminalLights(screen, () => [groups]) };
}

const [RED, DARK]: [Pixel, Pixel] = [
  [51, 0, 0],
  [0, 0, 0],
];

test('on a terminal the strip is redrawn in place, wrapped, below what is printed', () => {
  vi.stubEnv('TERM', 'xterm');
  const { written, screen, output, lights } = strip({ isTTY: true, columns: 6, hasColors: () => true });
  lights.show([RED, DARK, DARK]);
  screen.print(output, 'news');
  const picture = 'A:·\x1b[38;2;255;0;0m●\x1b[39m\nB:·\n';
  expect(written.join('')).toBe(`${picture}\x1b[2F\x1b[Jnews\n${picture}`);
});

test('in a pipe it is plain lines, and blinking does not repeat them', () => {
  const { written, lights } = strip({});
  for (const first of [RED, DARK, RED, DARK]) lights.show([first, DARK, RED]);
  expect(written).toEqual(['A:·● B:●\n', 'A:·· B:●\n']);
});
