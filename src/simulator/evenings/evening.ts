// Plays an evening in front of a tray, and judges what the tray says of each throw.
import type { Tray, TrayEvent } from '../../ports/tray.ts';
import type { Frame } from '../../vision/types.ts';
import { Chance, smooth } from '../chance.ts';
import type { Build } from '../random-builds/builds.ts';
import { FaultyCamera } from './faulty-camera.ts';
import { Film } from './film.ts';
import { lengthOf, momentAt, type Turn } from './moment.ts';
import { Players } from './players.ts';

export interface Evening {
  readonly build: Build;
  readonly seed: number;
  readonly throws: number;
  readonly fps: number;
}

/**
 * `right`: its roll, once, and not before the players can see it. A throw that did not land flat is also right if it
 * is refused or asked about. `asked`: a question or a refusal instead. `missed`: no word at all. `wrong`: any other roll.
 */
export type Grade = 'right' | 'asked' | 'missed' | 'wrong';

export interface Outcome {
  readonly turn: Turn;
  /** When the turn began. */
  readonly from: number;
  readonly said: readonly TrayEvent[];
  readonly verdict: Grade;
  /** Further rolls that nobody threw, and further questions and refusals. */
  readonly phantoms: number;
  readonly alarms: number;
  /** Milliseconds from rest to a right roll. */
  readonly delay: number | null;
}

const OPENING_MS = 400;
const SHUTTER_MS = 12;
const DROPPED_SHARE = 0.03;
const DIM_ROOM = 0.25;
/** Motion this close to its end cannot change the roll. */
const EARLY_MS = 100;

export async function* playEvening(
  tray: Pick<Tray, 'see'>,
  { build, seed, throws, fps }: Evening,
): AsyncGenerator<Outcome> {
  const chance = new Chance(seed);
  const players = await Players.at(build.dimensions, new Chance(chance.whole(0, 2 ** 30)));
  const film = new Film(build, chance);
  const camera = new FaultyCamera(chance, build.optics, build.noise);
  let [at, from, roomLight] = [0, OPENING_MS, 1];

  function frameOf(turn: Turn, player: number, ms: number): Frame | null {
    const { beats, glitch, lightSwitchedAt, watched } = turn;
    const glitching = glitch && ms >= glitch.from && ms < glitch.to ? glitch.kind : null;
    const shoot = (): Uint8Array => {
      const [now, later] = [ms, ms + SHUTTER_MS].map((time) => (ms < 0 ? { dice: [] } : momentAt(beats, time)));
      const leaning = watched ? smooth(ms / 500) * smooth((lengthOf(beats) - ms) / 500) : 0;
      const light = lightSwitchedAt !== null && ms >= lightSwitchedAt ? switched(roomLight) : roomLight;
      return film.shoot({ ...now!, diceLater: later!.dice, player, leaning, roomLight: light });
    };
    return camera.capture(shoot, at, glitching ?? (chance.maybe(DROPPED_SHARE) ? 'dropped' : null));
  }

  for (let n = 0; n < throws; n++) {
    const turn = players.nextTurn();
    const end = from + lengthOf(turn.beats);
    const events: TrayEvent[] = [];
    for (; at < end; at += 1000 / fps) {
      const frame = frameOf(turn, n, at - from);
      if (frame) events.push(...(await tray.see(frame)));
    }
    yield gradeTurn(turn, from, events);
    from = end;
    if (turn.lightSwitchedAt !== null) roomLight = switched(roomLight);
  }
}

function switched(roomLight: number): number {
  return roomLight === 1 ? DIM_ROOM : 1;
}

export function gradeTurn(turn: Turn, from: number, events: readonly TrayEvent[]): Outcome {
  const said = events.filter(({ kind }) => ['throw', 'hold', 'unsure', 'refused'].includes(kind));
  const rolls = said.filter((event) => event.kind === 'throw' || event.kind === 'hold');
  const [first] = rolls;
  const others = said.length - rolls.length;
  if (!first) {
    const verdict = others === 0 ? 'missed' : turn.flat ? 'asked' : 'right';
    return { turn, from, said, verdict, phantoms: 0, alarms: Math.max(0, others - 1), delay: null };
  }
  const [kept, dice] = first.kind === 'hold' ? [first.kept, [first.kept, first.thrown]] : [null, first.dice];
  const delay = first.at - from - turn.restsAt;
  const right = kept === turn.kept && dice.toSorted((a, b) => b - a).join() === turn.dice.join() && delay >= -EARLY_MS;
  return {
    turn,
    from,
    said,
    verdict: right ? 'right' : 'wrong',
    phantoms: rolls.length - 1,
    alarms: others,
    delay: right ? delay : null,
  };
}
