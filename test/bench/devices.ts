// From a debounced tap to the Arduino's acknowledgement of the frame that shows it, and what an idle table costs.
// The board is the real hex on avr8js, held to real time, behind a pty: USB's own delay is not in the figures.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bridge } from '../../firmware-bridge/bridge.ts';
import { stripBytes } from '../../firmware-bridge/strip.ts';
import { realClock } from '../../hardware/drivers/clock.ts';
import { openJournal } from '../../src/journal/journal.ts';
import type { Buttons, Lights } from '../../src/ports/devices.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/load.ts';
import { EmulatedBoard } from '../firmware-bridge/emulator/board.ts';
import { realTimeTable } from '../hardware/real-time-table.ts';
import { pretendPi } from '../hardware/stand-ins.ts';
import { until } from '../support/until.ts';

const TAPS = 40;
const IDLE_S = 20;
const MAIN = join(import.meta.dirname, '../../dist/src/cli/main.js');
const STRIP = { pixels: DEFAULT_SETTINGS.strip.pixels, order: 'grb', budgetMa: 1500 } as const;

function summary(values: number[]): string {
  const at = (share: number) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`;
}

async function tapToAcknowledgement(board: EmulatedBoard, data: string): Promise<void> {
  let acknowledged = (_: Uint8Array) => {};
  let buttons: Parameters<Buttons['start']>[0];
  let diskMs = 0;
  let frames: Uint8Array[] = [];

  const bridge = new Bridge({ ...STRIP, port: board.path, shown: (bytes) => acknowledged(bytes) });
  const lights: Lights = {
    ...bridge.lights,
    show(pixels) {
      frames.push(stripBytes(pixels, STRIP));
      bridge.lights.show(pixels);
    },
  };
  const journal = openJournal(data, 0);
  const record: typeof journal.record = (changes) => {
    const began = performance.now();
    const problem = journal.record(changes);
    diskMs += performance.now() - began;
    return problem;
  };
  const wired = realTimeTable({
    lights,
    buzzer: bridge.buzzer,
    journal: { ...journal, record },
    buttons: {
      start(listener) {
        buttons = listener;
      },
      stop: async () => {},
    },
  });
  wired.start(8);
  await new Promise((resolve) => {
    acknowledged = resolve;
  });

  const [link, disk]: number[][] = [[], []];
  for (let tap = 0; tap < TAPS; tap++) {
    // The leader stands on a first throw, which passes the turn and is written to disk. Then both are taken back.
    wired.table.command({ kind: 'move', move: '54' });
    await sleep(700 + ((tap * 37) % 250));
    buttons!.edge({ button: 'stop', pressed: true, at: realClock.now() });
    await sleep(60);
    [frames, diskMs] = [[], 0];
    const released = realClock.now();
    buttons!.edge({ button: 'stop', pressed: false, at: released });
    if (wired.table.state().game?.turn?.seat !== 2) throw new Error('The tap did not pass the turn.');
    await new Promise<void>((resolve) => {
      acknowledged = (bytes) => frames.some((frame) => Buffer.compare(frame, bytes) === 0) && resolve();
    });
    link.push(realClock.now() - released - diskMs);
    disk.push(diskMs);
    for (const move of ['undo', 'undo']) wired.table.command({ kind: 'move', move });
  }
  await wired.stop();
  console.log(`Tap to acknowledged frame, ${TAPS} taps, disk aside: ${summary(link)}`);
  console.log(`Disk (append and fsync) for the same taps: ${summary(disk)}`);
}

async function idleCost(board: EmulatedBoard, root: string): Promise<void> {
  const { env } = pretendPi(['gpiodetect', 'gpioget', 'gpiomon'], {}, root);
  const flags = [
    '--players',
    '8',
    '--camera',
    'usb',
    '--lights',
    board.path,
    '--data',
    join(root, 'idle'),
    '--port',
    '0',
  ];
  const play = spawn(process.execPath, [MAIN, 'play', ...flags], { env: { ...process.env, ...env }, stdio: 'ignore' });
  /** User and system time of all its threads, which Linux counts in hundredths of a second. */
  const cpuSeconds = () => {
    const fields = readFileSync(`/proc/${play.pid}/stat`, 'utf8').split(') ')[1].split(' ');
    return (Number(fields[11]) + Number(fields[12])) / 100;
  };
  board.frames.length = 0;
  await until('the game shows', () => board.frames.some((frame) => frame.slice(16).flat().some(Boolean)));
  await sleep(5000);
  const [before, frames] = [cpuSeconds(), board.frames.length];
  await sleep(IDLE_S * 1000);
  const share = (100 * (cpuSeconds() - before)) / IDLE_S;
  const rate = (board.frames.length - frames) / IDLE_S;
  play.kill();
  await once(play, 'close');
  console.log(
    `mexico play, idle in a game of 8 with no camera: ${share.toFixed(1)}% of one core, ${rate.toFixed(1)} frames a second`,
  );
}

export async function run(): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), 'mexico-bench-'));
  const board = await new EmulatedBoard(join(root, 'tty')).plug();
  try {
    await tapToAcknowledgement(board, join(root, 'taps'));
    await idleCost(board, root);
  } finally {
    await board.unplug();
    rmSync(root, { recursive: true });
  }
}
