// `npm run test:appliance`: installs the package on an emulated arm64 Debian, and lives through a table's days with it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Appliance } from './appliance.ts';
import * as hotspot from './chapters/hotspot.ts';
import * as install from './chapters/install.ts';
import * as play from './chapters/play.ts';
import * as upgrade from './chapters/upgrade.ts';
import { MEMORY_MB } from './machine.ts';
import { cachedSystem, fillShare, installTools } from './prepare.ts';

/** Each goes on from where the one before left the table. */
const CHAPTERS: [string, (table: Appliance) => Promise<unknown>][] = [
  ['The system boots', ({ machine }) => machine.boot()],
  ['apt installs the package, with no compiler', install.installs],
  ['After a reboot the table is up, as its own user, with every part', install.comesUpByItself],
  ['It calibrates from a V4L2 camera', play.calibrates],
  ['It scores a round with GPIO buttons, shows the lives, sounds the tones and speaks', play.scoresARound],
  ["The maker's doctor finds no fault, and measures the speed", play.measuresItself],
  ['The game resumes after a power cut', play.resumesAfterAPowerCut],
  ["The log still has last night's faults", play.keepsLastNightsLog],
  ['The watchdog restarts a table that hangs', play.isRestartedWhenItHangs],
  ['Upgrading keeps the games, the settings, the calibration and the pairings', upgrade.upgrades],
  ['Without its router it is a hotspot on channel 6, where a phone opens the page', hotspot.offersItsHotspot],
  ['A guest reaches neither SSH nor the wired network', hotspot.fencesItsGuestsIn],
  ['A WLED strip on the hotspot is found by name, and gets its frames', hotspot.lightsAWledStrip],
  ['It goes back to its router, but not while a guest is on', hotspot.goesHomeOnceEmpty],
  ['Removing and purging keep the games', upgrade.isRemoved],
  ['The package takes over a table that release 0.1.0 installed', upgrade.takesOverTheFirstRelease],
  ['A phone joins with the password of 0.1.0, and pairs', hotspot.pairsAPhone],
  [`Nothing ran out of the ${MEMORY_MB} MB, and no unit failed`, fitsInItsMemory],
  ['The phone shuts the table down', hotspot.isShutDownByThePhone],
];

async function fitsInItsMemory({ machine }: Appliance) {
  const journal = await machine.run('journalctl');
  writeFileSync(join(machine.work, 'journal.log'), journal);
  writeFileSync(join(machine.work, 'warnings.log'), await machine.run('journalctl -p warning'));
  assert.doesNotMatch(journal, /out of memory|oom-kill|page allocation failure/i);
  assert.equal(await machine.run('swapon --show; systemctl --failed --no-legend'), '');
}

async function check(title: string, work: () => unknown) {
  const began = performance.now();
  let verdict = 'ok    ';
  try {
    await work();
  } catch (error) {
    // A run is too slow to tell of only one fault, so it goes on.
    console.error(error);
    [verdict, process.exitCode] = ['FAILED', 1];
  }
  console.log(`${verdict} ${title} (${Math.round((performance.now() - began) / 1000)} s)`);
}

installTools();
const system = cachedSystem();
const work = mkdtempSync('/var/tmp/mexico-appliance-');
const table = new Appliance(system, work);
const { machine } = table;
await check('The package is made, and lintian finds no error', () =>
  execFileSync('lintian', ['--display-level', '=error', fillShare(join(work, 'share'))], { stdio: 'inherit' }),
);
for (const [title, chapter] of CHAPTERS) {
  await check(title, () => chapter(table));
}
await machine.pullPlug();
if (!process.exitCode) rmSync(join(work, 'card.qcow2'));
console.log(`The guest's journal and its warnings are in ${work}.`);
