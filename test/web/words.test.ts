import { expect, test } from 'vitest';
import { RULE_NAMES, RULE_VALUES } from '../../src/rules/house-rules.ts';
import { CATALOGUE } from '../../src/web/page/words/catalogue.ts';
import { chooseLanguage, language, namesOf, percent, say } from '../../src/web/page/words/words.ts';

test('every translation has the blanks of the English', () => {
  const blanks = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();
  for (const [phrase, [english, ...others]] of Object.entries(CATALOGUE)) {
    for (const text of others) expect([phrase, blanks(text)]).toEqual([phrase, blanks(english)]);
  }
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
