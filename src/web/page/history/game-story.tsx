// One game, round by round.
import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import type { PastGameInFull, PastRound } from '../../../journal/history-types.ts';
import { changedRules, RULE_NAMES } from '../../../rules/house-rules.ts';
import type { Rules } from '../../../rules/types.ts';
import { client } from '../client/client.ts';
import { useAnswer } from '../client/use-answer.ts';
import { SeatBadge } from '../score/seat-badge.tsx';
import { storyOfVerdict } from '../score/story.ts';
import { useStandings } from '../standings/follow.ts';
import { LeaveOut } from '../standings/host-actions.tsx';
import type { Phrase } from '../words/catalogue.ts';
import { nameOf, say } from '../words/words.ts';
import { Moves } from './moves.tsx';
import { Outcome, Pending } from './outcome.tsx';
import { gameAddress, gamesAddress, useKeptPlace } from './place.ts';

function HouseRules({ rules }: { rules: Rules }): VNode {
  const changed = RULE_NAMES.filter((name) => name in changedRules(rules));
  if (changed.length === 0) return <p>{say('history.standard-rules')}</p>;
  return (
    <div>
      <h3>{say('history.house-rules')}</h3>
      <ul class="house-rules-played">
        {changed.map((name) => {
          const value = rules[name];
          return (
            <li key={name}>
              {say(`rule.${name}`)}: <b>{typeof value === 'number' ? value : say(`rule.${name}.${value}` as Phrase)}</b>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Round({ game, played }: { game: PastGameInFull; played: PastRound }): VNode {
  const { round, names, verdict, scores } = played;
  const story = verdict && storyOfVerdict(verdict, names, game.rules);
  return (
    <section class="card round" id={`round-${round}`}>
      <h3>
        <a href={gameAddress(game.game, round)}>{say('round.number', { round })}</a>
      </h3>
      <Moves {...{ game, names, round }} />
      {story && (
        <p class="verdict">
          {story.headline} <small>{story.why}</small>
        </p>
      )}
      {scores && (
        <div class="after">
          <h4>{say(`history.after.${game.rules.scoring}`, { round })}</h4>
          <ul>
            {scores.map((score, index) => (
              <li key={index} class={verdict?.losers.some(({ seat }) => seat === index + 1) ? 'changed' : ''}>
                <bdi>{nameOf(names, index + 1)}</bdi> <b>{score}</b>
              </li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}

function About({ game, state }: { game: PastGameInFull; state: TableState }): VNode {
  const { names } = game;
  const answer = useStandings(`evening=${game.game}`, state);
  const standings = answer?.ok && answer.body.steps.length > 0 ? answer.body : null;
  return (
    <>
      <Outcome game={game} leftOut={standings?.leftOut.includes(game.game) ?? false} />
      {game.damaged && <p class="trouble">{say('history.damaged')}</p>}
      <ul class="company" aria-label={say('players')}>
        {names.map((_, index) => (
          <li key={index}>
            <SeatBadge seat={index + 1} /> <bdi>{nameOf(names, index + 1)}</bdi>
          </li>
        ))}
      </ul>
      <HouseRules rules={game.rules} />
      {game.moves.some(({ evidence }) => evidence) && <p class="quiet">{say('evidence.below')}</p>}
      <p class="links">
        <a href={`api/games/${game.game}/moves.csv`} download>
          {say('history.export')}
        </a>
        <button type="button" onClick={() => print()}>
          {say('card.print')}
        </button>
        {standings && client.token.value && <LeaveOut game={game.game} standings={standings} />}
      </p>
    </>
  );
}

export function GameStory(props: { game: string; round: number | null; state: TableState }): VNode {
  const { game: asked, round, state } = props;
  // Only the latest game can still change.
  const version = asked === String(state.gameNumber) ? state.stateNumber : 0;
  const answer = useAnswer<PastGameInFull>(`games/${encodeURIComponent(asked)}`, version);
  const game = answer?.ok ? answer.body : null;
  useKeptPlace(game !== null, round ? `round-${round}` : undefined);
  return (
    <div class="story">
      <section class="card">
        <p class="links">
          <a href={gamesAddress()}>{say('history.all')}</a>
        </p>
        <h2>{say('history.game', { game: asked })}</h2>
        {answer?.ok ? <About game={answer.body} state={state} /> : <Pending failure={answer} />}
      </section>
      {game?.rounds.map((played) => (
        <Round key={played.round} game={game} played={played} />
      ))}
    </div>
  );
}
