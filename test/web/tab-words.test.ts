import { expect, test } from 'vitest';
import { HISTORY } from '../../src/web/page/words/history.ts';
import { RULES } from '../../src/web/page/words/rules.ts';
import { SCORE } from '../../src/web/page/words/score.ts';
import { STANDINGS } from '../../src/web/page/words/standings.ts';
import { TABLE } from '../../src/web/page/words/table.ts';

test('the tabs leave no English in Danish or Dutch, but for words that are the same there', () => {
  const entries = Object.values<readonly string[]>({ ...SCORE, ...TABLE, ...HISTORY, ...STANDINGS, ...RULES });
  const same = entries.filter(([english, ...others]) => others.includes(english!)).map(([english]) => english);
  expect(new Set(same)).toEqual(new Set(['Pot', 'Coach', 'Stop', 'Chance']));
});
