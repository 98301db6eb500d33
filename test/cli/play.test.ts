import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { MAIN, mexico, ROOT, scratch, startMexico } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';

const RIG = join(ROOT, 'test/fixtures/clear-dim');
const CLIP = join(RIG, 'two-throws.mp4');
const TERMINAL = ['--buttons', 'keyboard', '--lights', 'terminal', '--port', '0'];

const moves = (lines: { event: string; move?: string }[]) =>
  lines.flatMap(({ event, move }) => (event === 'move' ? [move] : []));

describe.skipIf(lacks('ffmpeg'))('with a video as its camera', () => {
  const calibration = join(scratch(), 'calibration.json');
  const flags = [...TERMINAL, '--players', '2', '--first', '1'];

  beforeAll(() => {
    const images = readdirSync(RIG).filter((name) => name.startsWith('setup-'));
    const made = mexico([
      'calibrate',
      '--images',
      ...images.sort().map((name) => join(RIG, name)),
      '--out',
      calibration,
    ]);
    expect(made.status).toBe(0);
  });

  test('it scores 54 and then 66 with no input at all, draws the strip, and leaves nothing behind', () => {
    const folder = scratch();
    const words = ['play', '--camera', CLIP, '--calibration', calibration, ...flags, '--unannounced', 'reroll'];
    const { status, stdout, stderr } = mexico(words, { env: { TMPDIR: folder, XDG_DATA_HOME: folder } });
    expect([status, stderr, readdirSync(folder)]).toEqual([0, '', []]);
    expect(stdout).toMatch(/Roll ●●●●●· ●●●●··.*Seat 1 throws 54\..*Roll ●●●●●● ●●●●●●.*Seat 1 throws 66\./s);
  });

  test("it finds a recording's own calibration, presumes who threw next, and keeps a picture of the first", () => {
    const data = scratch();
    copyFileSync(CLIP, join(data, 'clip.mp4'));
    copyFileSync(calibration, join(data, 'clip.calibration.json'));
    const { stdout, lines } = mexico(['play', '--camera', join(data, 'clip.mp4'), ...flags, '--data', data, '--json']);
    expect(lines).toHaveLength(stdout.trim().split('\n').length);
    expect(moves(lines)).toEqual(['54', '66']);
    expect(readFileSync(join(data, 'evidence/000001/0001.jpg')).readUInt16BE()).toBe(0xffd8);
  });

  test('a file that is no calibration is refused, and left as it was', () => {
    const file = join(scratch(), 'notes.json');
    writeFileSync(file, '{"notes":[]}');
    const { status, stderr } = mexico(['play', '--camera', CLIP, '--calibration', file, ...flags]);
    expect([status, stderr.split('\n').length, readFileSync(file, 'utf8')]).toEqual([1, 2, '{"notes":[]}']);
  });
});

describe('with no camera plugged in', () => {
  const table = (data: string, input: string, ...more: string[]) =>
    startMexico(['play', '--camera', 'usb', ...TERMINAL, '--data', data, '--json', ...more], {
      input,
      env: { MEXICO_ROOT: scratch() },
    });

  test('it says so, plays by hand, refuses a second table, and resumes after SIGKILL', async () => {
    const data = scratch();
    const first = table(data, 'hrsshrrrss', '--players', '2', '--first', '1');
    await first.waitFor(({ event, part }) => event === 'fault' && part === 'camera');
    await first.waitFor(({ move }) => move === '41');

    const second = table(data, 'u');
    expect([await second.exited, second.output.stdout]).toEqual([1, '']);
    expect(second.output.stderr).toMatch(/^Another mexico play is already using .*--data\.\n$/);

    await first.stop('SIGKILL');
    const third = table(data, 'u', '--players', '5');
    expect(await third.waitFor(({ event }) => event === 'resumed')).toMatchObject({ round: 2, lives: [6, 4] });
    expect(await third.waitFor(({ move }) => move === 'undo')).toMatchObject({ round: 1, lives: [6, 6] });
    expect(await third.stop('SIGTERM')).toBe(0);
  });

  test.skipIf(!existsSync('/dev/full')).each(['>/dev/full 2>&1', '2>&-', '2>&1 >/dev/null | true'])(
    'it plays on with its output sent %s',
    (redirection) => {
      const data = scratch();
      const words = ['play', '--camera', 'usb', ...TERMINAL, '--players', '2', '--data', data, '--json'];
      const env = { ...process.env, MEXICO_ROOT: scratch(), MEXICO_CONFIG: '/dev/null' };
      const script = `set -o pipefail; "$@" ${redirection}`;
      const { status } = spawnSync('bash', ['-c', script, '-', process.execPath, MAIN, ...words], {
        env,
        input: 'hssq',
      });
      expect([status, mexico(['history', '1', '--data', data, '--json']).lines[0].throws]).toEqual([0, 1]);
    },
  );

  test("it plays on when the page's port is taken and the data folder cannot be made", async () => {
    const taken = createServer().listen(0, '127.0.0.1');
    await new Promise((resolve) => taken.once('listening', resolve));
    const { port } = taken.address() as { port: number };
    const file = join(scratch(), 'file');
    writeFileSync(file, '');
    const run = table(join(file, 'data'), 'shssq', '--port', String(port));
    expect(await run.exited).toBe(0);
    taken.close();
    expect(moves(run.lines())).toEqual(['11']);
    expect(run.output.stderr).toMatch(/plays on without its page.*The game is not being saved/s);
  });
});

test('simulated players play a game on the virtual table, and the history agrees', () => {
  const data = scratch();
  const words = 'play --virtual --autoplay --players 2 --rule lives=1 --seed 7 --port 0 --json'.split(' ');
  const { status, lines } = mexico([...words, '--data', data]);
  const { winners } = lines.findLast(({ event }) => event === 'move');
  expect([status, lines[0].event, winners.length]).toEqual([0, 'listening', 1]);
  const [game] = mexico(['history', '1', '--data', data, '--json']).lines;
  expect([game.winners, game.moves.map(({ move }: { move: string }) => move)]).toEqual([winners, moves(lines)]);
});

test.each([
  ['--autoplay', 2, /add --virtual/],
  ['--virtual --camera pi', 2, /leave out --virtual or --camera/],
  ['--virtual --players 2 --first 3', 2, /from 1 to 2/],
  ['--virtual --seed x', 2, /--seed must be a whole number/],
  ['--virtual --port 70000', 2, /--port must be a whole number from 0 to 65535/],
  ['--virtual --unannounced guess', 2, /presume, ask or reroll/],
  ['--camera a.mp4 --buttons mouse', 2, /gpio, keyboard or none/],
  ['--camera a.mp4 --lights termnal', 2, /auto, terminal, none, wled:..HOST or a serial port/],
  ['--camera a.mp4 --calibration nowhere.json', 1, /no calibration file nowhere.json/],
  ['--camera nowhere.mp4 --players 2', 1, /nowhere.mp4/],
])('%s gets one sentence, and writes nothing', (flags, status, sentence) => {
  const data = scratch();
  const run = mexico(['play', ...flags.split(' '), '--data', data]);
  expect([run.status, run.stdout, run.stderr.split('\n').length, readdirSync(data)]).toEqual([status, '', 2, []]);
  expect(run.stderr).toMatch(sentence);
});
