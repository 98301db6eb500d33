// What a card in the tray does.
import { checkPlayers } from '../rules/house-rules.ts';
import { isWaiting, seatsAway } from '../rules/position.ts';
import { refuse } from '../rules/refusals.ts';
import { CARDS, type CardMove } from './cards.ts';
import { settleGuess } from './guess.ts';
import { expectedNext } from './presume.ts';
import { andThen, ifStillPlaying, ifValid, ruling, runningGame, turnDown } from './ruling.ts';
import { perform } from './scoring.ts';
import { choose } from './seating.ts';
import type { RefereeState, Ruling } from './types.ts';
import { chooseUnannounced, presumeStand } from './whose-throw.ts';

/** The card is for the player whom the lights show, so a stand that is presumed is made first. */
function forExpected(state: RefereeState, kind: 'leave' | 'away', at: number): Ruling {
  if (isWaiting(runningGame(state)!)) return turnDown(state, refuse('game-waits'));
  const stood = expectedNext(state)?.presumed === 'stand' ? presumeStand(state, at) : ruling(state);
  return ifStillPlaying(stood, (next) => perform(next, { kind, seat: next.match!.game.turn!.seat }, 'card', at));
}

/** A card cannot say who is back. Anybody who is not can be sent away again when their turn comes. */
function everybodyBack(state: RefereeState, at: number): Ruling {
  const away = seatsAway(state.match!.game.players);
  if (away.length === 0) return turnDown(state, 'nobody-away');
  const back = (sofar: Ruling, seat: number): Ruling =>
    andThen(sofar, (next) => perform(next, { kind: 'back', seat }, 'card', at));
  return away.reduce(back, ruling(state));
}

function betweenGames(state: RefereeState, move: CardMove): Ruling {
  if (move !== 'join' && move !== 'leave') return turnDown(state, 'no-game');
  const checked = checkPlayers(state.tonight.players + (move === 'join' ? 1 : -1));
  return ifValid(state, checked, (players) => choose(state, { players }));
}

export function onCard(state: RefereeState, text: string, at: number): Ruling {
  const does = CARDS.find((card) => card.text === text)?.does;
  if (!does) return ruling(state);
  if (typeof does === 'object') {
    if ('unannounced' in does) return chooseUnannounced(state, does.unannounced, at);
    return choose(state, { rules: { ...state.tonight.rules, ...does } });
  }
  if (!runningGame(state)) return betweenGames(state, does);
  if (state.entry?.guess) return ifStillPlaying(settleGuess(state, at), (next) => onCard(next, text, at));
  if (state.question) return turnDown(state, 'question-open');
  if (does === 'leave' || does === 'away') return forExpected(state, does, at);
  return does === 'back' ? everybodyBack(state, at) : perform(state, { kind: does }, 'card', at);
}
