import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableState } from '../../../api/table.ts';
import { MAX_PLAYERS } from '../../../rules/house-rules.ts';
import { seatsStillIn, seatsThatAre } from '../../../rules/position.ts';
import type { Game, Seat } from '../../../rules/types.ts';
import { nameOf, say } from '../words/words.ts';
import { Action } from './action.tsx';
import { Question } from './question.tsx';
import { SeatRow } from './seat-row.tsx';

/** The × beside a name, with the question that it opens, and what the player is if not simply playing. */
function Presence({ game, seat, name }: { game: Game; seat: Seat; name: string }): VNode {
  const { status } = game.players[seat - 1]!;
  const [asking, setAsking] = useState(false);
  // The question was about the player as they were, whichever phone has changed that.
  useEffect(() => setAsking(false), [status]);
  const away = status === 'away';
  const canGoAway = status === 'playing' || status === 'returning';
  return (
    <>
      <Action
        does={() => setAsking(!asking)}
        label={say('host.going', { name })}
        expanded={asking}
        disabled={status === 'out' || status === 'left'}
      >
        ×
      </Action>
      {status !== 'playing' && (
        <div class="presence">
          <span>{say(`host.status.${status}`)}</span>
          {away && <Action does={`back ${seat}`}>{say('host.back', { name })}</Action>}
        </div>
      )}
      {asking && (
        <Question
          asks={say(canGoAway ? 'host.going.ask' : 'host.going.for-good', { name })}
          onCancel={() => setAsking(false)}
          answers={
            <>
              {canGoAway && (
                <Action look="primary" does={`away ${seat}`}>
                  {say('host.away')}
                </Action>
              )}
              <Action look="danger" does={`leave ${seat}`}>
                {say('host.leave')}
              </Action>
            </>
          }
        />
      )}
    </>
  );
}

function Forfeit({ game, names, close }: { game: Game; names: readonly string[]; close(): void }): VNode {
  return (
    <Question
      asks={say(`host.forfeit.${game.rules.scoring}`)}
      onCancel={close}
      answers={seatsStillIn(game.players).map((seat) => (
        <Action key={seat} does={`forfeit ${seat}`} onDone={close}>
          <bdi>{nameOf(names, seat)}</bdi>
        </Action>
      ))}
    />
  );
}

/** The running game's players, who come and go. */
export function GameSeats({ game, state: { names, ids } }: { game: Game; state: TableState }): VNode {
  const [forfeiting, setForfeiting] = useState(false);
  const full = game.players.length >= MAX_PLAYERS && seatsThatAre(game.players, 'left').length === 0;
  return (
    <section class="card">
      <h2>{say('players')}</h2>
      <ol class="seats">
        {ids.map((player, index) => (
          <SeatRow
            key={player}
            player={player}
            seat={index + 1}
            name={names[index]!}
            class={`is-${game.players[index]!.status}`}
          >
            <Presence game={game} seat={index + 1} name={nameOf(names, index + 1)} />
          </SeatRow>
        ))}
      </ol>
      <div class="buttons">
        <Action does="join" disabled={full}>
          {say('host.add')}
        </Action>
        <Action does={() => setForfeiting(!forfeiting)} expanded={forfeiting}>
          {say('host.forfeit')}
        </Action>
      </div>
      {forfeiting && <Forfeit game={game} names={names} close={() => setForfeiting(false)} />}
    </section>
  );
}
