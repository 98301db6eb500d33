// "That was misread": from the frames that a tray keeps to mexico replay.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { tarEntry } from '../../src/tar.ts';
import { CameraTray } from '../../src/tray/camera-tray.ts';
import { loadMisread } from '../../src/tray/misread-file.ts';
import { KEPT, RecentThrows } from '../../src/tray/recent-throws.ts';
import { Vision } from '../../src/vision/vision.ts';
import { mexico, ROOT, scratch } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';
import { until } from '../support/until.ts';
import { CLIP, clipProfile, framesOf, verdictsOn } from './clip.ts';

const vision = new Vision();
const folder = scratch();
afterAll(() => vision.close());

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

describe.skipIf(lacks('ffmpeg'))('a misread report', () => {
  let [tray, report] = [];
  beforeAll(async () => {
    tray = new CameraTray({ vision, profile: await clipProfile(vision) });
    await verdictsOn(tray, await framesOf(CLIP));
    report = await tray.misreadReport({ id: 2, thrown: '65' });
  });

  it('is offered for each of the last throws, and for movement since', async () => {
    expect(tray.recentThrows().map(({ id, read }) => [id, read])).toEqual([
      [3, 'nothing'],
      [2, '66'],
      [1, '54'],
    ]);
    expect(await tray.misreadReport({ id: 9, thrown: null })).toBeNull();
  });

  it('is an ordinary tar, with the clip, the calibration, what was read and what was thrown', () => {
    execFileSync('tar', ['-xf', saved('plain.tar', report), '-C', folder]);
    const json = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
    expect(json('misread.json')).toMatchObject({ format: 'mexico-misread', version: 1, read: '66', thrown: '65' });
    expect(json('calibration.json').format).toBe('mexico-calibration');
    const probe = ['-v', 'error', '-count_frames', '-show_entries', 'stream=nb_read_frames', '-of', 'csv=p=0'];
    expect(Number(execFileSync('ffprobe', [...probe, join(folder, 'clip.ffconcat')]))).toBe(
      json('misread.json').frames.length,
    );
  });

  it('replays as that one throw, whatever it is named', () => {
    const { status, lines, stderr } = mexico(['replay', saved('download (1)', report), '--json']);
    expect([status, lines.map(({ roll }) => roll)]).toEqual([0, ['66']]);
    expect(stderr).toBe('The table read 66. The host says that 65 was thrown.\n');
  });

  it('may be gzipped, and is refused if it is cut off, another archive, too large or from a later release', async () => {
    expect((await loadMisread(saved('zipped', gzipSync(report)))).read).toBe('66');
    const later = tarEntry('misread.json', Buffer.from('{"version":2}'));
    const huge = tarEntry('big', Buffer.alloc(101e6)).subarray(0, 1024);
    for (const [bytes, cause] of [
      [report.subarray(0, report.length / 2), 'cut off'],
      [tarEntry('notes.txt', Buffer.from('hello')), 'not a misread report'],
      [huge, 'more than 100 MB'],
      [later, 'later release'],
      [Buffer.from('PK\x03\x04'), 'is a zip file'],
      [gzipSync(Buffer.alloc(4e6)), 'not a misread report'],
    ]) {
      await expect(loadMisread(saved('bad.tar', bytes))).rejects.toThrow(cause);
    }
  });
});

it('a misread report of format 1 replays', () => {
  const { status, lines } = mexico(['replay', join(ROOT, 'test/fixtures/misread-1.tar'), '--json']);
  expect([status, lines.map(({ roll }) => roll)]).toEqual([0, ['54']]);
});

describe('the frames that are kept', () => {
  it('stay within their budget, and are of the last three throws at most', async () => {
    const recent = new RecentThrows(vision);
    // Noise hardly packs at all: each frame takes over half a megabyte.
    const noise = { width: 960, height: 540, format: 'i420', data: randomBytes(960 * 540 * 1.5) };
    for (let n = 0; n < 50; n++) {
      const at = 150 * n;
      recent.note({ ...noise, at }, n < 5 || n === 49 ? [{ kind: 'throw', dice: [2, 1], at }] : [], {
        movedAt: at,
        busy: false,
      });
      await until('the frame is packed', () => recent.packing === 0);
      if (n === 4) expect(recent.list().map(({ id }) => id)).toEqual([5, 4, 3]);
    }
    expect(recent.bytes / 1e6).toBeGreaterThan(KEPT.megabytes - 1);
    expect(recent.bytes / 1e6).toBeLessThanOrEqual(KEPT.megabytes);
    expect(recent.list().map(({ id }) => id)).toEqual([6]);
  });
});
