import type { RefereeState } from '../referee/types.ts';
import { pixelAt, type StripLayout, seatsOnShow } from './layout.ts';
import { type Colour, type Cues, DARK } from './rhythm.ts';
import { rollBlock } from './roll-block.ts';
import { seatBeforeGame, seatInGame } from './seats.ts';

/** Rounds up, so that no pixel is dimmed into darkness. */
function dimmed(colour: Colour, brightness: number): Colour {
  const dim = (level: number): number => Math.ceil((level * brightness) / 100);
  return colour === DARK ? DARK : [dim(colour[0]), dim(colour[1]), dim(colour[2])];
}

/** The whole strip, from its connector on. It changes only with the state, the cues and the beat. */
export function lightsFor(state: RefereeState, cues: Cues, layout: StripLayout, now: number): Colour[] {
  const game = state.seating ? null : (state.match?.game ?? null);
  const moment = { state, cues, now };
  const pixels: Colour[] = new Array(layout.pixels).fill(DARK);

  function paint(position: number, colour: Colour): void {
    pixels[pixelAt(layout, position)] = dimmed(colour, state.tonight.brightness);
  }

  for (const [position, colour] of rollBlock(game, moment).entries()) paint(position, colour);
  for (const [index, place] of seatsOnShow({ game, tonight: state.tonight }, layout).entries()) {
    const width = place.lives.length;
    const seat = game ? seatInGame(game, index + 1, width, moment) : seatBeforeGame(index + 1, width, moment);
    paint(place.marker, seat.marker);
    for (const [life, colour] of seat.lives.entries()) paint(place.lives[life]!, colour);
  }
  return pixels;
}
