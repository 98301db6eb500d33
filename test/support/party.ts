// Seven people who keep the game in their heads, and press only when the table expects something else of them.
import { NO_NOTES } from '../../src/journal/replay.ts';
import { bestChoice } from '../../src/odds/coach.ts';
import { applyMove, newGame } from '../../src/rules/game.ts';
import { DEFAULT_RULES } from '../../src/rules/house-rules.ts';
import { canStop, rollToBeat } from '../../src/rules/position.ts';
import { rank, rollOf } from '../../src/rules/rolls.ts';
import type { Die, Game, Move } from '../../src/rules/types.ts';
import { Chance } from '../../src/simulator/chance.ts';
import { scriptedTable } from './scripted-table.ts';

const STANDS = {
  thumb(game: Game) {
    const { roll, throws } = game.turn!;
    const toBeat = rollToBeat(game);
    return toBeat ? rank(roll!) > rank(toBeat) : rank(roll!) >= rank(throws === 1 ? 61 : 53);
  },
  best: (game: Game) => bestChoice(game).kind === 'stop',
  whim: (_: Game, chance: Chance) => chance.next() < 0.5,
};

export type Style = keyof typeof STANDS;

const NO_JOURNAL = {
  restored: {
    match: null,
    names: [],
    question: null,
    notes: NO_NOTES,
    playedMs: 0,
    earlier: null,
    lastStep: null,
    tonight: null,
    warnings: [],
  },
  game: () => 1,
  record: () => null,
  keepEvidence() {},
  hasEvidence: () => false,
  async close() {},
};

/** Plays one game. The seats take the styles in turn. `choices` is how many presses a table that asks would need. */
export async function party(styles: Style[], seed: number) {
  const chance = new Chance(seed);
  const between = (least: number, most: number) => least + chance.next() * (most - least);
  const die = () => Math.floor(between(1, 7)) as Die;
  const t = scriptedTable('', { players: 7, unannounced: 'presume', journal: NO_JOURNAL });
  const total = { throws: 0, choices: 0, presses: 0, lost: 0, wrongSeat: 0 };
  let game = newGame({ players: 7, first: 1, rules: DEFAULT_RULES });
  const make = (move: Move) => ({ game } = applyMove(game, move) as { game: Game });

  while (game.turn) {
    const { seat } = game.turn;
    const roll = rollOf(die(), die());
    const told = t.events.length;
    await t.throw(roll);
    const scored = t.events.slice(told).find((event) => event.event === 'move' && event.move === `${roll}`);
    total.throws++;
    if (!scored) total.lost++;
    else if (scored.seat !== seat) total.wrongSeat++;
    make({ kind: 'roll', roll });

    t.wait(between(600, 3000));
    if (canStop(game)) {
      total.choices++;
      const stands = STANDS[styles[(seat - 1) % styles.length]!](game, chance);
      if (stands) make({ kind: 'stop' });
      if (stands !== (t.state().expected?.presumed === 'stand')) {
        t.tap(stands ? 'stop' : 'reroll');
        total.presses++;
      }
    }
    t.wait(between(0, 4000));
  }
  t.wait(4000);
  await t.stop();
  return { ...total, sameResult: JSON.stringify(t.state().game) === JSON.stringify(game) };
}
