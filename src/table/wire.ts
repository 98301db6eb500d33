// Joins the parts: frames go through the tray, and all that happens goes into the session's queue.

import type { Part, Table } from '../api/table.ts';
import type { Buttons, Camera, Frame, Health } from '../ports/devices.ts';
import type { TrayEvent } from '../ports/tray.ts';
import { summarize } from '../rules/summary.ts';
import { Session, type SessionParts, type TableOptions } from './session.ts';

export type { TableOptions };

export interface TableParts extends SessionParts {
  readonly camera: Camera;
  readonly buttons: Buttons;
}

export interface WiredTable {
  readonly table: Table;
  /** Resumes an unfinished game; failing that, starts one for `players`, if given. Listen to the table first. */
  start(players?: number): void;
  /** For a part that is wired elsewhere, such as the voice. */
  health(part: Part, health: Health): void;
  /** Resolves when a video has run out. */
  readonly ended: Promise<void>;
  /** Resolves once the frame that is being looked at, if any, is done with. */
  caughtUp(): Promise<void>;
  /** Leaves the strip dark and the buzzer silent, and stops the other devices. The tray is for its opener to close. */
  stop(): Promise<void>;
}

function pass(session: Session, event: TrayEvent): void {
  if (event.kind === 'view') {
    session.health('view', event.health);
  } else if (event.kind === 'calibration') {
    const { kind: _kind, at, ...step } = event;
    session.take({ kind: 'calibration', step, at });
  } else {
    if (event.kind === 'card') session.tell({ event: 'card', text: event.text });
    session.take(event);
  }
}

function withoutDirection(event: TrayEvent): TrayEvent {
  return 'direction' in event ? { ...event, direction: undefined } : event;
}

function begin(session: Session, { journal, clock }: TableParts, players?: number): void {
  for (const message of journal.restored.warnings) session.warn(message);
  const { game, gameNumber, question } = session.state();
  if (game?.turn) {
    session.tell({ event: 'resumed', ok: true, game: gameNumber!, ...summarize(game) });
    if (question) session.tell({ event: 'ask', ...question, roll: String(question.roll) });
  }
  if (game?.turn || players === undefined) session.take({ kind: 'tick', at: clock.now() });
  else session.take({ kind: 'begin', players, at: clock.now() });
}

export function wireTable(parts: TableParts, options: TableOptions): WiredTable {
  const { camera, tray, buttons, lights, buzzer, journal } = parts;
  const session = new Session(parts, options);
  let looking = Promise.resolve();
  let stopping: Promise<void> | undefined;
  let end: () => void;
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });

  async function look(frame: Frame): Promise<void> {
    if (!stopping)
      for (const event of await tray.see(frame)) pass(session, options.seeWhoThrows ? event : withoutDirection(event));
  }

  function start(players?: number): void {
    lights.start((health) => session.health('lights', health));
    buzzer.start((health) => session.health('buzzer', health));
    begin(session, parts, players);
    buttons.start({
      edge: (edge) => session.take({ kind: 'edge', ...edge }),
      health: (health) => session.health('buttons', health),
    });
    camera.start({
      frame(frame) {
        looking = look(frame);
        return looking;
      },
      health: (health) => session.health('camera', health),
      end: () => end(),
    });
  }

  async function stop(): Promise<void> {
    session.stop();
    // One part that fails to stop must not leave the others on.
    const stops = [lights.stop(), buzzer.stop(), buttons.stop(), camera.stop(), journal.close()];
    await Promise.allSettled(stops);
  }

  return {
    table: session,
    start,
    health: (part, health) => session.health(part, health),
    ended,
    caughtUp: () => looking,
    stop(): Promise<void> {
      stopping ??= stop();
      return stopping;
    },
  };
}
