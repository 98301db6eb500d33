import { stripVTControlCharacters } from 'node:util';
import jsQR from 'jsqr';
import { expect, onTestFinished, test } from 'vitest';
import { Cleanup } from '../../src/app/cleanup.ts';
import { openPage } from '../../src/app/page.ts';
import { planPlay } from '../../src/cli/play-flags.ts';
import { settableClock } from '../../src/journal/wall-clock.ts';
import { scratch } from '../support/scratch.ts';
import { scriptedTable } from '../support/scripted-table.ts';

/** Gives what is printed as the page opens. */
async function open(port: number) {
  const data = scratch({ 'settings.toml': '' });
  const { table, stop } = scriptedTable(data);
  const cleanup = new Cleanup();
  cleanup.add(stop);
  onTestFinished(() => cleanup.run());
  const printed: string[] = [];
  const plan = planPlay({ config: `${data}/settings.toml`, data, port: String(port) });
  await openPage(
    {
      plan,
      table,
      data,
      reader: {},
      wallClock: settableClock(() => {}),
      screen: { print: (_, text) => printed.push(text) },
    },
    cleanup,
  );
  const announcement = printed.join('\n');
  return { announcement, url: /http:\S+/.exec(announcement)?.[0] ?? '' };
}

/** Each character is two modules, one above the other. */
function scan(lines: string[]) {
  const [scale, side] = [4, 200];
  const pixels = new Uint8ClampedArray(side * side * 4).map((_, index) => {
    const [x, y] = [(index >> 2) % side, (index >> 2) / side].map((at) => Math.floor(at / scale) - 4);
    const character = lines[Math.floor(y! / 2)]?.[x!];
    return character && (y! % 2 === 0 ? '█▀' : '█▄').includes(character) ? 0 : 255;
  });
  return jsQR(pixels, side, side)?.data;
}

test('the address is announced with a QR code of it', async () => {
  const { url, announcement } = await open(0);
  const [sentence, ...code] = stripVTControlCharacters(announcement).split('\n');
  expect(sentence).toContain(`${url} Only this machine`);
  // The last two lines are the lower margin, drawn in reverse, and a reset of the colours.
  expect(scan(code.slice(0, -2))).toBe(url);
});

test('a port that is taken is named, with what to do', async () => {
  const port = Number(new URL((await open(0)).url).port);
  expect((await open(port)).announcement).toBe(
    `Port ${port} is taken; pick another with --port, or any free one with --port 0. The table plays on without its page.`,
  );
});
