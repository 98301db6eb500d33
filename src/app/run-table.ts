// Opens every part that a plan asks for, and joins them into one table.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realClock } from '../../hardware/drivers/clock.ts';
import { KEYS_HELP } from '../../hardware/drivers/terminal/keyboard.ts';
import { type Screen, screenOn } from '../../hardware/drivers/terminal/screen.ts';
import { keepServiceAlive } from '../../hardware/service/watchdog.ts';
import type { Table, TableState } from '../api/table.ts';
import { Fault } from '../errors.ts';
import { openJournal } from '../journal/journal.ts';
import { lockFolder } from '../journal/lock.ts';
import { diceOf } from '../rules/rolls.ts';
import { wireTable } from '../table/wire.ts';
import { folderInUse } from '../words/start-up.ts';
import { callAloud } from './caller.ts';
import { openCameraAndTray } from './camera-and-tray.ts';
import type { Cleanup } from './cleanup.ts';
import { openVoice } from './devices.ts';
import { openPanel } from './panel.ts';
import type { Plan } from './plan.ts';
import { logToTerminal } from './terminal-log.ts';

function randomFrom(seed: number | undefined): () => number {
  if (seed === undefined) return Math.random;
  let draws = 0;
  return () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

async function claimData({ data }: Plan, cleanup: Cleanup): Promise<string> {
  if (data === undefined) return cleanup.temporaryFolder();
  const release = await lockFolder(data);
  if (!release) throw new Fault(folderInUse(data));
  cleanup.add(release);
  return data;
}

function checkVideoEnding({ calibration }: Plan, { faults, calibrating }: TableState, screen: Screen): void {
  // The fault has been printed; a video that broke off is a failure all the same.
  if (faults.some(({ part }) => part === 'camera')) process.exitCode = 1;
  if (!calibrating) return;
  const problem = 'The video ended while the table was calibrating; give it a --calibration made with the same camera.';
  if (calibration?.named) throw new Fault(problem);
  screen.print(process.stderr, problem);
}

/** Resolves when the table is to stop: with the plan of another, if the host has asked for another camera. */
export async function runTable(plan: Plan, quitting: AbortController, cleanup: Cleanup): Promise<Plan | null> {
  const { parts, settings, tonight, json } = plan;
  const screen = screenOn(json ? process.stderr : process.stdout);
  const data = await claimData(plan, cleanup);
  // The page's code loads while the reader's worker does.
  const [reader, page] = await Promise.all([openCameraAndTray(plan), settings.page.enabled && import('./page.ts')]);
  cleanup.add(() => reader.tray.close());
  const terminal = { screen, state: () => table.state(), quit: () => quitting.abort() };
  const panel = await openPanel(plan, reader.clock, terminal, reader.virtual ?? reader.webcam?.panel);

  const journal = openJournal(data, settings.evidenceMb * 1e6);
  // Real dice are still in the tray after a restart, to be held.
  const lying = journal.restored.match?.game.turn?.roll;
  if (lying) reader.virtual?.dice.lay(diceOf(lying));
  const wired = wireTable(
    { ...reader, ...panel, journal },
    { tonight, layout: settings.strip, seeWhoThrows: settings.seeWhoThrows, random: randomFrom(plan.seed) },
  );
  const table: Table = wired.table;

  logToTerminal(table, screen, json);
  cleanup.add(callAloud(table, await openVoice(settings), realClock, (health) => wired.health('voice', health)).stop);
  if (settings.mqtt.url) {
    const { publishToBroker } = await import('./mqtt.ts');
    cleanup.add(publishToBroker(table, settings, (sentence) => screen.print(process.stderr, sentence)));
  }
  const served =
    page && (await page.openPage({ plan, table, data, reader, screen, wallClock: journal.wallClock }, cleanup));
  if (quitting.signal.aborted) return null;

  if (parts.buttons === 'keyboard' && process.stdin.isTTY) screen.print(screen.output, KEYS_HELP);
  cleanup.add(() => wired.stop());
  wired.start(plan.players);
  cleanup.add(keepServiceAlive(wired.caughtUp));
  const ended = Promise.race([once(quitting.signal, 'abort'), reader.autoplay?.(table) ?? wired.ended]);
  const successor = await Promise.race([ended.then(() => null), ...(served ? [served.successor] : [])]);
  if (plan.unattended && !quitting.signal.aborted) checkVideoEnding(plan, table.state(), screen);
  return successor;
}
