// Corrects, deletes or gives away an earlier throw, and plays the later moves again.
import { applyMove } from './game.ts';
import { keepCompany, keepLastRound } from './mend-company.ts';
import { canStop, isFresh } from './position.ts';
import { refuse } from './refusals.ts';
import { diceOf, isThrow, rollThrown } from './rolls.ts';
import { freshTurn } from './round.ts';
import type { Game, GameEvent, Match, MatchOutcome, Mend, Move, Played, Roll, Seat, Throw } from './types.ts';

/** A game that is being played again. */
interface Replay {
  readonly game: Game;
  readonly last: Played | null;
  /** Who made the latest throw, and so whom a stop that follows it is for. */
  readonly thrower: Seat | null;
  /** The throws no longer fall to the seats that they were recorded for. */
  readonly shifted: boolean;
  /** More had to change than the throw itself. */
  readonly repaired: boolean;
}

type PlayedThrow = Played & { readonly move: Throw };

/** The number of a stop that a mend had to add. No action has it. */
const ADDED = 0;

function seatOf({ before }: Played): Seat {
  return before.turn!.seat;
}

function sameStage(one: Game, other: Game): boolean {
  return one.round === other.round && one.phase === other.phase;
}

function play(replay: Replay, number: number, move: Move, outOfTurn?: true): Replay | null {
  const { game, last } = replay;
  const outcome = applyMove(game, move);
  if (!outcome.ok) return null;
  const played = { number, move, before: game, earlier: last, ...(outOfTurn && { outOfTurn }) };
  return { ...replay, game: outcome.game, last: played, thrower: isThrow(move) ? game.turn!.seat : replay.thrower };
}

function stand(replay: Replay): Replay {
  return canStop(replay.game) ? { ...play(replay, ADDED, { kind: 'stop' })!, repaired: true } : replay;
}

/** A hold whose die is no longer there to keep was two dice on the glass all the same. */
function playThrow(replay: Replay, { number, move }: PlayedThrow, outOfTurn?: true): Replay | null {
  const asItWas = play(replay, number, move, outOfTurn);
  return asItWas ?? play({ ...replay, repaired: true }, number, { kind: 'roll', roll: rollThrown(move) }, outOfTurn);
}

/** Lets a seat that has yet to throw go first. At the start of a round it leads, and the rest follow clockwise. */
function bringForward(game: Game, seat: Seat): Game | null {
  const { rollOff, order, rolls } = game;
  const [seats, done] = rollOff ? [rollOff.seats, rollOff.rolls.length] : [order, rolls.length];
  const at = seats.indexOf(seat, done);
  if (!game.turn || at < 0) return null;
  const turn = freshTurn(seat);
  if (isFresh(game)) return { ...game, turn, leader: seat, order: [...seats.slice(at), ...seats.slice(0, at)] };
  const moved = seats.toSpliced(at, 1).toSpliced(done, 0, seat);
  return rollOff ? { ...game, turn, rollOff: { ...rollOff, seats: moved } } : { ...game, turn, order: moved };
}

/** Plays a throw for `seat`: at once if it has the turn, and otherwise after the player to act has stood. */
function playFor(replay: Replay, thrown: PlayedThrow, seat: Seat, mayJump: boolean, stage?: Game): Replay | null {
  const fits = ({ game }: Replay): boolean => !stage || sameStage(game, stage);
  if (fits(replay) && replay.game.turn?.seat === seat) return playThrow(replay, thrown);
  const stood = stand(replay);
  if (!fits(stood)) return null;
  if (stood.game.turn?.seat === seat) return playThrow(stood, thrown);
  const game = mayJump && bringForward(stood.game, seat);
  return game ? playThrow({ ...stood, game, repaired: true }, thrown, true) : null;
}

/** Gives a throw to whoever is next: a first throw opens a turn, and any other goes on with one. */
function playInOrder(replay: Replay, thrown: PlayedThrow): Replay | null {
  const shifted = { ...replay, shifted: true, repaired: true };
  const goesOn = thrown.before.turn!.roll !== null && playThrow(shifted, thrown);
  if (goesOn) return goesOn;
  const stood = stand(shifted);
  // Throws for a roll-off are no use to a round, nor the other way about.
  return Boolean(stood.game.rollOff) === Boolean(thrown.before.rollOff) ? playThrow(stood, thrown) : null;
}

/**
 * A throw stays with its player if it can. Where the table had lost step with the players, it `mayShift` to whoever
 * was next, until both begin the same round again.
 */
function replayThrow(replay: Replay, thrown: PlayedThrow, mayShift: boolean): Replay | null {
  const { before, outOfTurn } = thrown;
  const { game } = stand(replay);
  const inStep = isFresh(game) && isFresh(before) && sameStage(game, before);
  if (replay.shifted && !inStep) return playInOrder(replay, thrown);
  const mayJump = !mayShift || inStep || Boolean(outOfTurn);
  const kept = playFor({ ...replay, shifted: false }, thrown, seatOf(thrown), mayJump, before);
  return kept ?? (mayShift ? playInOrder(replay, thrown) : null);
}

function replayLater(start: Replay, later: readonly Played[], shifts: boolean): Replay {
  let replay = start;
  let mayShift = shifts;
  for (const [index, played] of later.entries()) {
    const { number, move, before } = played;
    if (isThrow(move)) {
      const next = replayThrow(replay, { ...played, move }, mayShift);
      if (next && !next.shifted && isFresh(before) && before.round > start.game.round) mayShift = false;
      replay = next ?? { ...replay, thrower: null, repaired: true };
    } else if (move.kind === 'stop') {
      // A roll that turns out to be a Mexico has ended the turn by itself.
      if (replay.game.turn?.seat === replay.thrower) replay = play(replay, number, move) ?? replay;
    } else if (before.edition === 1) {
      replay = play(replay, number, move) ?? { ...replay, repaired: true };
    } else {
      // It stays among the moves even where it now changes nothing, since another mend may need it.
      const { game, last } = replay;
      const kept = { number, move, before: game, earlier: last, madeIn: played.madeIn ?? before };
      replay = { ...replay, game: keepCompany(kept, later.slice(index + 1)), last: kept };
    }
  }
  return replay;
}

function corrected({ unconfirmed: _unconfirmed, ...thrown }: Throw, roll: Roll): Throw {
  const [high, low] = diceOf(roll);
  if (thrown.kind === 'roll') return { ...thrown, roll };
  if (thrown.kept !== high && thrown.kept !== low) return { kind: 'roll', roll };
  return { ...thrown, thrown: thrown.kept === high ? low : high };
}

function justBefore(played: Played, now: Game): Replay {
  const game = keepLastRound(played.before, now);
  return { game, last: played.earlier, thrower: seatOf(played), shifted: false, repaired: false };
}

/** The game up to and with the mended throw. */
function applyMend(thrown: PlayedThrow, change: Mend, now: Game): Replay | null {
  const stop = thrown.earlier?.move.kind === 'stop' ? thrown.earlier : null;
  switch (change.kind) {
    case 'correct':
      return playThrow(justBefore(thrown, now), { ...thrown, move: corrected(thrown.move, change.roll) });
    case 'delete': {
      // A stop that was presumed because of this throw goes with it.
      const presumed = stop && 'presumed' in stop.move && thrown.move.presumed;
      return { ...justBefore(presumed ? stop : thrown, now), thrower: seatOf(thrown) };
    }
    case 'give': {
      const backwards = stop && seatOf(stop) === change.seat;
      if (!backwards && seatOf(thrown) === change.seat) return null;
      const { presumed: _presumed, ...move } = thrown.move;
      return playFor(justBefore(backwards ? stop : thrown, now), { ...thrown, move }, change.seat, true);
    }
  }
}

/** What is new since `was`, and not all that was played again. */
function news(was: Game, game: Game, mended: Played | null): GameEvent[] {
  const changed = (key: 'verdict' | 'winners'): boolean => JSON.stringify(was[key]) !== JSON.stringify(game[key]);
  const again = mended && applyMove(mended.before, mended.move);
  const events = again?.ok ? again.events.filter(({ kind }) => kind === 'threw') : [];
  const { verdict, winners, rollOff } = game;
  const isNotReopened = verdict && verdict.round >= (was.verdict?.round ?? 0);
  if (isNotReopened && changed('verdict')) events.push({ kind: 'verdict', verdict });
  if (winners.length > 0 && changed('winners')) events.push({ kind: 'won', seats: winners });
  if (rollOff && `${rollOff.seats}` !== `${was.rollOff?.seats}`)
    events.push({ kind: 'roll-off', seats: rollOff.seats });
  return events;
}

/** Whether any mend will be tried on a throw of this round. An older one is mended only if nothing else must change. */
export function isMendable(round: number, game: Game): boolean {
  return round >= game.round - 1;
}

/** A misread roll alone does not put the table out of step, unless it went on to guess who threw next. */
function lostStep(change: Mend, later: readonly Played[]): boolean {
  return change.kind !== 'correct' || later.map(({ move }) => move).find(isThrow)?.presumed === true;
}

export function mend(match: Match, change: Mend): MatchOutcome {
  const later: Played[] = [];
  let thrown = match.last;
  for (; thrown && thrown.number !== change.number; thrown = thrown.earlier) later.unshift(thrown);
  if (!thrown || !isThrow(thrown.move)) return refuse('no-such-throw');

  const start = applyMend({ ...thrown, move: thrown.move }, change, match.game);
  if (!start) return refuse(change.kind === 'give' ? 'cannot-give' : 'correction-conflicts');
  const { game, last, repaired } = replayLater(start, later, lostStep(change, later));
  if (repaired && !isMendable(thrown.before.round, match.game)) return refuse('correction-conflicts');
  const events = news(match.game, game, change.kind === 'delete' ? null : start.last);
  return { ok: true, match: { game, count: match.count + 1, last, previous: match, action: change }, events };
}
