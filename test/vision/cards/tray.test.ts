import { expect, it, onTestFinished } from 'vitest';
import { REFERENCE } from '../../../hardware/enclosure/dimensions.ts';
import { openTray } from '../../../src/app/tray.ts';
import type { Picture } from '../../../src/ports/devices.ts';
import type { TrayEvent } from '../../../src/ports/tray.ts';
import { CARD_LINES, CARDS } from '../../../src/referee/cards.ts';
import { Chance } from '../../../src/simulator/chance.ts';
import { loadThrower } from '../../../src/simulator/physics.ts';
import { virtualLens } from '../../../src/simulator/render/lens.ts';
import { calibrateVirtualTable } from '../../../src/simulator/self-calibration.ts';
import { lacks } from '../../support/system-packages.mjs';
import { anyTable, laid, printCards } from './scenes.ts';

it.skipIf(lacks('poppler-utils', 'fonts-urw-base35'))(
  'the tray reports each card once, and takes no letters for dice',
  async () => {
    const tray = await openTray({ profile: null, cards: CARD_LINES, trustDice: true });
    onTestFinished(() => tray.close());
    await calibrateVirtualTable(tray, virtualLens(REFERENCE, 1), await loadThrower(REFERENCE), 0);
    const events: TrayEvent[] = [];
    let at = 0;
    async function show(picture: Picture, ms: number) {
      for (const end = at + ms; at < end; at += 100)
        events.push(...(await tray.see({ ...picture, format: 'rgb', at })));
    }

    const chance = new Chance(5);
    const photograph = anyTable(chance);
    const empty = photograph([]);
    const cards = await printCards(
      CARDS.filter(({ text }) => ['6 LIVES', '20 ROUNDS', 'JOIN', 'LEAVE'].includes(text)),
    );
    for (const card of cards) {
      await show(empty, 1000);
      await show(photograph([laid(card, chance)]), 4000);
    }
    // The cards lie on another table than the one calibrated, so the tray rightly reports a changed view too.
    const told = events.filter(({ kind }) => !['cleared', 'landing', 'view'].includes(kind));
    expect(told.map((event) => (event.kind === 'card' ? event.text : event.kind))).toEqual(
      cards.map(({ text }) => text),
    );
  },
);
