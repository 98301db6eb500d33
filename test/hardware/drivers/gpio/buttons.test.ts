import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { ButtonOptions } from '../../../../hardware/drivers/gpio/buttons.ts';
import { Debouncer } from '../../../../hardware/drivers/gpio/debounce.ts';
import { sysfsBase } from '../../../../hardware/drivers/gpio/lines.ts';
import type { ButtonEdge } from '../../../../src/ports/devices.ts';
import { put, scratch } from '../../../support/scratch.ts';
import { until } from '../../../support/until.ts';
import { healthLog } from '../../health-log.ts';
import { isRunning } from '../../stand-ins.ts';
import { buttonsOnPretendPi, chip, SYSFS } from './pretend-buttons.ts';

function start(files: Record<string, string> = {}, options: Partial<ButtonOptions> = {}) {
  const { pi, buttons } = buttonsOnPretendPi(files, options);
  const edges: ButtonEdge[] = [];
  const { hear, says } = healthLog();
  buttons.start({ edge: (edge) => edges.push(edge), health: hear });
  onTestFinished(() => buttons.stop());
  return {
    pi,
    buttons,
    edges,
    told: () => edges.map(({ button, pressed }) => `${button} ${pressed ? 'down' : 'up'}`),
    says,
  };
}

it('counts each press and release once, whatever the bounce, and no spike', () => {
  const bounces = fc.array(fc.tuple(fc.integer({ min: 0, max: 9 }), fc.integer({ min: 0, max: 9 })), { maxLength: 8 });
  const phases = fc.array(fc.record({ bounces, stays: fc.integer({ min: 10, max: 3000 }) }), { maxLength: 20 });
  fc.assert(
    fc.property(phases, (list) => {
      const [counted, made]: [unknown[], unknown[]] = [[], []];
      const contact = new Debouncer(10, (pressed, at) => counted.push([pressed, at]));
      let now = 0;
      for (const [i, { bounces, stays }] of list.entries()) {
        const pressed = i % 2 === 0;
        for (const [closed, open] of bounces) {
          contact.change(pressed, now);
          contact.change(!pressed, now + closed);
          now += closed + open;
        }
        contact.change(pressed, now);
        made.push([pressed, now]);
        now += stays;
      }
      contact.settle(now);
      expect(counted).toEqual(made);
    }),
    { seed: 21 },
  );
});

it.each([
  ['pinctrl-bcm2711', 512],
  ['pinctrl-rp1', 399],
  ['pinctrl-rp1', 569],
])('finds %s by its label at %i', (label, base) => {
  const root = scratch({ ...chip('raspberrypi-exp-gpio', 100), ...chip(label, base) });
  expect(sysfsBase({ root, chip: '', pins: [] })).toBe(base);
});

describe.each(['1.6.3', '2.2.1'])('with no sysfs GPIO and gpiomon %s', (version) => {
  it('gives taps, holds and both together their own times, even when they are read late', async () => {
    const { pi, edges, told, says } = start({ 'gpiod-version': version });
    await says(/"ok":true/);
    const bouncing = (pin: number, high: boolean, ms: number) =>
      [-2, -1.5, -1, -0.2, 0].map((early, i) => [pin, i % 2 ? !high : high, ms + early - 5000] as const);
    pi.levels(
      [
        ...[bouncing(17, false, 0), bouncing(17, true, 80)],
        ...[bouncing(27, false, 200), bouncing(27, true, 204)],
        ...[bouncing(27, false, 500), bouncing(27, true, 2500)],
        ...[bouncing(27, false, 3000), bouncing(17, false, 3004), bouncing(17, true, 3100), bouncing(27, true, 3104)],
      ].flat(),
    );
    await until('all have come', () => edges.length >= 8);
    expect(told()).toEqual([
      'stop down',
      'stop up',
      'reroll down',
      'reroll up',
      'reroll down',
      'stop down',
      'stop up',
      'reroll up',
    ]);
    expect(edges[3]!.at - edges[2]!.at).toBeCloseTo(2000, -3);
  });
});

describe('a fault', () => {
  it('is named when a button reads as held from the start, and is no press', async () => {
    const { pi, told, says } = start({ 'low-pins': '27' });
    await says(/Reroll button \(GPIO 27\) reads as held down.*gpio=17,27=ip,pu/);
    pi.levels([[27, true, -100]]);
    await says(/"ok":true/);
    pi.tap(17);
    await until('the tap comes', () => told().length >= 2);
    expect(told()).toEqual(['stop down', 'stop up']);
  });

  it('is waited out when the pins are busy or gpiomon dies, and no button stays down', async () => {
    const { pi, buttons, told, says } = start({ gpio: 'busy' });
    await says(/Something else is using GPIO 17 or 27/);
    put(pi.root, { gpio: '' });
    await says(/"ok":true/);
    pi.levels([[17, false, 0]]);
    await until('it is down', () => told().length === 1);
    process.kill(pi.calls('gpiomon').at(-1)!.pid, 'SIGKILL');
    await says(/gpiomon ended/);
    expect(told()).toEqual(['stop down', 'stop up']);
    await says(/"ok":true/);
    await buttons.stop();
    expect(isRunning(pi.calls('gpiomon').at(-1)!.pid)).toBe(false);
  });

  it('is named when there is no such chip', async () => {
    await start({}, { chip: 'pinctrl-other' }).says(/No GPIO chip has the label pinctrl-other/);
  });

  it('is named when this is no Pi', async () => {
    await start({}, { root: scratch() }).says(/no Raspberry Pi's GPIO pins.*--buttons keyboard/);
  });
});

describe('with sysfs GPIO', () => {
  it('pulls the pins up, waits for permission, takes back a stale pin, hears onoff and releases the pins', async () => {
    const { pi, buttons, told, says } = start({ ...SYSFS, 'sys/class/gpio/gpio598/value': '1' });
    const file = (name: string) => readFileSync(join(pi.root, name), 'utf8');
    await says(/"ok":true/);
    expect([file('pull'), file('sys/class/gpio/unexport')]).toEqual(['pu', '598']);
    put(pi.root, { 'low-588': '' });
    await until('it is down', () => told().length === 1);
    rmSync(join(pi.root, 'low-588'));
    await until('it is up', () => told().length === 2);
    await buttons.stop();
    expect(told()).toEqual(['stop down', 'stop up']);
    expect(file('released')).toBe('588 598 ');
    expect(pi.calls('gpiomon')).toEqual([]);
  });

  it.each([
    ['a Pi 5 pin that was never used', { function: 'no' }],
    ['a Pi 3, which cannot read its pulls back', { 'pull-unreadable': '' }],
  ])('sets the pull-ups of %s', async (_, files) => {
    const { pi, says } = start({ ...SYSFS, ...files });
    await says(/"ok":true/);
    expect(readFileSync(join(pi.root, 'pull'), 'utf8')).toBe('pu');
  });

  it('leaves a pin alone that something else has made an output', async () => {
    const { pi, says } = start({ ...SYSFS, function: 'op' });
    await says(/reads as held down/);
    expect(pi.calls('pinctrl').map(({ args }) => args)).toEqual(['get 17,27']);
  });

  it('names a pull-up that cannot be set', async () => {
    await start({ ...SYSFS, pull: 'pn' }).says(/GPIO 17 and 27 has no pull-up.*config.txt/);
  });

  it('says that onoff is not built, if onoff was asked for', async () => {
    await start({ ...SYSFS, onoff: 'unbuilt' }, { driver: 'onoff' }).says(/native part is not built/);
  });

  it('turns to gpiomon if onoff is not built', async () => {
    const { pi, says } = start({ ...SYSFS, onoff: 'unbuilt' });
    await says(/"ok":true/);
    expect(pi.calls('gpioget')).toHaveLength(1);
  });
});
