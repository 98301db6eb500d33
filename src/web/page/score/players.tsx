import type { VNode } from 'preact';
import { lowestSeats, shares } from '../../../rules/position.ts';
import type { Game, Roll, Seat, SeatRoll } from '../../../rules/types.ts';
import type { TableState } from '../../../table/types.ts';
import { RollShown } from '../dice.tsx';
import { nameOf, say } from '../words/words.ts';

type Mark = 'turn' | 'lowest' | 'leader' | 'roll-off' | 'winner' | 'out' | 'left' | 'waiting';

const HEART = 'M10 18C3 12.5 0 9 0 5.5a5.25 5.25 0 0 1 10-2.2 5.25 5.25 0 0 1 10 2.2C20 9 17 12.5 10 18z';

function marksOf(game: Game, seat: Seat): Mark[] {
  const { status } = game.players[seat - 1]!;
  if (status !== 'playing') return [status];
  if (!game.turn) return game.winners.includes(seat) ? ['winner'] : [];
  const marks: Mark[] = [];
  if (game.turn.seat === seat) marks.push('turn');
  if (lowestSeats(game).includes(seat)) marks.push('lowest');
  if (game.phase === 'roll-off' && game.rollOff?.seats.includes(seat)) marks.push('roll-off');
  return marks.length === 0 && game.phase === 'round' && game.leader === seat ? ['leader'] : marks;
}

/** The last round's rolls stay up until the next one's first throw, or nobody would see the roll that ended it. */
function rollsOnShow(game: Game | null): { rolls: readonly SeatRoll[]; past: boolean } {
  if (!game) return { rolls: [], past: false };
  const inHand = game.turn?.roll ? [{ seat: game.turn.seat, roll: game.turn.roll }] : [];
  const rolls = [...(game.rollOff?.rolls ?? []), ...inHand, ...game.rolls];
  return rolls.length > 0 ? { rolls, past: false } : { rolls: game.verdict?.rolls ?? [], past: true };
}

function Lives({ left, of }: { left: number; of: number }): VNode {
  return (
    <svg
      class="hearts"
      viewBox={`-1 -1 ${of * 24} 21`}
      style={{ '--of': of }}
      role="img"
      aria-label={say('lives', { n: left })}
    >
      {Array.from({ length: of }, (_, life) => (
        <path key={life} d={HEART} transform={`translate(${life * 24})`} class={life < left ? '' : 'lost'} />
      ))}
    </svg>
  );
}

function PlayerRow({ state, seat, roll, past }: { state: TableState; seat: Seat; roll?: Roll; past: boolean }): VNode {
  const { game } = state;
  const { rules } = game ?? state.tonight;
  const score = (state.lives ?? state.points)![seat - 1]!;
  const marks = game ? marksOf(game, seat) : [];
  const share = game && game.pot > 0 ? shares(game)[game.winners.indexOf(seat)] : undefined;
  return (
    <li class={['player', ...marks].join(' ')}>
      <span class="seat" aria-hidden="true">
        {seat}
      </span>
      <span class="who">
        <bdi class="name">{nameOf(state.names, seat)}</bdi>
        {marks.map((mark) => (
          <span key={mark} class={`mark ${mark}`}>
            {say(`mark.${mark}`)}
          </span>
        ))}
        {share !== undefined && <span class="mark winner">{say('chips', { n: share })}</span>}
      </span>
      <span class="score">
        {state.lives && <b aria-hidden="true">{score}</b>}
        {state.lives ? <Lives left={score} of={rules.lives} /> : say('points', { n: score })}
      </span>
      <span class={`rolled ${past ? 'past' : ''}`}>
        {roll && past && <span class="unseen">{say('last-round')}</span>}
        {roll && <RollShown roll={roll} />}
      </span>
    </li>
  );
}

export function Players({ state }: { state: TableState }): VNode {
  const { rolls, past } = rollsOnShow(state.game);
  return (
    <ol class="players" aria-label={say('players')} style={{ '--players': state.names.length }}>
      {state.names.map((_, index) => {
        const roll = rolls.find(({ seat }) => seat === index + 1)?.roll;
        return <PlayerRow key={index} seat={index + 1} {...{ state, roll, past }} />;
      })}
    </ol>
  );
}
