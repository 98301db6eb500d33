import { expect, it } from 'vitest';
import { Fault } from '../../src/errors.ts';

const AREAS = ['arduino', 'buttons', 'camera', 'checks', 'power', 'speaker', 'video', 'wled'];

it.each(AREAS)('names the same values and commands in every language, for each fault of the %s', async (area) => {
  const blanks = new Proxy({}, { get: (_, name) => `<${String(name)}>` });
  const faults = Object.values(await import(`../../src/words/devices/${area}.ts`))
    .map((make) => typeof make === 'function' && make.length === 1 && make(blanks))
    .filter((made) => made instanceof Fault);
  const literals = (text: string) => (text.match(/<\w+>|`.*?`/g) ?? []).toSorted();

  expect(faults.length).toBeGreaterThan(0);
  for (const { health } of faults) {
    const { en, da, nl } = health.texts!;
    expect([literals(da), literals(nl)], en).toEqual([literals(en), literals(en)]);
    expect(new Set([en, da, nl]).size, en).toBe(3);
  }
});
