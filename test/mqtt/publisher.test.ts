import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { publishTable } from '../../src/mqtt/publisher.ts';
import { scratch } from '../support/scratch.ts';
import { type Choices, scriptedTable } from '../support/scripted-table.ts';
import { lacks } from '../support/system-packages.mjs';
import { until } from '../support/until.ts';
import { type Mosquitto, startMosquitto } from './mosquitto.ts';

describe.skipIf(lacks('mosquitto'))('a table on a real broker', () => {
  let broker: Mosquitto;
  beforeAll(async () => {
    broker = await startMosquitto();
  });
  afterAll(() => broker.close());

  function published(name: string, choices: Choices = { players: 2 }) {
    const table = scriptedTable(scratch(), choices);
    const reports: string[] = [];
    const stop = publishTable(table.table, {
      broker: { url: broker.url, user: '', password: '' },
      name,
      version: '1.0.0',
      report: (sentence) => reports.push(sentence),
      nameTakenMs: 300,
    });
    onTestFinished(stop);
    return { ...table, reports, unpublish: stop };
  }

  test('publishes its state, each event with its line, and the highlights of a move one by one', async () => {
    const house = await broker.listen();
    const t = published('snug', { players: 2, rules: { lives: 1 } });
    await until('it is there', () => house.texts('mexico/snug/state').length);
    t.name('Nord "Ø"', 'South');
    const before = t.events.length;
    await t.throw(21);
    await t.throw(41);
    await until('it is won', () => house.texts('mexico/snug/highlight').length === 4);
    await t.unpublish();

    const events = house.json('mexico/snug/event').slice(before - t.events.length);
    expect(events.map(({ line: _line, ...event }) => event)).toEqual(t.events.slice(before));
    expect(events.find(({ move }) => move === '21').line).toMatch(/^Mexico/);
    expect(house.json('mexico/snug/highlight').map((one) => one.event_type)).toEqual(['mexico', 'loss', 'out', 'win']);

    const latecomer = await broker.listen();
    await until('it hears', () => latecomer.heard.filter(({ topic }) => topic.startsWith('mexico/snug')).length === 2);
    expect(latecomer.texts('mexico/snug/availability')).toEqual(['offline']);
    expect(latecomer.json('mexico/snug/state')).toMatchObject([
      { phase: 'over', names: ['Nord "Ø"', 'South'], lives: [1, 0], winners: [1] },
    ]);
  });

  test('answers the birth of Home Assistant, mends a stale will, and takes no commands', async () => {
    const house = await broker.listen();
    const t = published('window');
    const discoveries = () => house.heard.filter(({ topic }) => topic.includes('/mexico_window/')).length;
    await until('it is found', () => discoveries() === 6 && house.texts('mexico/window/state').length);
    const [states, stateNumber] = [house.texts('mexico/window/state').length, t.state().stateNumber];
    house.client.publish('homeassistant/status', 'online');
    await until('it answers', () => discoveries() === 12 && house.texts('mexico/window/state').length > states);

    for (const leaf of ['event', 'set', 'command']) house.client.publish(`mexico/window/${leaf}`, '{"move":"end"}');
    house.client.publish('homeassistant/status', Buffer.of(255, 0, 1));
    house.client.publish('mexico/window/availability', 'offline', { retain: true });
    await until('it is back', () => house.texts('mexico/window/availability').join() === 'online,offline,online');
    expect([t.state().stateNumber, t.reports, discoveries()]).toEqual([stateNumber, [], 12]);
  });

  test('tells two tables with one name so, once, and the later takes over when the earlier has gone', async () => {
    const house = await broker.listen();
    const first = published('twin', { players: 2 });
    await until('it is there', () => house.texts('mexico/twin/state').length);
    const second = published('twin', { players: 5 });
    await until('it has tried three times', () => house.texts('mexico/twin/availability').length >= 7);
    expect(first.reports).toEqual([expect.stringMatching(/also called twin, and this one keeps the name; .*--name/)]);
    expect(second.reports).toEqual([expect.stringMatching(/also called twin, and this one publishes nothing/)]);
    expect(new Set(house.texts('mexico/twin/availability'))).toEqual(new Set(['online']));
    expect(new Set(house.json('mexico/twin/state').map(({ lives }) => lives.length))).toEqual(new Set([2]));

    await first.unpublish();
    await until('the other is there', () => house.json('mexico/twin/state').at(-1).lives.length === 5);
    await until('it is online', () => house.texts('mexico/twin/availability').at(-1) === 'online');
  });

  test('hands a stalled broker no event to deliver late', async () => {
    const house = await broker.listen();
    const t = published('stalled');
    await until('it is there', () => house.texts('mexico/stalled/state').length);
    broker.signal('SIGSTOP');
    await t.throw(21);
    await sleep(2200);
    broker.signal('SIGCONT');
    await until('it catches up', () => house.json('mexico/stalled/state').at(-1).turn === 2);
    await t.throw(41);
    await until('news flows', () => house.texts('mexico/stalled/highlight').length);
    expect(house.json('mexico/stalled/highlight').map((one) => one.event_type)).toEqual(['loss']);
  });

  test('gives a restarted broker its discovery and state again, and no old event', async () => {
    const earlier = await broker.listen();
    const t = published('cellar');
    await until('it is there', () => earlier.texts('mexico/cellar/state').length);
    await broker.kill();
    await t.throw(21);
    await until('it is missed', () => t.reports.length);
    await sleep(2200);
    await broker.start();
    const house = await broker.listen();
    await until('it is back', () => house.texts('mexico/cellar/state').length && t.reports.length === 2);

    expect(t.reports).toEqual([expect.stringMatching(/cannot be reached/), expect.stringMatching(/answers again/)]);
    expect(house.texts('mexico/cellar/availability')).toEqual(['online']);
    expect(house.json('mexico/cellar/state')).toMatchObject([{ turn: 2, rollToBeat: 21 }]);
    expect(house.heard.filter(({ topic }) => topic.includes('/mexico_cellar/'))).toHaveLength(6);
    await t.throw(41);
    await until('news flows', () => house.texts('mexico/cellar/highlight').length);
    expect(house.json('mexico/cellar/event').flatMap(({ move }) => move ?? [])).toEqual(['41']);
  });
});
