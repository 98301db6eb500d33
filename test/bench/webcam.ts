// What a camera that a browser lends costs. A simulated evening is read twice: handed straight to the tray, and in real
// time through Chromium's fake camera, the page and `mexico play`. THROWS (24) and SEED change the run.
// It runs the built code: run npm run build first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { calibrate } from '../../dist/calibration/calibrate.js';
import { saveProfile } from '../../dist/calibration/file.js';
import { filmEvening } from '../../dist/src/simulator/evenings/evening.js';
import { gradeTurn, summaryOf } from '../../dist/src/simulator/evenings/grading.js';
import { CameraTray } from '../../dist/src/tray/camera-tray.js';
import { median } from '../../dist/src/vision/plane.js';
import { Vision } from '../../dist/src/vision/vision.js';
import { packageFile } from '../../src/package-file.ts';
import { buildFromAbove, filmFrame, filmHeader, launchWithCamera } from '../web/webcam-film.ts';

const FPS = 30;
const FRAME_MS = 1000 / FPS;
/** A second of film takes up to 40 MB, so a longer run plays these turns again. */
const MOST_FILMED = 13;
/** No die is kept, since the game would have to allow that. */
const HABITS = {
  thrown: ['tossed', 'poured', 'tossed', 'slammed', 'lobbed'],
  waited: ['plain', 'snatched', 'plain'],
  pickedUp: ['raked', 'raked', 'one-by-one', 'raked'],
  paused: ['plain', 'quick', 'plain', 'quick', 'set-down', 'quick'],
};
/** Every throw counts with no press, and the game outlasts the run. */
const GAME = '--players 8 --unannounced reroll --rule scoring=points --rule rounds=99'.split(' ');
/** What is said this long before a throw rests is said of that throw. */
const LEAD_MS = 300;

/** Notes when the browser captured each frame, by the number that it carries. */
const PROBE = `{
  window.captures = [];
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const video = Object.assign(document.createElement('video'), { srcObject: await open(wanted), muted: true });
    video.requestVideoFrameCallback(async function look(now, { captureTime }) {
      video.requestVideoFrameCallback(look);
      const [frame, corner] = [new VideoFrame(video), new Uint8Array(64)];
      await frame.copyTo(corner, { rect: { x: 0, y: 0, width: 16, height: 2 } });
      frame.close();
      const number = corner.slice(0, 16).reduce((sum, level, bit) => sum + ((level & 1) << bit), 0);
      captures.push({ number, at: performance.timeOrigin + (captureTime ?? now) });
    });
    video.play();
    return video.srcObject;
  };
}`;

const wallClock = () => performance.timeOrigin + performance.now();

/** Writes the film, and shows it to the tray as a live camera would: a frame that comes while it is busy has to wait. */
async function filmAndRead(file: string, tray, evening) {
  const [turns, events] = [[], []];
  let [frames, freeAt] = [0, 0];
  appendFileSync(file, filmHeader(evening.build.dimensions, FPS));
  for await (const filmed of filmEvening(evening)) {
    turns.push(filmed);
    for (const frame of filmed.frames) {
      // A file has no gaps, so a frame that the camera dropped is filled with the next.
      while (frames <= Math.round(frame.at / FRAME_MS)) appendFileSync(file, filmFrame(frame, frames++));
      if (freeAt >= frame.at + FRAME_MS) continue;
      const began = performance.now();
      const said = await tray.see(frame);
      freeAt = Math.max(freeAt, frame.at) + performance.now() - began;
      events.push(...said.map((event) => ({ ...event, at: freeAt })));
    }
  }
  return { turns, frames, events };
}

/** `rests` has each turn, with when its dice came to rest by the clock of the events. */
function grade(rests, events) {
  return rests.map(({ turn, at }, n) => {
    const [from, to] = [at - LEAD_MS, (rests[n + 1]?.at ?? Number.POSITIVE_INFINITY) - LEAD_MS];
    const said = events.filter((event) => event.at >= from && event.at < to);
    return gradeTurn(turn, at - turn.restsAt, said);
  });
}

/** The film goes round and round, and on a busy machine it runs slow. */
function restsAsCaptured({ turns, frames }, captures) {
  let laps = 0;
  const shown = captures.map(({ number, at }, n) => {
    if (number < captures[n - 1]?.number) laps++;
    return { ms: (laps * frames + number) * FRAME_MS, at };
  });
  return Array.from({ length: laps + 1 }, (_, lap) => lap * frames * FRAME_MS).flatMap((lapBegan) =>
    turns.flatMap(({ turn, from }) => {
      const ms = lapBegan + from + turn.restsAt;
      const next = shown.find((frame) => frame.ms >= ms);
      return next ? [{ turn, at: next.at - (next.ms - ms) }] : [];
    }),
  );
}

/** What the tray must have said, for the table to print that line. */
function trayEventOf({ event, by, move, thrown }) {
  if (event === 'unsure' || (event === 'refused' && thrown)) return { kind: event };
  if (event !== 'move' || by !== 'camera') return null;
  const [first, second] = move.match(/\d/g).map(Number);
  return move.startsWith('hold')
    ? { kind: 'hold', kept: first, thrown: second }
    : { kind: 'throw', dice: [first, second] };
}

async function throughBrowser({ lender, addressFor, device }, folder: string, film, throws: number) {
  const flags = ['--camera', lender, ...GAME, '--data', folder, '--port', '0', '--json'];
  const env = { ...process.env, XDG_CONFIG_HOME: folder, MEXICO_CONFIG: '' };
  const browser = await launchWithCamera(join(folder, 'dice.y4m'));
  const table = spawn(process.execPath, [packageFile('dist/src/cli/main.js'), 'play', ...flags], { env });
  const closed = once(table, 'close');
  const lines = [];
  const output = createInterface(table.stdout).on('line', (line) =>
    lines.push({ ...JSON.parse(line), at: wallClock() }),
  );
  try {
    await once(output, 'line');
    const page = await (await browser.newContext({ permissions: ['camera'], ...device })).newPage();
    await page.addInitScript(PROBE);
    await page.goto(await addressFor(lines[0].url));
    // A phone first has to see that it stands where it did, so the count begins after the first throw that is read.
    const first = () => lines.find(trayEventOf);
    for (const patience = wallClock() + 60_000; !first(); await sleep(100)) {
      if (wallClock() > patience) throw new Error(`No throw was read; the table said ${JSON.stringify(lines.at(-1))}.`);
    }
    const captures = [];
    let rests = [];
    while (rests.length <= throws) {
      await sleep(1000);
      captures.push(...(await page.evaluate('captures.splice(0)')));
      rests = restsAsCaptured(film, captures).filter(({ at }) => at > first().at + LEAD_MS);
    }
    const events = lines.filter(trayEventOf).map((line) => ({ ...trayEventOf(line), at: line.at }));
    const fps = (1000 * captures.length) / (captures.at(-1).at - captures[0].at);
    return { outcomes: grade(rests, events).slice(0, throws), fps };
  } finally {
    table.kill();
    await Promise.all([browser.close(), closed]);
  }
}

/** `camera.addressFor` gives the address that its browser opens, from that of the table's page. */
export async function compareWithStraight(camera): Promise<void> {
  const [throws, seed] = [Number(process.env.THROWS ?? 24), Number(process.env.SEED ?? 1)];
  const folder = mkdtempSync(join(tmpdir(), 'mexico-bench-'));
  const vision = new Vision();
  try {
    const build = buildFromAbove(...camera.size);
    const { profile } = await calibrate(vision, ...build.setupFrames(), 'above');
    saveProfile(join(folder, `calibration-${camera.lender}.json`), profile);
    const asked = Array.from({ length: Math.min(throws, MOST_FILMED) }, (_, n) =>
      Object.fromEntries(Object.entries(HABITS).map(([habit, ways]) => [habit, ways[n % ways.length]])),
    );
    const evening = { build, seed, fps: FPS, throws: asked.length, asked };
    const film = await filmAndRead(join(folder, 'dice.y4m'), new CameraTray({ vision, profile }), evening);
    const straight = grade(
      film.turns.map(({ turn, from }) => ({ turn, at: from + turn.restsAt })),
      film.events,
    );
    console.log(`${camera.size.join('×')} at ${FPS} fps, straight to the tray: ${summaryOf(straight)}`);

    const { outcomes, fps } = await throughBrowser(camera, folder, film, throws);
    console.log(`Through the ${camera.lender}, whose page got ${fps.toFixed(0)} fps: ${summaryOf(outcomes)}`);
    const added = outcomes.flatMap(({ turn, delay }) => {
      const unaided = straight.find((outcome) => outcome.turn === turn).delay;
      return delay === null || unaided === null ? [] : [delay - unaided];
    });
    console.log(`The ${camera.lender} adds a median of ${median(added).toFixed(0)} ms. Wanted: ${camera.wanted}.`);
  } finally {
    await vision.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function run(): Promise<void> {
  await compareWithStraight({
    lender: 'browser',
    size: [1280, 720],
    addressFor: (url) => url,
    wanted: 'at most 100 ms',
  });
}
