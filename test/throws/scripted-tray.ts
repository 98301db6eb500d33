// Shows the throw detection what a perfect watcher would tell it of a scene, frame by frame, with no pixels.
import { NEW_WATCH, observe } from '../../src/throws/watch.ts';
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

/** A die `x` sides along the tray. `pixels` says what its face really shows, when a look takes it for another. */
export function die(value, x, { is = 'sure', y = 0, pixels = value, ...more } = {}) {
  const [chance, none, cocked, lifted] = EVIDENCE[is];
  const chances = [none, 1, 2, 3, 4, 5, 6].map((n, i) =>
    i === 0 ? n : n === value ? chance : (1 - chance - none) / 5,
  );
  const evidence = { chances, cocked, lifted };
  return { place: { x, y }, angle: 0, size: 1, pixels, evidence, bounds, ...guessFrom(evidence, bounds), ...more };
}

const looksOf = ({ place, angle, pixels }) => [place.x, place.y, angle, pixels].join();

function words({ kind, dice, guess, kept, thrown, why }) {
  return [kind, dice?.join(''), guess?.join(''), kept, thrown, why].filter(Boolean).join(' ');
}

/** It shows `first` for a second to begin with. */
export function tray(first = [], fps = 30) {
  let [watch, at, shown, movedAt] = [NEW_WATCH, 0, null, 0];
  const events = [];
  const prints = new Map();

  /**
   * `over` is a hand, a cup or an onlooker. It `hides` the dice that are not shown, as from above. `blurred` dice are not found,
   * and a `spoilt` frame is dark or torn. A hand always stirs, and an onlooker keeps still.
   * What is `overlooked` is in the pixels, but no look finds it. A frame that is not `looked` at is only compared.
   */
  function frame(
    dice,
    { over = null, named = over, hides = false, blurred = false, spoilt = false, overlooked = [], looked = true },
  ) {
    const picture = JSON.stringify([dice.map(looksOf), over, blurred && at]);
    const unchanged = watch.tracks.list.filter(({ id }) =>
      [...dice, ...overlooked].some((one) => looksOf(one) === prints.get(id)),
    );
    const exposed = !spoilt && !hides;
    if (picture !== shown || over === 'hand') movedAt = at;
    const step = observe(watch, {
      at,
      look: looked ? { dice: dice.map((one) => ({ ...one, since: at })), cover: dice.length > 0 ? named : null } : null,
      current: true,
      spoilt,
      moving: !spoilt && shown !== null && picture !== shown,
      exposed,
      clear: exposed && !blurred,
      crowded: over !== null && dice.length > 0,
      stillFor: at - movedAt,
      unchanged: unchanged.map(({ id }) => id),
      hidden: exposed ? [] : watch.tracks.list.filter((track) => !unchanged.includes(track)).map(({ id }) => id),
    });
    watch = step.watch;
    shown = spoilt ? null : picture;
    for (const track of watch.tracks.list) if (track.foundAt === at) prints.set(track.id, looksOf(track.die));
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
    /** Dice roll across the middle of the tray, with other faces down. */
    tumbles: (scene = {}, beside = []) =>
      self.shows(
        (now) => [
          die(6, 20 + now / 40, { is: 'cocked' }),
          ...(beside.length ? beside : [die(3, 24 + now / 40, { is: 'cocked' })]),
        ],
        300,
        scene,
      ),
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
