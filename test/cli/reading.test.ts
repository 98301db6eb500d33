// read, calibrate, replay and record, as a maker runs them.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { mexico, ROOT, scratch } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';

const fixture = (name, build = 'clear-dim') => join(ROOT, 'test/fixtures', build, name);
const setupOf = (build) => ['0-empty', '1', '2', '3'].map((n) => fixture(`setup-${n}.jpg`, build));
const folder = scratch();
const calibration = join(folder, 'table.json');
const read = (files, ...flags) => mexico(['read', ...files, '--calibration', calibration, '--json', ...flags]);
const COIN_AND_66 = fixture('27.jpg');

async function saved(name, image) {
  await image.toFile(join(folder, name));
  return join(folder, name);
}

let calibrating;
beforeAll(() => {
  calibrating = mexico(['calibrate', '--images', ...setupOf('clear-dim'), '--out', calibration]);
});

describe('mexico calibrate', () => {
  it('reports on the view in plain words, and saves an overlay', () => {
    expect(calibrating.status).toBe(0);
    expect(calibrating.stdout).toMatch(/pip is about \d+ pixels.*Focus: sharp.*Glare: none.*all four edges/s);
    expect(existsSync(join(folder, 'table.overlay.png'))).toBe(true);
  });

  it('leaves the old calibration alone when it fails', () => {
    const before = readFileSync(calibration);
    const run = mexico(['calibrate', '--images', COIN_AND_66, COIN_AND_66, '--out', calibration]);
    expect([run.status, run.stderr]).toEqual([1, expect.stringContaining('empty tray first')]);
    expect(mexico(['calibrate', '--images', COIN_AND_66, '--out', calibration]).status).toBe(2);
    expect(readFileSync(calibration)).toEqual(before);
  });
});

describe('mexico read', () => {
  it('gives the roll, or the reason for none, and draws why', async () => {
    const files = ['21.jpg', '27.jpg', '35.jpg', '41.jpg', 'setup-0-empty.jpg'].map((name) => fixture(name));
    const { lines } = read(files, '--overlay', join(folder, 'why'));
    expect(lines.map(({ roll }) => roll)).toEqual(['11', '66', null, null, null]);
    expect(lines[0]).toMatchObject({ file: files[0], faces: [6, 6], sure: true, ms: expect.any(Number) });
    expect(lines[2].reason).toContain('cocked');
    expect(await sharp(lines[2].overlay).metadata()).toMatchObject({ format: 'png', width: 960 });
  });

  it('reads with no calibration from either side, and says which it assumed', () => {
    expect(mexico(['read', fixture('setup-1.jpg')]).stdout).toMatch(
      /: 41 .*assuming a view from below; add --view above/,
    );
    const above = mexico(['read', fixture('setup-1.jpg'), '--view', 'above', '--json']);
    expect(above.lines).toMatchObject([{ roll: '63', view: 'above' }]);
  });

  it('takes the view from the calibration, as does the next calibration', () => {
    const out = join(folder, 'above.json');
    const calibrate = (...flags) =>
      mexico(['calibrate', '--images', ...setupOf('clear-dim').slice(0, 2), '--out', out, ...flags]);
    calibrate('--view', 'above');
    const made = calibrate('--json');
    const { lines } = mexico(['read', fixture('setup-1.jpg'), '--calibration', out, '--json']);
    expect([made.lines[0].view, lines[0].view, lines[0].roll]).toEqual(['above', 'above', '63']);
  });

  it('reads numeral dice', () => {
    const out = join(folder, 'numerals.json');
    expect(mexico(['calibrate', '--images', ...setupOf('numerals'), '--out', out, '--json']).lines[0].dice).toBe(
      'numerals',
    );
    expect(mexico(['read', fixture('21.jpg', 'numerals'), '--calibration', out, '--json']).lines[0].roll).toBe('11');
  });

  it('reads the same in every kind of JPEG and PNG', async () => {
    const original = () => sharp(COIN_AND_66);
    const files = await Promise.all([
      saved('progressive.jpg', original().jpeg({ progressive: true })),
      saved('grey.jpg', original().toColourspace('b-w')),
      saved('cmyk.jpg', original().toColourspace('cmyk')),
      saved('turned.jpg', original().rotate(270).withMetadata({ orientation: 6 })),
      saved('alpha.png', original().ensureAlpha()),
      saved('deep.png', original().toColourspace('rgb16')),
      saved('deep-grey.png', original().toColourspace('grey16').ensureAlpha()),
      saved('palette.png', original().png({ palette: true, effort: 1 })),
      saved('large.jpg', original().rotate(270).resize(3000, 4000).withMetadata({ orientation: 6 })),
    ]);
    const { lines } = read(files);
    expect(lines.map(({ roll }) => roll)).toEqual(files.map(() => '66'));
    const leftmost = ({ dice }) => dice.toSorted((a, b) => a.x - b.x)[0];
    const [small, large] = [leftmost(lines[0]), leftmost(lines.at(-1))];
    for (const axis of ['x', 'y']) expect(Math.abs(large[axis] / 6.25 - small[axis])).toBeLessThan(3);
  });

  it('gives an error line for each bad file, and reads the rest', async () => {
    const written = (name, bytes) => {
      writeFileSync(join(folder, name), bytes);
      return join(folder, name);
    };
    const vast = await sharp(COIN_AND_66).resize(8, 8).png().toBuffer();
    vast.writeUInt32BE(20_000, 16);
    vast.writeUInt32BE(20_000, 20);
    vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
    const progressive = await sharp(COIN_AND_66).jpeg({ progressive: true }).toBuffer();
    const sizeAt = progressive.indexOf(Buffer.from([0xff, 0xc2])) + 5;
    for (const side of [0, 2]) progressive.writeUInt16BE(15_000, sizeAt + side);
    const bad = [
      [join(folder, 'absent.jpg'), 'does not exist'],
      [folder, 'is a folder'],
      [written('empty.jpg', ''), 'is empty'],
      [written('text.jpg', 'Mexico!'), 'not a readable image'],
      [written('half.jpg', readFileSync(COIN_AND_66).subarray(0, 9000)), 'cut off'],
      [join(ROOT, 'test/fixtures/plain.heic'), 'is a HEIC photo'],
      [written('vast.png', vast), '250 megapixels'],
      [written('progressive-225.jpg', progressive), '100 megapixels for a progressive file'],
      [await saved('wide.jpg', sharp(COIN_AND_66).resize(640, 360)), 'another shape'],
    ];
    const { status, lines, stderr } = read([...bad.map(([file]) => file), COIN_AND_66]);
    expect(lines.map(({ error }) => error)).toEqual([
      ...bad.map(([, cause]) => expect.stringContaining(cause)),
      undefined,
    ]);
    expect([status, lines.at(-1).roll, stderr.trim().split('\n').length]).toEqual([1, '66', bad.length]);
  });

  it('finds no dice in a dot or a thread of a picture, and draws its overlay', async () => {
    const sized = ([width, height]) => saved(`${width}-${height}.png`, sharp(COIN_AND_66).resize(width, height));
    // biome-ignore format: a list of sizes
    const files = await Promise.all([[1, 1], [2, 9000], [9000, 2]].map(sized));
    const run = mexico(['read', ...files, '--overlay', join(folder, 'thin'), '--json']);
    expect([run.status, run.lines.map(({ faces, overlay }) => [faces, existsSync(overlay)])]).toEqual([
      0,
      files.map(() => [[], true]),
    ]);
  });
});

describe.skipIf(lacks('ffmpeg'))('mexico replay and record', () => {
  const clip = fixture('two-throws.mp4');

  it('gives each throw soon after the dice rest, on the clock of the video', () => {
    const { lines } = mexico(['replay', clip, '--calibration', calibration, '--json']);
    expect(lines.map(({ event, roll }) => [event, roll])).toEqual([
      ['throw', '54'],
      ['throw', '66'],
    ]);
    for (const [n, restsAt] of [1.133, 3.9].entries()) {
      expect(lines[n].t).toBeGreaterThanOrEqual(restsAt);
      expect(lines[n].t).toBeLessThan(restsAt + 0.2);
    }
  });

  it('draws what it thought into a video, which it never overwrites, and gives each throw its direction', () => {
    const [short, out] = [join(folder, 'short.mp4'), join(folder, 'overlay.mp4')];
    execFileSync('ffmpeg', ['-v', 'error', '-t', '1.5', '-i', clip, '-c', 'copy', short]);
    const replay = () => mexico(['replay', short, '--calibration', calibration, '--overlay', out, '--json']);
    expect(replay().lines).toMatchObject([{ roll: '54', direction: expect.any(Number), spread: expect.any(Number) }]);
    const lastFrame = [
      '-v',
      'error',
      '-ss',
      '1.4',
      '-i',
      out,
      '-frames',
      '1',
      '-f',
      'rawvideo',
      '-pix_fmt',
      'rgb24',
      '-',
    ];
    const pixels = execFileSync('ffmpeg', lastFrame);
    // A resting die is outlined in green, and the clip has none.
    const green = pixels.filter((level, n) => n % 3 === 1 && level > pixels[n - 1] + 80);
    expect(green.length).toBeGreaterThan(300);
    expect(replay().status).toBe(2);
  });

  it('records a clip that replays with its own calibration, and never overwrites one', () => {
    const out = join(folder, 'problem.mp4');
    const record = () =>
      mexico(['record', out, '--seconds', '2', '--camera', clip, '--calibration', calibration, '--json']);
    const run = record();
    expect([run.lines[0].frames, run.stderr]).toEqual([60, expect.stringContaining('whole frames')]);
    expect(mexico(['replay', out, '--json']).lines.map(({ roll }) => roll)).toEqual(['54']);
    expect(record().status).toBe(2);
  });

  it('says in one sentence what is missing', () => {
    for (const [words, env, cause] of [
      [['replay', 'absent.mp4'], {}, 'absent.mp4'],
      [['replay', clip, '--calibration', 'absent.json'], {}, 'absent.json'],
      [['replay', clip], { PATH: '' }, 'ffmpeg'],
      [['calibrate', '--camera', clip, '--out', join(folder, 'x.json')], {}, 'four throws'],
    ]) {
      const { status, stderr } = mexico(words, { env });
      expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
    }
  });
});
