// One game, throw by throw.
import type { VNode } from 'preact';
import type { PastGameInFull, PastMove } from '../../../journal/types.ts';
import { parseMove, type TypedMove } from '../../../rules/notation.ts';
import type { TableState } from '../../../table/types.ts';
import { RollShown } from '../dice.tsx';
import { Evidence } from '../evidence.tsx';
import { useAnswer } from '../requests.ts';
import { describeVerdict } from '../score/narration.ts';
import { nameOf, say } from '../words/words.ts';
import { Outcome, Pending } from './outcome.tsx';

function actionOf({ move }: PastMove): TypedMove | null {
  const typed = parseMove(move);
  return typed.ok ? typed.move : null;
}

/** The whole of a move that is no throw, and of a throw whatever its dice do not say. */
function remarksOn(move: PastMove, names: readonly string[]): string {
  const { seat, by, roll, correctedTo, undone } = move;
  const action = actionOf(move);
  const remarks = [
    action?.kind === 'hold' && say('move.hold', { die: action.kept }),
    action?.kind === 'stop' && say('move.stop', { name: nameOf(names, seat!) }),
    action?.kind === 'leave' && say('host.leave', { name: nameOf(names, action.seat) }),
    action?.kind === 'correct' && say('move.correct', { roll: action.roll }),
    (action?.kind === 'undo' || action?.kind === 'join' || action?.kind === 'end') && say(`move.${action.kind}`),
    roll && (by === 'hand' || by === 'phone') && say('move.by-hand'),
    by === 'confirmed' && say('move.confirmed'),
    correctedTo && say('move.corrected', { roll: correctedTo }),
    undone && say('move.undone'),
  ];
  return remarks.filter(Boolean).join(', ');
}

/** Whether a throw of this move's round was corrected after it, so that its verdict may no longer stand. */
function wasCorrected({ moves }: PastGameInFull, { number, inRound }: PastMove): boolean {
  return moves.slice(moves.findIndex((move) => move.number === number) + 1).some((later) => {
    const action = actionOf(later);
    if (action?.kind !== 'correct' || action.number > number) return false;
    return moves.some((thrown) => thrown.number === action.number && thrown.inRound === inRound && thrown.correctedTo);
  });
}

function Move({ move, game }: { move: PastMove; game: PastGameInFull }): VNode {
  const { roll, verdict } = move;
  const remarks = remarksOn(move, game.names);
  const overruled = verdict && wasCorrected(game, move);
  return (
    <li class={move.undone ? 'undone' : ''}>
      {roll ? (
        <div class="throw">
          <Evidence game={game.game} move={move.number} roll={roll} exists={move.evidence} />
          <span class="by">
            <bdi>{nameOf(game.names, move.seat!)}</bdi> <small>{remarks}</small>
            <RollShown roll={roll} />
          </span>
        </div>
      ) : (
        <p class="quiet">{remarks}</p>
      )}
      {verdict && (
        <p class="verdict">
          {overruled && <small>{say('move.overruled')}</small>} {describeVerdict(verdict, game.names)}
        </p>
      )}
    </li>
  );
}

/** An undo can go back into an earlier round, so a round may come up more than once. */
function stretches(moves: readonly PastMove[]): PastMove[][] {
  const starts = moves.flatMap((move, index) => (move.inRound === moves[index - 1]?.inRound ? [] : [index]));
  return starts.map((start, index) => moves.slice(start, starts[index + 1]));
}

export function GameStory({ game: asked, state }: { game: string; state: TableState }): VNode {
  const version = asked === String(state.gameNumber) ? state.stateNumber : 0;
  const answer = useAnswer<PastGameInFull>(`games/${encodeURIComponent(asked)}`, version);
  const game = answer?.ok ? answer.body : null;
  return (
    <div class="story">
      <section class="card">
        <a href="#history">{say('history.all')}</a>
        <h2>{say('history.game', { game: asked })}</h2>
        {answer?.ok ? <Outcome game={answer.body} /> : <Pending failure={answer} />}
        {game?.damaged && <p class="trouble">{say('history.damaged')}</p>}
        <p class="quiet">{say('picture.below')}</p>
      </section>
      {game &&
        stretches(game.moves).map((moves) => (
          <section class="card" key={moves[0]!.number}>
            <h3>{say('round.number', { round: moves[0]!.inRound })}</h3>
            <ol class="throws">
              {moves.map((move) => (
                <Move key={move.number} move={move} game={game} />
              ))}
            </ol>
          </section>
        ))}
    </div>
  );
}
