// Films a simulated evening, turn by turn.
import type { Frame } from '../../vision/types.ts';
import { Chance, smooth } from '../chance.ts';
import { Build, type BuildOptions } from '../random-builds/builds.ts';
import { TURN } from '../random-builds/poses.ts';
import { FaultyCamera } from './faulty-camera.ts';
import { Film } from './film.ts';
import { lengthOf, momentAt, type Turn } from './moment.ts';
import { type Asked, Players } from './players.ts';

export interface Evening {
  readonly build: Build;
  readonly seed: number;
  readonly throws: number;
  readonly fps: number;
  /** The first turns, in place of random ones. */
  readonly asked?: readonly Asked[];
}

export interface FilmedTurn {
  readonly turn: Turn;
  /** When it began. */
  readonly from: number;
  /** Each is drawn when it is asked for. Take them all before the next turn. */
  readonly frames: Iterable<Frame>;
}

const OPENING_MS = 400;
const SHUTTER_MS = 12;
const DROPPED_SHARE = 0.03;
const DIM_ROOM = 0.25;
/** The share of evenings with lights that flash, and how long each flash lasts. */
const PARTY = { share: 0.15, ms: 480 } as const;
/** A sway's periods across and down. */
const SWAY_MS = { x: 900, y: 1300 } as const;

/** From above, every other build is a bare table seen at 20° to 50°. */
export function eveningBuild(seed: number, options: BuildOptions): Build {
  const chance = new Chance(-seed);
  const slanted = options.view === 'above' && chance.maybe(0.5);
  return new Build(seed, { ...(slanted && { slant: chance.between(20, 50) }), ...options });
}

export async function* filmEvening({ build, seed, throws, fps, asked }: Evening): AsyncGenerator<FilmedTurn> {
  const chance = new Chance(seed);
  const players = await Players.at(build.dimensions, new Chance(chance.whole(0, 2 ** 30)));
  const film = new Film(build, chance, players.seats);
  const camera = new FaultyCamera(chance, build.optics, build.noise);
  const party = chance.maybe(PARTY.share) && !asked;
  let [at, from, dim] = [0, OPENING_MS, false];

  function frameOf(turn: Turn, ms: number): Frame | null {
    const { beats, glitch, lightSwitchedAt, onlooker, sway, light } = turn;
    const glitching = glitch && ms >= glitch.from && ms < glitch.to ? glitch.kind : null;
    const comesAndGoes = (start: number, end: number): number => smooth((ms - start) / 500) * smooth((end - ms) / 500);
    // A sway and failing light come and go with the turn.
    const swell = comesAndGoes(0, lengthOf(beats));
    const leaning = onlooker && { ...onlooker, share: comesAndGoes(onlooker.from, onlooker.to) };
    const shoot = (): Uint8Array => {
      const [now, later] = [ms, ms + SHUTTER_MS].map((time) => (ms < 0 ? { dice: [] } : momentAt(beats, time)));
      const switched = party ? Math.floor(at / PARTY.ms) % 2 === 1 : lightSwitchedAt !== null && ms >= lightSwitchedAt;
      const roomLight = dim === switched ? 1 : DIM_ROOM;
      return film.shoot({ ...now!, diceLater: later!.dice, leaning, roomLight });
    };
    const swing = (period: number): number => sway * swell * Math.sin((TURN * ms) / period);
    return camera.capture(shoot, at, glitching ?? (chance.maybe(DROPPED_SHARE) ? 'dropped' : null), {
      ...(sway > 0 && { shift: { x: swing(SWAY_MS.x), y: swing(SWAY_MS.y) } }),
      light: 1 - (1 - light) * swell,
    });
  }

  function* framesOf(turn: Turn): Generator<Frame> {
    for (const end = from + lengthOf(turn.beats); at < end; at += 1000 / fps) {
      const frame = frameOf(turn, at - from);
      if (frame) yield frame;
    }
  }

  for (let n = 0; n < throws; n++) {
    const turn = players.nextTurn(asked?.[n]);
    yield { turn, from, frames: framesOf(turn) };
    from += lengthOf(turn.beats);
    if (turn.lightSwitchedAt !== null) dim = !dim;
  }
}
