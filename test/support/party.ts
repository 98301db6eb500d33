// Seven people who keep their seats, and the game in their heads. They press only when the table expects something
// else of them, and not even then once it has said that it sees who throws. What it gets wrong, they put right.
import { bestChoice } from '../../src/odds/coach.ts';
import { afterStanding, expectedNext } from '../../src/referee/presume.ts';
import { nextTick, referee } from '../../src/referee/referee.ts';
import { newReferee } from '../../src/referee/start.ts';
import { applyMove, newGame } from '../../src/rules/game.ts';
import { DEFAULT_RULES } from '../../src/rules/house-rules.ts';
import { canStop, rollToBeat } from '../../src/rules/position.ts';
import { diceOf, rank, rollOf } from '../../src/rules/rolls.ts';
import type { Die, Game, Move } from '../../src/rules/types.ts';
import { Chance } from '../../src/simulator/chance.ts';

const PLAYERS = 7;
const TURN = 2 * Math.PI;
const DEGREE = TURN / 360;

/** A little worse than on film, where 72 directions lay 10° from their seats' own, and none was wild or missing. */
const ON_FILM = { degrees: 12, wild: 0.01, none: 0.01 };
const POOR = { degrees: 15, wild: 0.05, none: 0.03 };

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

/**
 * `changing`: everybody finds a new place in the fourth round. `one side`: each throw comes from anywhere in 90°.
 * `poorly seen`: they keep their seats, and the camera does much worse than on film.
 */
export type Sides = 'off' | 'seated' | 'poorly seen' | 'changing' | 'random' | 'one side';

function directions(sides: Sides, chance: Chance) {
  const noise = sides === 'poorly seen' ? POOR : ON_FILM;
  const round = Array.from({ length: PLAYERS }, (_, index) => ((index + chance.between(-0.1, 0.1)) * TURN) / PLAYERS);
  const shuffled = round.map((angle) => [chance.next(), angle]).sort(([one], [other]) => one - other);
  const spread = noise.degrees * DEGREE;
  return (game: Game) => {
    if (sides === 'off' || chance.maybe(noise.none)) return undefined;
    if (sides === 'random' || chance.maybe(noise.wild)) return { angle: chance.between(0, TURN), spread };
    const index = game.turn!.seat - 1;
    const place = sides === 'changing' && game.round > 3 ? shuffled[index][1] : round[index];
    return { angle: (sides === 'one side' ? chance.between(0, TURN / 4) : place) + spread * chance.normal(), spread };
  };
}

/** The referee alone, on a clock of its own. */
function refereed() {
  const tonight = { players: PLAYERS, first: 1, names: [], rules: DEFAULT_RULES, unannounced: 'presume' };
  let now = 0;
  let state = newReferee(
    { tonight, match: null, names: [], asking: null, sighted: [], earlier: null, playedMs: 0 },
    0,
    now,
  );
  function take(input) {
    const ruling = referee(state, { ...input, at: now }, () => 0);
    state = ruling.state;
    return ruling.happenings;
  }
  function wait(ms: number) {
    const until = now + ms;
    for (let due = nextTick(state); due !== null && due <= until; due = nextTick(state)) {
      now = Math.max(now, due);
      take({ kind: 'tick' });
    }
    now = until;
  }
  take({ kind: 'begin', players: PLAYERS });
  return {
    state: () => state,
    wait,
    press(button: 'stop' | 'reroll', ms = 80) {
      take({ kind: 'edge', button, pressed: true });
      wait(ms);
      take({ kind: 'edge', button, pressed: false });
    },
    throw(roll: number, direction) {
      wait(600);
      take({ kind: 'landing' });
      wait(700);
      return take({ kind: 'throw', dice: diceOf(roll), restedAt: now - 170, direction });
    },
  };
}

/** Plays one game. The seats take the styles in turn. `choices` is how many presses a table that asks would need. */
export function party(styles: Style[], seed: number, sides: Sides = 'off') {
  const chance = new Chance(seed);
  const directionIn = directions(sides, new Chance(-seed));
  const die = () => chance.whole(1, 6) as Die;
  const t = refereed();
  const total = { throws: 0, choices: 0, presses: 0, wrongSeat: 0, doubts: 0, lost: 0 };
  let game = newGame({ players: PLAYERS, first: 1, rules: DEFAULT_RULES });
  let stood = false;
  const make = (move: Move) => ({ game } = applyMove(game, move) as { game: Game });
  const agree = () => JSON.stringify(t.state().match!.game) === JSON.stringify(game);
  function press(button: 'stop' | 'reroll', ms?: number) {
    t.press(button, ms);
    total.presses++;
  }

  while (game.turn) {
    const roll = rollOf(die(), die());
    const happenings = t.throw(roll, directionIn(game));
    total.throws++;
    if (happenings.some(({ seen }) => seen === 'doubtful')) total.doubts++;
    make({ kind: 'roll', roll });
    t.wait(chance.between(600, 3000));
    if (!agree()) {
      total.wrongSeat++;
      press('reroll', 1600);
      if (t.state().question) press(stood ? 'stop' : 'reroll');
      t.wait(600);
      if (!agree()) total.lost++;
    }

    if (canStop(game)) {
      total.choices++;
      const { seat } = game.turn!;
      stood = STANDS[styles[(seat - 1) % styles.length]!](game, chance);
      // No direction can tell of a stand after which the same player, or nobody, throws.
      const shows = t.state().sightings.sees && (afterStanding(game).turn?.seat ?? seat) !== seat;
      if (!shows && stood !== (expectedNext(t.state())?.presumed === 'stand')) press(stood ? 'stop' : 'reroll');
      if (stood) make({ kind: 'stop' });
    }
    t.wait(chance.between(0, 4000));
  }
  t.wait(4000);
  return { ...total, sameResult: agree() };
}
