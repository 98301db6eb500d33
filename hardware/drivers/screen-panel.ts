// The buttons, strip and buzzer that are drawn on the page.
import type { ButtonEdge, Buttons, Buzzer, Cancel, Clock, Lights, Note, Pixel } from '../../src/ports/devices.ts';
import type { PanelControls, VirtualEvent } from '../../src/ports/virtual.ts';

export interface VirtualButtons extends Buttons {
  /** A finger goes down on a button, or comes off it. */
  set: PanelControls['setButton'];
}

export function virtualButtons(clock: Clock): VirtualButtons {
  const down = { stop: false, reroll: false };
  let began = 0;
  let tell: ((edge: ButtonEdge) => void) | null = null;
  return {
    start(listener): void {
      tell = (edge) => listener.edge(edge);
      listener.health({ ok: true });
    },
    set(button, pressed, heldMs): void {
      if (down[button] === pressed) return;
      const at = heldMs === undefined ? clock.now() : pressed ? clock.now() - heldMs : began + heldMs;
      if (!down.stop && !down.reroll) began = at;
      down[button] = pressed;
      tell?.({ button, pressed, at });
    },
    async stop(): Promise<void> {
      tell = null;
    },
  };
}

/** `shown` hears of each change, and not of a frame that is the same as the last. */
export function virtualLights(shown: (pixels: readonly Pixel[]) => void): Lights {
  let last: readonly Pixel[] = [];
  function show(pixels: readonly Pixel[]): void {
    const same = (pixel: Pixel, index: number): boolean => pixel.every((level, part) => level === last[index]![part]);
    if (pixels.length === last.length && pixels.every(same)) return;
    last = pixels;
    shown(pixels);
  }
  return {
    start: (health) => health({ ok: true }),
    show,
    stop: async () => show(last.map(() => [0, 0, 0])),
  };
}

export function virtualBuzzer(played: (notes: readonly Note[]) => void): Buzzer {
  return {
    start: (health) => health({ ok: true }),
    play: played,
    stop: async () => played([]),
  };
}

export interface ScreenPanel {
  readonly buttons: Buttons;
  readonly lights: Lights;
  readonly buzzer: Buzzer;
  readonly controls: PanelControls;
  /** Passes on something else to whoever watches, such as how the virtual dice move. */
  tell(event: VirtualEvent): void;
}

export function screenPanel(clock: Clock): ScreenPanel {
  const watchers = new Set<(event: VirtualEvent) => void>();
  const buttons = virtualButtons(clock);
  let lit: VirtualEvent = { kind: 'lights', pixels: [] };

  function tell(event: VirtualEvent): void {
    if (event.kind === 'lights') lit = event;
    for (const watcher of watchers) watcher(event);
  }
  function watch(watcher: (event: VirtualEvent) => void): Cancel {
    watcher(lit);
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }
  return {
    buttons,
    lights: virtualLights((pixels) => tell({ kind: 'lights', pixels })),
    buzzer: virtualBuzzer((notes) => tell({ kind: 'notes', notes })),
    controls: { setButton: buttons.set, watch },
    tell,
  };
}
