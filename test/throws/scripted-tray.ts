// Shows the judge what a perfect observer would tell it of a scene, frame by frame, with no pixels.
// The script says which dice rolled. Whether the shipped model can tell is tested in test/tray/habits.test.ts.
import { judgeFrame, NEW_JUDGE } from '../../src/throws/judge.ts';
import { measuresOf } from '../../src/throws/measures.ts';
import { follow, NO_TRACKS } from '../../src/throws/tracks.ts';
import { BOUNDS } from '../../src/vision/dice/decision.ts';
import { guessFrom } from '../../src/vision/dice/evidence.ts';

const bounds = BOUNDS.tray;

/** Of the value, of no die, and whether it leans or is in the air. */
const EVIDENCE = {
  sure: [0.99999, 0, 0, 0],
  unclear: [0.6, 0, 0, 0],
  doubtful: [0.5, 0.5, 0, 0],
  cocked: [0.99999, 0, 1, 0],
  lifted: [0.99999, 0, 0, 1],
};

const MODEL = {
  bound: 0.8,
  weigh: (dice, story, tracks) =>
    measuresOf(dice, story, tracks).map(({ stayed, cupNow, handNow }, n) => ({
      track: dice[n],
      rolled: stayed ? 0 : dice[n].die.rolled,
      cupped: cupNow,
      inHand: handNow > 0.5,
    })),
};

/** A block for each side of a die, on a tray of 31 by 7. */
const BLOCKS = Array.from({ length: 31 * 7 }, (_, n) => ({ x: (n % 31) - 15, y: Math.floor(n / 31) - 3 }));
const blocksWhere = (isIn) => [...BLOCKS.keys()].filter((n) => isIn(BLOCKS[n]));

/** A die `x` sides along the tray. `pixels` says what its face really shows, when a look takes it for another. */
export function die(value, x, { is = 'sure', y = 0, pixels = value, ...more } = {}) {
  const [chance, none, cocked, lifted] = EVIDENCE[is];
  const chances = [none, 1, 2, 3, 4, 5, 6].map((n, i) =>
    i === 0 ? n : n === value ? chance : (1 - chance - none) / 5,
  );
  const evidence = { chances, cocked, lifted };
  const seen = { place: { x, y }, angle: 0, size: 1, pixels, evidence, bounds, ...guessFrom(evidence, bounds) };
  return { ...seen, rolled: 1, ...more };
}

/** A die that a hand has put there. */
export const laid = (value, x, more = {}) => die(value, x, { rolled: 0, ...more });

const looksOf = ({ place, angle, pixels }) => [place.x, place.y, angle, pixels].join();

function words({ kind, dice, guess, kept, thrown, why }) {
  return [kind, dice?.join(''), guess?.join(''), kept, thrown, why].filter(Boolean).join(' ');
}

/** It shows `first` for a second to begin with. */
export function tray(first = [], fps = 30) {
  let [tracks, judge, at, shown] = [NO_TRACKS, NEW_JUDGE, 0, null];
  const events = [];
  const prints = new Map();

  /**
   * `over` is a hand or a cup over the whole tray, and `arm` says where something moves. `blurred` dice are not found,
   * and a `spoilt` frame is dark or torn. What is `overlooked` is in the pixels, but no look finds it. A frame that is
   * not `looked` at is only compared.
   */
  function frame(dice, { over = null, arm, blurred = false, spoilt = false, overlooked = [], looked = true }) {
    const picture = JSON.stringify([dice.map(looksOf), over, blurred && at]);
    const isAtDie = ({ x, y }) => dice.some(({ place }) => Math.hypot(place.x - x, place.y - y) < 1);
    const foreign = blocksWhere((block) => over || blurred || arm?.(block) || isAtDie(block));
    const covers = dice.map(({ place }) => ({ place, cup: +(over === 'cup'), hand: +(over === 'hand'), shade: false }));
    tracks = follow(tracks, {
      at,
      view: 'below',
      look: looked ? { dice: dice.map((one) => ({ ...one, since: at })), covers } : null,
      current: true,
      spoilt,
      blocks: BLOCKS,
      moved: !spoilt && shown !== null && (picture !== shown || arm) ? foreign : [],
      foreign,
      unchanged: tracks.list
        .filter(({ id }) => [...dice, ...overlooked].some((one) => looksOf(one) === prints.get(id)))
        .map(({ id }) => id),
    });
    const step = judgeFrame(judge, tracks, MODEL);
    judge = step.judge;
    shown = spoilt ? null : picture;
    for (const track of tracks.list) if (track.foundAt === at) prints.set(track.id, looksOf(track.die));
    events.push(...step.events);
  }

  const self = {
    events,
    /** `dice` may be a function of the time. */
    shows(dice, ms = 1000, scene = {}) {
      for (const end = at + ms; at < end - 1e-6; at += 1000 / fps)
        frame(typeof dice === 'function' ? dice(at) : dice, scene);
      return self;
    },
    /** Dice roll along the far edge of the tray, with other faces down. */
    tumbles(scene = {}, beside = []) {
      const began = at;
      const rolling = (value, x, now) => die(value, x + (now - began) / 40, { is: 'cocked', y: 3 });
      return self.shows((now) => [rolling(6, 0, now), ...(beside.length ? beside : [rolling(3, 4, now)])], 300, scene);
    },
    /** No frames come. */
    skips(ms) {
      at += ms;
      shown = null;
      return self;
    },
    said: () => events.filter(({ kind }) => kind !== 'landing' && kind !== 'cleared').map(words),
  };
  return self.shows(first);
}
