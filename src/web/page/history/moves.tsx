// The moves of one round, as they stand after every undo and mend.
import type { VNode } from 'preact';
import type { PastGameInFull, PastMove } from '../../../journal/history-types.ts';
import { narrateMove } from '../../../present/narration.ts';
import { parseMove, type TypedMove } from '../../../rules/notation.ts';
import { RollShown } from '../dice.tsx';
import { Evidence } from '../evidence.tsx';
import { SeatBadge } from '../score/seat-badge.tsx';
import { sentences, storyOfVerdict } from '../score/story.ts';
import { nameOf, say } from '../words/words.ts';

interface Setting {
  readonly game: PastGameInFull;
  readonly round: number;
  readonly names: readonly string[];
}

function actionOf({ move }: PastMove): TypedMove | null {
  const typed = parseMove(move);
  return typed.ok ? typed.move : null;
}

function isStand({ move, undone }: PastMove): boolean {
  return move === 'stop' && !undone;
}

/** The stop, if any, by which its player stood on a throw. */
function standOn(thrown: PastMove, moves: readonly PastMove[]): PastMove | undefined {
  const next = moves.find((move) => move.number > thrown.number && !move.undone && (move.roll || isStand(move)));
  return next && isStand(next) && !thrown.undone ? next : undefined;
}

function labelsOf(move: PastMove, moves: readonly PastMove[], names: readonly string[]): string[] {
  const { roll, phase, by } = move;
  const action = actionOf(move);
  const stand = roll && standOn(move, moves);
  const labels = [
    roll && (phase === 'opening' || phase === 'roll-off') && say(`label.${phase}`),
    move.free && say('label.free'),
    action?.kind === 'hold' && say('label.hold', { die: action.kept }),
    stand && say(stand.by === 'presumed' ? 'label.presumed' : 'label.stands'),
    roll && (by === 'hand' || by === 'phone' || by === 'confirmed' || by === 'guess') && say(`label.${by}`),
    by === 'clock' && say('label.clock'),
    move.beganAgain && say('label.began-again'),
    roll && move.correctedTo && say('label.corrected', { roll }),
    move.givenTo && say('label.given', { name: nameOf(names, move.seat!) }),
    move.undone && say(move.dropped ? 'label.dropped' : move.deleted ? 'label.deleted' : 'label.undone'),
  ];
  return labels.filter((label) => typeof label === 'string');
}

/** A move that is no throw, in a sentence. The caller's "that throw" would not say which one a mend was about. */
function sentenceOf(move: PastMove, { game, names }: Setting): string {
  const action = actionOf(move);
  const target = game.moves.find(({ number }) => number === move.target);
  const name = target?.seat ? nameOf(names, target.seat) : '';
  if (action?.kind === 'correct') return say('move.correct', { name, roll: action.roll });
  if (action?.kind === 'give') return say('move.give', { name, other: nameOf(names, action.seat) });
  if (action?.kind === 'delete') return say('move.delete', { name });
  return sentences(narrateMove({ move: move.move, seat: move.seat }, names));
}

function Labels({ labels }: { labels: readonly string[] }): VNode {
  return <small class="labels">{labels.join(' · ')}</small>;
}

function Throw({ move, labels, game, names }: Setting & { move: PastMove; labels: readonly string[] }): VNode {
  const seat = move.givenTo ?? move.seat!;
  return (
    <div class="thrown">
      <SeatBadge seat={seat} />
      <span>
        <bdi class="what">{nameOf(names, seat)}</bdi> <Labels labels={labels} />
      </span>
      {move.evidence && <Evidence game={game.game} move={move.number} roll={move.roll!} />}
      <RollShown roll={move.correctedTo ?? move.roll!} />
    </div>
  );
}

/** What the table said at the time, if an undo or a mend has overruled it since. */
function Overruled({ move: { verdict }, game, names }: Setting & { move: PastMove }): VNode | null {
  if (!verdict) return null;
  const said = storyOfVerdict(verdict, names, game.rules).headline;
  const stands = game.rounds.find(({ round }) => round === verdict.round)?.verdict;
  if (stands && storyOfVerdict(stands, names, game.rules).headline === said) return null;
  return (
    <p class="overruled quiet">
      {say('history.overruled')} <s>{said}</s>
    </p>
  );
}

export function Moves(setting: Setting): VNode {
  const moves = setting.game.moves.filter(({ inRound }) => inRound === setting.round);
  return (
    <ol class="moves">
      {moves.map((move) => {
        const labels = labelsOf(move, moves, setting.names);
        // An undo shows on the move that it took back, and a stand on its throw.
        const ownLine = !move.roll && move.move !== 'undo' && !isStand(move);
        return (
          <li key={move.number} class={move.undone ? 'undone' : ''}>
            {move.roll && <Throw {...{ move, labels }} {...setting} />}
            {ownLine && (
              <p class="remark">
                <span class="what">{sentenceOf(move, setting)}</span> <Labels labels={labels} />
              </p>
            )}
            {move.move !== 'undo' && <Overruled move={move} {...setting} />}
          </li>
        );
      })}
    </ol>
  );
}
