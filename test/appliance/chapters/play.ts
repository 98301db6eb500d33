import assert from 'node:assert/strict';
import { notesOf } from '../../../src/present/sounds.ts';
import type { Appliance } from '../appliance.ts';
import { FILM } from '../film.ts';

export async function calibrates(table: Appliance) {
  await table.tells({ step: 'throw', done: 0 });
  table.film.throw(41);
  await table.tells({ step: 'empty-tray' });
  table.film.lift();
  for (const [index, roll] of [32, 65, 53].entries()) {
    await table.tells({ step: 'throw', done: index + 1 });
    table.film.throw(roll);
  }
  assert.deepEqual((await table.tells({ step: 'confirm' })).dice, [5, 3]);
  await table.tap('stop');
  await table.tells({ step: 'done' });
  table.film.lift();
  // The table takes no taps for a moment, in case the last one was meant for the question.
  await table.machine.run('test -s /var/lib/mexico/calibration.json; sleep 1');
}

export async function scoresARound(table: Appliance) {
  const { film, arduino, machine } = table;
  await table.tap('stop');
  await table.tells({ event: 'started' });
  await table.showsLives([6, 6]);
  film.throw(54);
  assert.equal((await table.tells({ event: 'move' })).move, '54');
  await table.tap('stop');
  const stop = await table.tells({ event: 'move', move: 'stop' });
  assert.equal(stop.presumed, undefined);

  await table.listen();
  arduino.pitches.length = 0;
  film.throw(21);
  const { move, lives } = await table.tells({ event: 'move' });
  assert.deepEqual({ move, lives }, { move: '21', lives: [4, 6] });
  await table.showsLives([4, 6]);
  for (const name of ['mexico', 'loss'] as const) {
    const [{ hz }] = notesOf({ name });
    await machine.until(`the buzzer sounds ${name}`, () =>
      arduino.pitches.some((pitch) => Math.abs(pitch / hz - 1) < 0.005),
    );
  }
  assert.deepEqual(arduino.badTimings, []);
  // The tones go to the Arduino, so all that the card plays is speech.
  await machine.until('the caller has called the round', () => table.secondsOfSound > 1);
}

export async function measuresItself(table: Appliance) {
  const { output } = await table.asMaker('mexico doctor --json');
  const findings = output.split('\n').map((line) => JSON.parse(line));
  const speed = findings.find(({ part }) => part === 'speed');
  assert.deepEqual(
    findings.filter((finding) => !finding.ok),
    [],
  );
  assert.ok(speed.fps > 1 && speed.fps <= FILM.fps && speed.lookMs > 0, speed.note);
  assert.match(speed.note, /too slow.*set fps/);
}

export async function resumesAfterAPowerCut(table: Appliance) {
  const { machine } = table;
  // The log is on the card within half a minute. The move that follows must be there at once.
  await machine.run('journalctl --sync');
  table.film.throw(42);
  await table.tells({ event: 'move', move: '42' });
  await machine.boot();
  const { lives, game } = await table.comesUp();
  assert.deepEqual({ lives, roll: game.turn.roll }, { lives: [4, 6], roll: 42 });
  await table.showsLives([4, 6]);
}

export async function keepsLastNightsLog({ machine }: Appliance) {
  assert.match(await machine.run('journalctl -u mexico -b -1 -o cat'), /^Fault \(camera\)/m);
}

export async function isRestartedWhenItHangs(table: Appliance) {
  const { machine } = table;
  const restarts = 'systemctl show -P NRestarts mexico';
  assert.equal(await machine.run(restarts), '0');
  // It reads this when it starts again, for the hotspot's chapters.
  await table.set({ 'strip.port': 'wled://wled.local' });
  await machine.run('systemctl kill --kill-whom=main -s STOP mexico');
  await machine.eventually(`[ "$(${restarts})" = 1 ]`);
  assert.deepEqual((await table.comesUp()).lives, [4, 6]);
  assert.match(await machine.run('journalctl -u mexico -b -o cat'), /Watchdog timeout/);
}
