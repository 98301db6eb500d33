import { expect, test } from 'vitest';
import { RULE_NAMES, RULE_VALUES } from '../../src/rules/house-rules.ts';
import { CATALOGUE } from '../../src/web/page/words/catalogue.ts';
import { HISTORY } from '../../src/web/page/words/history.ts';
import { RULES } from '../../src/web/page/words/rules.ts';
import { SCORE } from '../../src/web/page/words/score.ts';
import { STANDINGS } from '../../src/web/page/words/standings.ts';
import { TABLE } from '../../src/web/page/words/table.ts';
import { chooseLanguage, language, nameFor, namesOf, percent, say } from '../../src/web/page/words/words.ts';

test('every translation has the blanks of the English', () => {
  const blanks = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();
  for (const [phrase, [english, ...others]] of Object.entries(CATALOGUE)) {
    for (const text of others) expect([phrase, blanks(text)]).toEqual([phrase, blanks(english)]);
  }
});

test('the tabs leave no English in Danish or Dutch, but for words that are the same there', () => {
  const entries = Object.values<readonly string[]>({ ...SCORE, ...TABLE, ...HISTORY, ...STANDINGS, ...RULES });
  const same = entries.filter(([english, ...others]) => others.includes(english!)).map(([english]) => english);
  expect(new Set(same)).toEqual(new Set(['Pot', 'Coach', 'Stop', 'Chance']));
});

test('every value of every house rule has its words', () => {
  const phrases = RULE_NAMES.flatMap((name) => {
    const allowed = RULE_VALUES[name];
    return 'min' in allowed ? [] : allowed.map((value) => `rule.${name}.${value}`);
  });
  expect(Object.keys(CATALOGUE)).toEqual(expect.arrayContaining(phrases));
});

test('a name that looks like a blank stays as it is', () => {
  language.value = 'en';
  expect(say('undo.throw', { name: '{roll} $&', roll: 64 })).toBe("{roll} $&'s 64");
});

test('a stored name that runs from right to left is set apart in a sentence', () => {
  language.value = 'en';
  expect([nameFor({ name: 'דני' }), nameFor({ name: '', seat: 2 })]).toEqual(['\u2068דני\u2069', 'Seat 2']);
});

test('plurals, lists and numbers follow the language', () => {
  language.value = 'nl';
  expect([say('lives', { n: 1 }), say('lives', { n: 0 })]).toEqual(['1 leven', '0 levens']);
  expect(namesOf(['Søren', '', '🎲'], [1, 2, 3])).toBe('Søren, Plaats 2 en 🎲');
  expect([0, 0.0001, 0.158, 0.9999, 1].map(percent)).toEqual(['0,0%', '<0,1%', '15,8%', '>99,9%', '100,0%']);
});

test('the first language that the page speaks is chosen', () => {
  expect(chooseLanguage([null, 'auto', 'de-DE', 'nl-BE', 'en'])).toBe('nl');
  expect(chooseLanguage(['fr'])).toBe('en');
});
