// Names for the running game's seats, or between games for the next game's.
import { checkPlayers } from '../rules/house-rules.ts';
import { cleanName, MAX_NAME_LENGTH, sameName } from '../rules/names.ts';
import { bySeat } from '../rules/position.ts';
import { forRematch, nextPeople, withoutEmptyEnd } from './people.ts';
import { ifValid, ruling, runningGame, turnDown } from './ruling.ts';
import { chooseSeats } from './seating.ts';
import type { PlayerId, RefereeState, Ruling } from './types.ts';

function badName(state: RefereeState): Ruling {
  const error = `A name is one line of at most ${MAX_NAME_LENGTH} characters; shorten it.`;
  return turnDown(state, { ok: false, code: 'bad-value', error, wanted: 'name' });
}

export function seatParty(state: RefereeState, typed: readonly string[]): Ruling {
  const names = typed.map(cleanName).filter((name) => name !== null);
  if (names.length < typed.length) return badName(state);
  const twice = names.some((name, index) => names.slice(0, index).some((earlier) => sameName(earlier, name)));
  if (twice) return turnDown(state, 'name-taken');
  if (runningGame(state)) return turnDown(state, 'game-running');
  const people = nextPeople(state).map(({ id }, index) => ({ id, name: names[index] ?? '' }));
  return ifValid(state, checkPlayers(names.length), (players) => chooseSeats(state, people, players));
}

export function rename(state: RefereeState, player: PlayerId, typed: string): Ruling {
  const game = runningGame(state);
  const people = game ? state.ids.map((id, entrant) => ({ id, name: state.names[entrant] ?? '' })) : nextPeople(state);
  const seated = game ? bySeat(game.players, state.ids, 0) : state.nextIds.slice(0, state.tonight.players);
  const name = cleanName(typed);
  if (!seated.includes(player)) return turnDown(state, 'no-such-player');
  if (name === null) return badName(state);
  const namesake = people.find((one) => one.id !== player && seated.includes(one.id) && sameName(name, one.name));
  if (namesake) return turnDown(state, 'name-taken');

  const renamed = people.map((one) => (one.id === player ? { ...one, name } : one));
  if (game)
    return ruling(forRematch({ ...state, names: withoutEmptyEnd(renamed.map((one) => one.name)) }), {
      kind: 'accepted',
    });
  // A seat that is not in use gives the name up.
  return chooseSeats(
    state,
    renamed.map((one) => (one.id !== player && sameName(name, one.name) ? { ...one, name: '' } : one)),
  );
}
