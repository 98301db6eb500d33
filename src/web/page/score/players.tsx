// Every seat: who it is, how they stand, their lives or points, and their roll.
import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import { asPresumed } from '../../../present/presumed.ts';
import { isWaiting, lowestSeats, shares } from '../../../rules/position.ts';
import type { Game, Roll, Seat, SeatRoll } from '../../../rules/types.ts';
import { RollShown } from '../dice.tsx';
import { nameOf, say } from '../words/words.ts';
import { SeatBadge } from './seat-badge.tsx';

type Seating = Pick<TableState, 'game' | 'tonight' | 'names' | 'lives' | 'points' | 'expected' | 'mendable'>;

type Absence = 'waiting' | 'away' | 'returning' | 'out' | 'left';
type Mark = Absence | 'turn' | 'next' | 'stands' | 'lowest' | 'lowest-in-roll-off' | 'roll-off' | 'leader' | 'winner';

const HEART = 'M10 18C3 12.5 0 9 0 5.5a5.25 5.25 0 0 1 10-2.2 5.25 5.25 0 0 1 10 2.2C20 9 17 12.5 10 18z';
const HEARTS_IN_A_ROW = 6;

/** The one thing that matters most about a seat now. */
function markOf(game: Game, { expected }: Seating, seat: Seat): Mark | null {
  const { status } = game.players[seat - 1]!;
  if (game.winners.includes(seat)) return 'winner';
  if (status !== 'playing') return status;
  if (!game.turn || isWaiting(game)) return null;
  if (game.turn.seat === seat && expected?.presumed === 'stand') return 'stands';
  const isNext = (expected ?? game.turn).seat === seat;
  // A presumed stand that ends the round leaves nobody to play in it.
  if (isNext && !expected?.endsRound) return 'turn';
  if (lowestSeats(asPresumed(game, expected)).includes(seat)) return game.rollOff ? 'lowest-in-roll-off' : 'lowest';
  if (isNext) return 'next';
  if (game.phase === 'roll-off') return game.rollOff?.seats.includes(seat) ? 'roll-off' : null;
  return game.phase === 'round' && game.leader === seat ? 'leader' : null;
}

interface Rolled {
  readonly roll: Roll | undefined;
  /** It decides nothing any more: a roll-off is on, or its round is over. */
  readonly past: boolean;
  /** The round's lowest roll, if `roll` is from the roll-off that it led to. */
  readonly tiedOn?: Roll;
}

/** The last round's rolls stay up until the next one's first throw, or nobody would see the roll that ended it. */
function rollAt(game: Game, { mendable }: Seating, seat: Seat): Rolled {
  const own = (rolls: readonly SeatRoll[] = []): Roll | undefined => rolls.find((one) => one.seat === seat)?.roll;
  const inHand = game.turn?.roll ? [{ seat: game.turn.seat, roll: game.turn.roll }] : [];
  const live = game.turn ? [...(game.rollOff ?? game).rolls, ...inHand] : [];
  if (own(live)) return { roll: own(live), past: false };
  if (game.turn && (game.rollOff || live.length > 0)) return { roll: own(game.rolls), past: true };
  const { verdict } = game;
  const roll = own(verdict?.rolls);
  if (!verdict?.rollOff || roll !== verdict.roll) return { roll, past: true };
  return { roll: own(mendable.filter(({ round }) => round === verdict.round)), past: true, tiedOn: roll };
}

function Hearts({ left, of }: { left: number; of: number }): VNode {
  const rows = Math.ceil(of / HEARTS_IN_A_ROW);
  const across = Math.ceil(of / rows);
  return (
    <svg
      class="hearts"
      viewBox={`-1 -1 ${across * 24} ${rows * 21}`}
      style={{ '--across': across, '--rows': rows }}
      role="img"
      aria-label={say('lives', { n: left })}
    >
      {Array.from({ length: of }, (_, life) => (
        <path
          key={life}
          d={HEART}
          transform={`translate(${(life % across) * 24} ${Math.floor(life / across) * 21})`}
          class={life < left ? '' : 'lost'}
        />
      ))}
    </svg>
  );
}

function PlayerRow({ state, seat }: { state: Seating; seat: Seat }): VNode {
  const { game } = state;
  const { rules } = game ?? state.tonight;
  const score = (state.lives ?? state.points)![seat - 1]!;
  const mark = game && markOf(game, state, seat);
  const thrown = game && rollAt(game, state, seat);
  const guesses = game && (thrown?.past && !game.rollOff ? game.verdict : game)?.unconfirmed;
  const share = game && game.pot > 0 ? shares(game)[game.winners.indexOf(seat)] : undefined;
  return (
    <li class={`player ${mark ?? ''}`}>
      <SeatBadge seat={seat} />
      <span class="who">
        <bdi class="name">{nameOf(state.names, seat)}</bdi>{' '}
        {mark && (
          <span class={`mark ${mark}`}>
            {say(`mark.${mark}`)}
            {share !== undefined && `, ${say('chips', { n: share })}`}
          </span>
        )}
      </span>
      <span class="score">
        {state.lives && <b aria-hidden="true">{score}</b>}
        {state.lives ? <Hearts left={score} of={rules.lives} /> : say('points', { n: score })}
      </span>
      <span class={thrown?.past ? 'rolled past' : 'rolled'}>
        {thrown?.roll && thrown.past && <span class="unseen">{say('earlier')}</span>}
        {thrown?.tiedOn && <small>{thrown.tiedOn} →</small>}
        {thrown?.roll && (
          <RollShown
            roll={thrown.roll}
            unconfirmed={guesses?.some((guess) => guess.seat === seat && guess.roll === thrown.roll)}
          />
        )}
      </span>
    </li>
  );
}

export function Players({ state }: { state: Seating }): VNode {
  const count = state.names.length;
  return (
    <ol class={count > 6 ? 'players many' : 'players'} aria-label={say('players')} style={{ '--players': count }}>
      {state.names.map((_, index) => (
        <PlayerRow key={index} seat={index + 1} state={state} />
      ))}
    </ol>
  );
}
