// Opens the buttons, the lights and the buzzer.
import { NO_BUTTONS, NO_BUZZER, NO_LIGHTS } from '../../hardware/drivers/absent.ts';
import { realClock } from '../../hardware/drivers/clock.ts';
import { keyboardButtons } from '../../hardware/drivers/terminal/keyboard.ts';
import type { Screen } from '../../hardware/drivers/terminal/screen.ts';
import { type PixelGroup, terminalBuzzer, terminalLights } from '../../hardware/drivers/terminal/strip.ts';
import type { TableState } from '../api/table.ts';
import type { Buttons, Buzzer, Clock, Lights } from '../ports/devices.ts';
import { DICE, pixelAt, type StripLayout, seatsOnShow, THROWS } from '../present/layout.ts';
import { openButtons, openOutputs } from './devices.ts';
import type { Plan } from './plan.ts';

export interface Panel {
  readonly buttons: Buttons;
  readonly lights: Lights;
  readonly buzzer: Buzzer;
}

export interface Terminal {
  readonly screen: Screen;
  state(): TableState;
  quit(): void;
}

function labelled(state: TableState, layout: StripLayout): PixelGroup[][] {
  const group = (label: string, positions: readonly number[]): PixelGroup => ({
    label,
    pixels: positions.map((position) => pixelAt(layout, position)),
  });
  return [
    [group('Roll ', DICE[0]), group('', DICE[1]), group(' Throws ', THROWS)],
    seatsOnShow(state, layout).map(({ marker, lives }, index) => ({
      ...group(`${index + 1}`, [marker, ...lives]),
      marked: true,
    })),
  ];
}

async function chosenButtons({ parts, settings }: Plan, clock: Clock, terminal: Terminal): Promise<Buttons> {
  if (parts.buttons === 'none') return NO_BUTTONS;
  if (parts.buttons === 'keyboard') return keyboardButtons(process.stdin, clock, terminal.quit);
  const buttons = await openButtons(settings, realClock);
  if (clock === realClock) return buttons;
  // The pins keep real time, and the table here does not.
  return {
    start: ({ edge, health }) => buttons.start({ health, edge: (real) => edge({ ...real, at: clock.now() }) }),
    stop: () => buttons.stop(),
  };
}

async function chosenOutputs({ parts, settings }: Plan, { screen, state }: Terminal): Promise<Omit<Panel, 'buttons'>> {
  const { lights = NO_LIGHTS, buzzer = NO_BUZZER } = await openOutputs(settings, parts);
  return {
    lights: parts.lights === 'terminal' ? terminalLights(screen, () => labelled(state(), settings.strip)) : lights,
    buzzer: parts.buzzer === 'terminal' ? terminalBuzzer(screen) : buzzer,
  };
}

function together<Listener>(
  ...parts: { start(listener: Listener): void; stop(): Promise<void> }[]
): (typeof parts)[number] {
  return {
    start(listener): void {
      for (const part of parts) part.start(listener);
    },
    stop: async () => void (await Promise.all(parts.map((part) => part.stop()))),
  };
}

/** The chosen parts work beside those that are `onScreen`, if the page has a panel of its own. */
export async function openPanel(plan: Plan, clock: Clock, terminal: Terminal, onScreen?: Panel): Promise<Panel> {
  const buttons = await chosenButtons(plan, clock, terminal);
  const { lights, buzzer } = await chosenOutputs(plan, terminal);
  if (!onScreen) return { buttons, lights, buzzer };
  return {
    buttons: together(onScreen.buttons, buttons),
    lights: {
      ...together(onScreen.lights, lights),
      show(pixels): void {
        onScreen.lights.show(pixels);
        lights.show(pixels);
      },
    },
    buzzer: {
      ...together(onScreen.buzzer, buzzer),
      play(notes): void {
        onScreen.buzzer.play(notes);
        buzzer.play(notes);
      },
    },
  };
}
