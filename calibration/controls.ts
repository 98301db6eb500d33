// Searches for a live camera's exposure and focus, on two dice that lie still.
import type { CameraControls } from '../src/ports/devices.ts';
import type { Quality } from './quality.ts';

/** Bright, with room for a brighter room. */
const WANTED_BRIGHTNESS = 205;
const START: CameraControls = { exposure: 0.5, focus: 0.4 };

/** Yields controls to try, and is told how the dice look with them. The last that it yields are the best. */
export type ControlSearch = Generator<CameraControls, void, Pick<Quality, 'brightness' | 'blur'>>;

export function* searchControls(): ControlSearch {
  let { exposure, focus } = START;
  let seen = yield { exposure, focus };
  for (let step = 0.25; step > 0.02 && Math.abs(seen.brightness - WANTED_BRIGHTNESS) >= 15; step /= 2) {
    exposure += seen.brightness < WANTED_BRIGHTNESS ? step : -step;
    seen = yield { exposure, focus };
  }
  let least = seen.blur;
  for (const step of [0.2, 0.08]) {
    for (const way of [1, -1]) {
      const from = focus;
      for (let tried = focus + way * step; tried >= 0 && tried <= 1; tried += way * step) {
        const { blur } = yield { exposure, focus: tried };
        // Only a clear gain counts, so that noise does not move a lens, or seem to move a fixed one.
        if (blur > 0.97 * least) break;
        [least, focus] = [blur, tried];
      }
      if (focus !== from) break;
    }
  }
  yield { exposure, focus };
}
