import type { VNode } from 'preact';
import type { Command, TableState } from '../../../api/table.ts';
import { MAX_PLAYERS, MIN_PLAYERS, PLAYER_COUNTS } from '../../../rules/house-rules.ts';
import { changeParty, OfferRegulars } from '../standings/regulars.tsx';
import { nameOf, say } from '../words/words.ts';
import { Action } from './action.tsx';
import { Confirmed } from './question.tsx';
import { SeatRow } from './seat-row.tsx';
import { Choice } from './setting.tsx';

function leaderCommand(chosen: string): Command {
  if (chosen === 'lot' || chosen === 'highest') return { kind: 'first', first: chosen };
  return { kind: 'lead', player: Number(chosen) };
}

/** Who plays the next game, where they sit, and who leads. */
export function NextSeats({ state }: { state: TableState }): VNode {
  const { tonight, nextIds } = state;
  const { names, first } = tonight;
  const players = nextIds.slice(0, tonight.players);
  return (
    <section class="card">
      <h2>{say('players')}</h2>
      <Choice
        label={say('host.count')}
        value={String(players.length)}
        options={PLAYER_COUNTS.map((count) => [String(count), String(count)])}
        command={(count) => ({ kind: 'players', players: Number(count) })}
      />
      <ol class="seats">
        {players.map((player, index) => {
          const name = nameOf(names, index + 1);
          return (
            <SeatRow key={player} player={player} seat={index + 1} name={names[index] ?? ''}>
              <Action
                does={{ kind: 'reseat', player, seat: index }}
                label={say('host.move-up', { name })}
                disabled={index === 0}
              >
                ↑
              </Action>
              <Confirmed
                does={{ kind: 'remove', player }}
                asks={say('host.remove.ask', { name })}
                yes={say('host.remove.yes')}
                label={say('host.remove', { name })}
                disabled={players.length <= MIN_PLAYERS}
              >
                ×
              </Confirmed>
            </SeatRow>
          );
        })}
      </ol>
      <div class="buttons">
        <Action does={() => changeParty((seated) => [...seated, ''])} disabled={players.length >= MAX_PLAYERS}>
          {say('host.add')}
        </Action>
      </div>
      <OfferRegulars state={state} />
      <Choice
        label={say('host.first')}
        value={String(typeof first === 'number' ? (players[first - 1] ?? 'lot') : first)}
        options={[
          ['lot', say('host.first.lot')],
          ['highest', say('host.first.highest')],
          ...players.map((player, index) => [String(player), nameOf(names, index + 1)] as const),
        ]}
        command={leaderCommand}
      />
    </section>
  );
}
