import { describe, expect, it } from 'vitest';
import { simulatedClock } from '../../../hardware/drivers/clock.ts';
import { virtualButtons, virtualBuzzer, virtualLights } from '../../../hardware/drivers/screen-panel.ts';
import type { ButtonEdge } from '../../../src/ports/devices.ts';

describe('the panel on the screen', () => {
  it('reports each press and release once, with its time', () => {
    const clock = simulatedClock();
    const buttons = virtualButtons(clock);
    const edges: ButtonEdge[] = [];
    buttons.start({ edge: (edge) => edges.push(edge), health() {} });
    for (const pressed of [false, true, true, false]) {
      clock.advance(10);
      buttons.set('stop', pressed);
    }
    expect(edges).toEqual([
      { button: 'stop', pressed: true, at: 20 },
      { button: 'stop', pressed: false, at: 40 },
    ]);
  });

  it('passes on only changes of the lights, and stops dark and silent', async () => {
    const told: unknown[] = [];
    const lights = virtualLights((pixels) => told.push(pixels));
    const buzzer = virtualBuzzer((notes) => told.push(notes));
    lights.show([[9, 0, 0]]);
    lights.show([[9, 0, 0]]);
    buzzer.play([{ hz: 440, ms: 50 }]);
    await lights.stop();
    await buzzer.stop();
    expect(told).toEqual([[[9, 0, 0]], [{ hz: 440, ms: 50 }], [[0, 0, 0]], []]);
  });
});
