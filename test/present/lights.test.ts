import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { legendPicture } from '../../hardware/enclosure/legend-picture.ts';
import { BETWEEN_DICE, DICE, pixelAt, pixelsNeeded, ROLL_BLOCK, seatPlaces, THROWS } from '../../src/present/layout.ts';
import { LEGEND_LAYOUT, patterns } from '../../src/present/legend.ts';
import { labelsOf } from '../../src/present/legend-drawing.ts';
import { BEAT_MS, faint, RED, WHITE } from '../../src/present/rhythm.ts';
import { marksFor } from '../../src/present/score-row.ts';
import { levelsOf, SEAT_COLOURS, seatColour } from '../../src/present/seat-colours.ts';
import { DEFAULT_RULES, MAX_PLAYERS } from '../../src/rules/house-rules.ts';
import { ROLLS } from '../../src/rules/rolls.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/load.ts';
import { Chance } from '../../src/simulator/chance.ts';
import { scratch } from '../support/cli.ts';
import { type Choices, type ScriptedTable, scriptedTable } from '../support/scripted-table.ts';

const table = (choices?: Choices) => scriptedTable(scratch(), choices);

function play(t: ScriptedTable, moves: string) {
  for (const move of moves.split(', ')) expect(t.table.command({ kind: 'move', move }), move).toEqual({ ok: true });
}

/** W is white, R red, S the seat's colour, and a small letter is the same but faint. */
function letters(pixels: readonly (readonly number[])[], seat = 1): string {
  const known = Object.entries({ W: WHITE, R: RED, S: seatColour(seat).rgb }).flatMap(([letter, colour]) => [
    [String(colour), letter],
    [String(faint(colour)), letter.toLowerCase()],
  ]);
  return pixels.map((pixel) => Object.fromEntries([...known, ['0,0,0', '.']])[String(pixel)] ?? '?').join('');
}

/** What these pixels look like in the next two seconds, each look once. */
function looks(t: ScriptedTable, positions: readonly number[], seat?: number): string[] {
  const seen = new Set<string>();
  for (let beat = 0; beat < 8; beat++) {
    seen.add(
      letters(
        positions.map((position) => t.pixels()[position]),
        seat,
      ),
    );
    t.wait(BEAT_MS);
  }
  return [...seen].sort();
}

const row = (t: ScriptedTable, seat: number) => looks(t, [t.seat(seat).marker, ...t.seat(seat).lives], seat);
const dice = (t: ScriptedTable, seat?: number) =>
  DICE.map((die) =>
    letters(
      die.map((position) => t.pixels()[position]),
      seat,
    ).replaceAll('.', ''),
  ).join(' ');

describe('the layout', () => {
  test('needs no more pixels than the released settings have', () => {
    expect([pixelsNeeded(6), pixelsNeeded(3)]).toEqual([72, 48]);
  });

  test('gives every seat a row and no pixel two meanings, wherever it starts and whichever way it runs', () => {
    for (const [lifePixels, pixels] of [
      [3, 48],
      [4, 60],
      [6, 72],
      [6, 73],
      [6, 150],
      [12, 120],
    ]) {
      for (let seats = 2; seats <= MAX_PLAYERS; seats++) {
        const layout = { pixels, lifePixels, rollAt: (seats * 11) % pixels, reversed: seats % 2 === 0 };
        const rows = seatPlaces(layout, seats, 12);
        const places = rows.flatMap((place) => [place.marker, ...place.lives]);
        const used = [...DICE.flat(), BETWEEN_DICE, ...THROWS, ...places].map((position) => pixelAt(layout, position));
        expect(new Set(used).size).toBe(ROLL_BLOCK + places.length);
        expect(used.every((pixel) => pixel >= 0 && pixel < pixels)).toBe(true);
        expect(rows[0].lives.length).toBeGreaterThanOrEqual(seats <= 8 ? lifePixels : 1);
      }
    }
  });

  test('tells every number of lives from every other, at any table that the default strip can seat', () => {
    for (let seats = 2; seats <= MAX_PLAYERS; seats++) {
      for (let lives = 1; lives <= 12; lives++) {
        const width = seatPlaces(DEFAULT_SETTINGS.strip, seats, lives)[0].lives.length;
        const rows = Array.from({ length: lives + 1 }, (_, left) => marksFor(left, width, { ...DEFAULT_RULES, lives }));
        expect(new Set(rows.map(String)).size).toBe(lives + 1);
        if (lives <= 6) expect(Math.max(...rows.map(({ length }) => length))).toBeLessThanOrEqual(width);
      }
    }
  });
});

describe('the seat colours', () => {
  const luminance = (rgb: readonly number[]) =>
    rgb.reduce((sum, level, at) => sum + [0.2126, 0.7152, 0.0722][at] * ((level / 255 + 0.055) / 1.055) ** 2.4, 0.05);
  const apart = (one: readonly number[], other: readonly number[]) =>
    Math.hypot(...one.map((level, at) => level - other[at]));

  test('are far from their neighbours, and from the red and the white that mean something', () => {
    expect(new Set(SEAT_COLOURS.map(({ css }) => css)).size).toBe(MAX_PLAYERS);
    for (const [index, { rgb }] of SEAT_COLOURS.entries()) {
      expect(apart(rgb, SEAT_COLOURS.at(index - 1)!.rgb)).toBeGreaterThan(200);
      expect(Math.min(apart(rgb, RED), apart(rgb, WHITE))).toBeGreaterThan(100);
    }
  });

  test('each carry a legible number', () => {
    for (const { rgb, ink } of SEAT_COLOURS) {
      const [darker, lighter] = [luminance(rgb), luminance(levelsOf(ink))].sort();
      expect(lighter / darker).toBeGreaterThan(4.5);
    }
  });
});

describe('the lights', () => {
  test('show whose throw it is, and which lives the lowest roll would cost', () => {
    const t = table({ players: 3 });
    play(t, '41, 52, stop');
    expect([1, 2, 3].map((seat) => row(t, seat))).toEqual([
      ['.SSSSSR', '.SSSSSr'],
      ['WSSSSSS', 'wSSSSSS'],
      ['.SSSSSS'],
    ]);
    expect(t.lit(THROWS)).toBe(2);
    play(t, '21');
    expect(row(t, 1)).toEqual(['.SSSSRR', '.SSSSrr']);
  });

  test("show a throw at once in its thrower's colour, then in white, and then the roll to beat in red", () => {
    const t = table({ players: 3 });
    play(t, '41, stop, 53');
    expect(dice(t, 2)).toBe('SSSSS SSS');
    t.wait(1000);
    expect(dice(t)).toBe('WWWWW WWW');
    t.wait(2000);
    expect(dice(t)).toBe('RRRR R');
  });

  test('keep a throw on show while its player chooses, and put it away when Reroll is pressed', () => {
    const t = table({ players: 3 });
    play(t, '41, 52, stop, 43');
    t.wait(60_000);
    expect(dice(t)).toBe('WWWW WWW');
    play(t, 'reroll');
    expect(dice(t)).toBe('RRRRR RR');
  });

  test('show at once whom the table expects, as if the stand that it presumes were made', async () => {
    const t = table({ players: 3, unannounced: 'presume' });
    await t.throw(41);
    expect([t.lit([t.seat(1).marker]), t.lit([t.seat(2).marker]), t.lit(THROWS)]).toEqual([1, 0, 2]);
    await t.throw(62);
    expect([t.lit([t.seat(1).marker]), t.lit([t.seat(2).marker]), t.lit(THROWS)]).toEqual([0, 1, 2]);
    t.wait(1000);
    expect([row(t, 1), dice(t)]).toEqual([['.SSSSSR', '.SSSSSr'], 'RRRRRR RR']);
    t.tap('reroll');
    expect([row(t, 1), t.lit(THROWS)]).toEqual([['WSSSSSS', 'wSSSSSS'], 1]);
  });

  test('flash lost lives and then put them out', () => {
    const t = table({ players: 2, rules: { 'next-leader': 'clockwise' }, first: 2 });
    play(t, '43, stop, 21');
    expect(row(t, 2)).toEqual(['.SSSS..', '.SSSSRR']);
    t.wait(1000);
    expect(row(t, 2)).toEqual(['.SSSS..']);
  });

  test("flash a forfeited life, and not the last round's loss again", () => {
    const t = table({ players: 3 });
    play(t, '65, stop, 43, 64');
    t.wait(4000);
    play(t, 'forfeit 3');
    expect(row(t, 3)).toEqual(['.SSSSS.', '.SSSSSR']);
    play(t, 'forfeit 1');
    expect(row(t, 2).join()).not.toContain('R');
  });

  test('show who is in a roll-off, until they are safe', () => {
    const t = table({ players: 3 });
    const atRisk = () => [1, 2, 3].filter((seat) => row(t, seat).join().includes('R'));
    play(t, '41, stop, 41, 65');
    expect([atRisk(), t.lit(THROWS)]).toEqual([[1, 2], 1]);
  });

  test('dim a player who is away, and light nobody while the game waits', () => {
    const t = table({ players: 5 });
    play(t, '65, stop, away 3');
    expect(row(t, 3)).toEqual(['.ssssss']);
    play(t, '64, 63, back 3');
    expect(row(t, 3)).toEqual(['.SSSSSS', '.ssssss']);
    const waiting = table({ players: 2 });
    play(waiting, 'away 2');
    expect(row(waiting, 1)).toEqual(['.SSSSSS']);
  });

  test('count two lives to a pixel at a table of twelve', () => {
    const t = table({ players: 12, rules: { 'next-leader': 'clockwise' } });
    play(t, `65, stop, ${'54, '.repeat(10)}31`);
    t.wait(4000);
    expect([row(t, 11), row(t, 12)]).toEqual([['.SSS'], ['.SSs']]);
  });

  test('give 12 lives a pixel each where there is room', () => {
    expect(table({ players: 4, rules: { lives: 12 } }).livesLit()).toEqual([12, 12, 12, 12]);
  });

  test('show a seat with no points, and the points at stake', () => {
    const t = table({ players: 8, rules: { scoring: 'points' } });
    play(t, '21, 43');
    expect([row(t, 2), row(t, 4)]).toEqual([['sRR....', 'srr....'], ['s......']]);
  });

  test('keep any number of points readable', () => {
    const t = table({ players: 8, rules: { scoring: 'points', mexico: 'double-each' } });
    play(t, '21, 21, 21, 21, 21, 21, 65, 31');
    expect(t.state().points?.[7]).toBe(64);
    t.wait(4000);
    const pages = Array.from({ length: 3 }, () => t.rhythm(t.seat(8).lives).slice(0, 4));
    expect(pages.sort()).toEqual(['4444', '6660', '6660']);
  });

  test('show the winner until the next game is set up', () => {
    const t = table({ players: 2, rules: { lives: 1 } });
    play(t, '21, 43');
    t.wait(60_000);
    expect([t.rhythm(t.seat(1).lives), t.rhythm(t.seat(2).lives)]).toEqual(['44444444', '00000000']);
    t.tap('reroll');
    expect(t.livesLit()).toEqual([1, 1, 1]);
  });
});

describe('the legend', () => {
  /** Each lit pixel as the part of the strip that it is in, and its colour. Any seat's colour counts as the same. */
  function vocabulary(pixels: readonly (readonly number[])[], seats: number): string[] {
    const markers = seatPlaces(LEGEND_LAYOUT, seats, 6).map(({ marker }) => marker);
    return pixels.flatMap((pixel, at) => {
      const part = THROWS.includes(at)
        ? 'throws'
        : at < ROLL_BLOCK
          ? 'dice'
          : markers.includes(at)
            ? 'marker'
            : 'lives';
      const colour = SEAT_COLOURS.some(({ rgb }) => String(rgb) === String(pixel)) ? 'seat' : String(pixel);
      return colour === '0,0,0' ? [] : [`${part} ${colour}`];
    });
  }

  test('has six patterns, and whole games of seven show nothing else', async () => {
    const explained = new Set(patterns().flatMap(({ beats }) => beats.flatMap((strip) => vocabulary(strip, 4))));
    const shown = new Set<string>();
    const onShow = (pixels) => vocabulary(pixels, 7).map((word) => shown.add(word));
    const t = table({ players: 7, first: 'lot', rules: { lives: 2 }, unannounced: 'presume', onShow });
    const chance = new Chance(7);
    while (t.state().phase === 'playing') {
      await t.throw(chance.pick(ROLLS));
      t.wait(4500);
    }
    expect(patterns()).toHaveLength(6);
    expect([...shown].sort()).toEqual([...explained].sort());
  });

  test('draws the roll as it is seen from the buttons, with the higher die on the right', () => {
    const labels = labelsOf(patterns().find(({ name }) => name === 'throw')!, 'en').filter(({ disc }) => !disc);
    const leftToRight = (texts: string[]) =>
      labels.filter(({ text }) => texts.includes(text)).sort((a, b) => a.x - b.x);
    expect(leftToRight(['5', '3']).map(({ text }) => text)).toEqual(['3', '5']);
  });

  test("is of the default strip, and is the manual's picture (mend with `npm run drawings -- lights`)", () => {
    expect(DEFAULT_SETTINGS.strip).toMatchObject(LEGEND_LAYOUT);
    expect(readFileSync(new URL('../../docs/pictures/lights.svg', import.meta.url), 'utf8')).toBe(legendPicture());
  });
});
