// Nothing that is saved unasked may show a person.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { calibrate } from '../../calibration/calibrate.ts';
import { lastGoodFile, loadProfile, saveProfile } from '../../calibration/file.ts';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { loadCalibration } from '../../src/app/calibration-files.ts';
import { dataFiles } from '../../src/journal/backup/contents.ts';
import { Chance } from '../../src/simulator/chance.ts';
import { Build } from '../../src/simulator/random-builds/builds.ts';
import { onlooker } from '../../src/simulator/random-builds/onlooker.ts';
import { DriftMonitor } from '../../src/tray/drift-monitor.ts';
import { formatMisread, loadMisread } from '../../src/tray/misread-file.ts';
import { cellsOf, FACE } from '../../src/vision/dice/stain-cells.ts';
import { diceAlone, evidenceOf } from '../../src/vision/images.ts';
import { Vision } from '../../src/vision/vision.ts';
import { ROOT } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { detailAtFace, withFace } from './scenes.ts';

const vision = new Vision();
afterAll(() => vision.close());

const newBuild = (options = {}) => new Build(1, { dimensions: REFERENCE, etched: false, ...options });
const EMPTY = { dice: [], blind: false, busy: false, movedAt: 0, emptySince: 0 };

let profile;
let dice;
beforeAll(async () => {
  const made = await calibrate(vision, ...newBuild().setupFrames());
  [profile, dice] = [made.profile, made.shots[0].dice];
});

it('reads past litter that was learnt while somebody leant over, and saves nothing of that picture', async () => {
  const saved = [];
  const drift = new DriftMonitor(vision, profile, (mended) => saved.push(mended));
  const frame = { ...withFace(newBuild().shoot([])), at: 2000 };
  await drift.check(frame, [], { ...EMPTY, dice: [{ ...dice[0], flaw: 'doubtful' }] });
  expect(detailAtFace(drift.trayFor(frame).stains)).toBeGreaterThan(20);

  // Two throws running with larger dice are a reason to save, with the litter still in mind.
  const larger = { ...EMPTY, emptySince: null, dice: dice.map((die) => ({ ...die, size: 1.3, flaw: 'too-large' })) };
  await drift.check(frame, [{ kind: 'unsure' }], larger);
  await drift.check(frame, [{ kind: 'throw' }], { ...larger, dice });
  for (const expected of [0, 1]) {
    for (const events of [[{ kind: 'unsure' }], []]) await drift.check(frame, events, larger);
    expect(saved).toHaveLength(expected);
  }
  expect(saved.map(({ stains }) => stains)).toEqual([profile.stains]);
});

it('saves where the tray is after a bump, and not who was leaning over it', async () => {
  const [build, saved, health] = [newBuild(), [], []];
  const drift = new DriftMonitor(vision, profile, (mended) => saved.push(mended));
  build.knock(3);
  const frame = withFace(build.shoot([]));
  for (const at of [2000, 4000, 6000]) health.push(...(await drift.check({ ...frame, at }, [], EMPTY)));
  expect(health).toMatchObject([{ health: { problem: 'The camera has moved.' } }, { health: { ok: true } }]);
  expect(saved).toHaveLength(1);
  expect(saved[0].survey.outline).not.toEqual(profile.survey.outline);
  expect(detailAtFace(drift.trayFor(frame).stains)).toBeGreaterThan(20);
  expect(detailAtFace(saved[0].stains)).toBeLessThan(4);
});

it('keeps nothing of somebody who sits quite still through a calibration from above', async () => {
  const [empty, throws] = newBuild({ view: 'above' }).setupFrames();
  const { stains } = (await calibrate(vision, withFace(empty), throws.map(withFace), 'above')).profile;
  expect(detailAtFace(stains)).toBe(0);
});

describe('of somebody who keeps still over the glass through a whole calibration', () => {
  let made;
  /** The stain map of the whole view, as versions 1 and 2 saved it. */
  let scenery;
  /** The cells of it that the person draws. */
  let outline;
  beforeAll(async () => {
    const build = newBuild();
    const others = [{ centre: [0, 0, 300], radius: 400, trace: onlooker(new Chance(3), 0, -15) }];
    const [empty, ...throws] = [0, 2, 2, 2].map((n) => build.shoot(n ? build.throw(build.values()) : [], { others }));
    made = (await calibrate(vision, empty, throws)).profile;
    const side = (FACE * empty.width) / made.stains.width;
    scenery = await vision.run('stains', [empty], side);
    const [bare, seen] = [cellsOf(await vision.run('stains', [build.shoot([])], side)), cellsOf(scenery)];
    outline = [...seen.keys()].filter((i) => Math.abs(bare[i]) < 3 && Math.abs(seen[i]) > 5);
  });
  const traceIn = ({ stains }) => outline.filter((i) => cellsOf(stains)[i] !== 0).length / outline.length;
  /** A speck or two, such as the white of an eye, cannot be told from a lamp's glint. */
  const SPECKS = 0.03;

  it('no outline is in the calibration, its last good copy, or a misread report', async () => {
    expect([outline.length > 300, traceIn({ stains: scenery })]).toEqual([true, 1]);
    const [file, report] = ['calibration.json', 'misread.tar'].map((name) => join(scratch(), name));
    for (const _ of [1, 2]) saveProfile(file, made);
    writeFileSync(
      report,
      formatMisread({ read: '54', thrown: '53', profile: made, frames: [{ at: 0, jpeg: Buffer.of(0) }] }),
    );
    const stored = [loadProfile(file), loadProfile(lastGoodFile(file)), (await loadMisread(report)).profile];
    for (const one of stored) expect(traceIn(one)).toBeLessThan(SPECKS);
  });

  it('the glint of a lamp on the glass is kept all the same', () => {
    const brightest = (stains) => cellsOf(stains).reduce((most, cell) => Math.max(most, cell));
    expect(brightest(made.stains)).toBeGreaterThan(0.9 * brightest(scenery));
  });

  it('the outline that an earlier release saved is in no backup once the table has started', async () => {
    const released = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/calibration-2.json'), 'utf8'));
    const text = JSON.stringify({ ...released, lens: { ...released.lens, stains: scenery } });
    const names = ['calibration-browser.json', 'calibration.json', 'calibration.json.last-good'];
    const data = scratch(Object.fromEntries(names.map((name) => [name, text])));
    const file = join(data, 'calibration.json');
    loadCalibration({ file, saveAs: file });
    const backedUp = [];
    for await (const { name, content } of dataFiles(data)) backedUp.push([name, traceIn(JSON.parse(content)) < SPECKS]);
    expect(backedUp).toEqual(names.map((name) => [name, true]));
  });
});

it("cuts a throw's picture out along the edges of the dice", async () => {
  const white = { width: 200, height: 200, data: new Uint8Array(200 * 200 * 3).fill(255) };
  const diamond = [0, 1, 2, 3].map((n) => ({ x: 100 + 30 * [0, 1, 0, -1][n], y: 100 + 30 * [-1, 0, 1, 0][n] }));
  const jpeg = await evidenceOf(white, [{ centre: { x: 100, y: 100 }, corners: diamond }]);
  const levels = await sharp(jpeg).greyscale().raw().toBuffer();
  const lightAt = (x, y) => levels[96 * y + x] > 128;
  expect([lightAt(48, 48), lightAt(48, 10), lightAt(16, 16), lightAt(80, 80)]).toEqual([true, true, false, false]);
});

it("paints over all but the dice for a calibration's overlay", async () => {
  const frame = withFace(newBuild().shoot([]));
  const corners = [0, 1, 2, 3].map((n) => ({ x: [260, 290, 290, 260][n], y: [200, 200, 230, 230][n] }));
  const { data } = diceAlone(frame, [{ centre: { x: 275, y: 215 }, corners }]);
  const rangeOf = (left, y) => {
    const levels = data.subarray(3 * (640 * y + left), 3 * (640 * y + left + 20));
    return Math.max(...levels) - Math.min(...levels);
  };
  expect(rangeOf(265, 215)).toBe(140);
  expect(rangeOf(310, 250)).toBe(0);
});
