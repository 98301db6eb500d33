import type { Buttons, Buzzer, Lights } from '../../src/ports/devices.ts';

// The parts that a table was set to do without. That is no fault.

export const NO_BUTTONS: Buttons = { start: (listener) => listener.health({ ok: true }), stop: async () => {} };
export const NO_LIGHTS: Lights = { start: (health) => health({ ok: true }), show: () => {}, stop: async () => {} };
export const NO_BUZZER: Buzzer = { start: (health) => health({ ok: true }), play: () => {}, stop: async () => {} };
