// Between games: who plays, by which rules, and the start.
import { newGame } from '../rules/game.ts';
import { checkPlayers, checkValue, drawFirst, MIN_PLAYERS } from '../rules/house-rules.ts';
import { newMatch } from '../rules/match.ts';
import { nextPeople, type Person, seatNext, withoutEmptyEnd } from './people.ts';
import { ifValid, ruling, runningGame, turnDown } from './ruling.ts';
import { NO_SIGHTINGS } from './sightings.ts';
import type { EarlierGame, PlayerId, RefereeState, Ruling, Tonight } from './types.ts';

/** A bigger party is set by card or phone, so that going round to a small one takes few presses. */
const MOST_BY_BUTTON = 8;

/** Changes what may change at any time. */
export function adjust(state: RefereeState, change: Partial<Tonight>): Ruling {
  return ruling({ ...state, tonight: { ...state.tonight, ...change } }, { kind: 'accepted' });
}

/** Changes the next game, which then takes the last one's place on the strip. */
export function choose(state: RefereeState, choice: Partial<Tonight>): Ruling {
  return runningGame(state) ? turnDown(state, 'game-running') : adjust({ ...state, seating: true }, choice);
}

export function stepPlayers(state: RefereeState): Ruling {
  const players = state.tonight.players < MOST_BY_BUTTON ? state.tonight.players + 1 : MIN_PLAYERS;
  return ruling(choose(state, { players }).state, { kind: 'noted' });
}

export function chooseSeats(state: RefereeState, people: readonly Person[], players = state.tonight.players): Ruling {
  return choose(seatNext(state, people, players), {});
}

/** `act` gets the player's place among `nextPeople`. */
export function withNextPlayer(state: RefereeState, player: PlayerId, act: (index: number) => Ruling): Ruling {
  if (runningGame(state)) return turnDown(state, 'game-running');
  const index = state.nextIds.slice(0, state.tonight.players).indexOf(player);
  return index < 0 ? turnDown(state, 'no-such-player') : act(index);
}

export function remove(state: RefereeState, index: number): Ruling {
  const rest = nextPeople(state).toSpliced(index, 1);
  return ifValid(state, checkPlayers(state.tonight.players - 1), (players) => chooseSeats(state, rest, players));
}

export function reseat(state: RefereeState, index: number, typedSeat: number): Ruling {
  const people = nextPeople(state);
  return ifValid(state, checkValue('The seat', { min: 1, max: state.tonight.players }, typedSeat), (seat) =>
    chooseSeats(state, people.toSpliced(index, 1).toSpliced(seat - 1, 0, people[index]!)),
  );
}

export function asEarlier(state: RefereeState): EarlierGame {
  const { match, names, ids, presuming, lateThrow, sightings, clockFrom, minutesLeft } = state;
  return { match, names, ids, presuming, lateThrow, sightings, clockFrom, minutesLeft };
}

export function startGame(state: RefereeState, random: () => number, at: number): Ruling {
  if (runningGame(state)) return turnDown(state, 'game-running');
  const { players, rules, first: wanted } = state.tonight;
  // Those who were dropped are forgotten now, so that no latecomer gets one of their names.
  const names = withoutEmptyEnd(state.tonight.names.slice(0, players));
  const tonight = names.length < state.tonight.names.length ? { ...state.tonight, names } : state.tonight;
  const setup = { players, rules, first: drawFirst(wanted, players, random) };
  const timed = rules.minutes > 0;
  const started: RefereeState = {
    ...state,
    match: newMatch(newGame(setup)),
    tonight,
    names,
    ids: state.nextIds,
    seating: false,
    presuming: false,
    justWon: false,
    tapsIgnoredUntil: Number.NEGATIVE_INFINITY,
    lateThrow: null,
    sightings: NO_SIGHTINGS,
    earlier: state.match && asEarlier(state),
    clockFrom: timed ? at : null,
    minutesLeft: timed ? rules.minutes : null,
  };
  return ruling(started, { kind: 'started', setup, drawn: setup.first !== wanted });
}
