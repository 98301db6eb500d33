import { expect, test } from 'vitest';
import { leaderStrategy, rollOdds } from '../src/library/odds.ts';
import { ROLLS, startGame } from '../src/library/rules.ts';

function played(game, ...moves) {
  return moves.reduce((before, move) => before.play(move).game, game);
}

test('nothing that a caller does to what the library gave it changes another game', () => {
  const odds = () => [rollOdds(), leaderStrategy({ players: 3 })];
  const before = structuredClone(odds());
  const game = startGame({ players: 2 });
  ROLLS.reverse();
  game.rules.lives = 1;
  game.rules.scoring = 'points';
  game.state.winners.push(1);
  game.state.lives.fill(0);
  rollOdds()[0].beaten.fill(0);
  leaderStrategy({ players: 3 }).stopFrom.fill(0);

  expect(played(game, '65').state.winners).toEqual([]);
  for (const one of [game, startGame({ players: 2 })])
    expect(played(one, '65', 'stop', '31').state).toMatchObject({ lives: [6, 5], winners: [] });
  expect(odds()).toEqual(before);
});
