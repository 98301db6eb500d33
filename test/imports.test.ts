// Which part may import which. Data goes one way: see docs/how-it-works/architecture.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.ts';

/** What any part that is not pure needs. `packages` is Node and npm. */
const BASICS = 'packages language.ts errors.ts words text.ts tar.ts package-file.ts';

/** From the bottom up: a part may import only those listed before it. One that is not named may import none. */
const MAY_IMPORT: Record<string, string> = {
  packages: '',
  'language.ts': '',
  'text.ts': 'packages',
  'tar.ts': 'packages',
  'package-file.ts': 'packages',
  rules: '',
  odds: 'rules',
  standings: 'rules odds',
  'errors.ts': 'language.ts rules',
  words: 'language.ts errors.ts',
  vision: BASICS,
  throws: 'vision/types.ts vision/plane.ts vision/dice/evidence.ts',
  ports: 'language.ts errors.ts vision/types.ts throws/types.ts',
  referee: 'language.ts rules throws/types.ts ports',
  api: 'language.ts rules vision/types.ts ports referee',
  present: 'language.ts text.ts words rules ports referee api',
  journal: `${BASICS} rules standings`,
  calibration: `${BASICS} vision ports journal/disk.ts`,
  tray: `${BASICS} vision throws ports calibration`,
  table: `${BASICS} rules throws/types.ts ports referee api present journal/types.ts`,
  mqtt: `${BASICS} rules api present`,
  web: `${BASICS} rules odds standings ports api present journal mqtt`,
  print: `${BASICS} rules referee present`,
  drivers: `${BASICS} ports`,
  service: `${BASICS} ports drivers`,
  'firmware-bridge': `${BASICS} ports drivers`,
  settings: `${BASICS} rules present referee/choices.ts mqtt/topics.ts firmware-bridge/wiring.ts`,
  simulator: `${BASICS} rules odds vision ports api drivers/clock.ts`,
  training: `${BASICS} simulator vision throws calibration tray`,
  enclosure: `${BASICS} simulator referee/cards.ts present print settings firmware-bridge/wiring.ts`,
  app: `${BASICS} rules vision ports referee api present journal calibration tray table mqtt web drivers service firmware-bridge settings simulator enclosure/dimensions.ts`,
  library: 'rules odds vision ports calibration tray app',
  cli: `${BASICS} rules odds standings vision ports referee present journal calibration tray print drivers service firmware-bridge settings app`,
};

const FILES = ['src', 'hardware', 'calibration', 'firmware-bridge']
  .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true, encoding: 'utf8' }).map((name) => `${top}/${name}`))
  .filter((file) => /\.tsx?$/.test(file));

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const withinParts = (file: string) => file.replace(/^(src|hardware)\//, '');
const partOf = (file: string) => withinParts(file).split('/')[0];

function importsOf(file: string, source = read(file)): string[] {
  return [...source.matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'/gm)].map(([, path]) =>
    path.startsWith('.') ? posix.join(file, '..', path) : 'packages',
  );
}

function forbiddenImports(file: string, source?: string): string[] {
  const allowed = [partOf(file), ...(MAY_IMPORT[partOf(file)] ?? '').split(' ')];
  return importsOf(file, source)
    .filter((target) => !allowed.some((one) => `${withinParts(target)}/`.startsWith(`${one}/`)))
    .map((target) => `${file} imports ${target}`);
}

/** Every circle has a step that goes against the order of the list. */
function againstTheOrder(mayImport: Record<string, string>): string[] {
  const parts = Object.keys(mayImport);
  return parts.flatMap((part, place) =>
    mayImport[part]
      .split(' ')
      .filter((other) => other && !parts.slice(0, place).includes(partOf(other)))
      .map((other) => `${part} may import ${other}, which must then be listed before it`),
  );
}

test('every part imports only what it may', () => {
  expect(FILES.flatMap((file) => forbiddenImports(file))).toEqual([]);
});

test('no parts import one another in a circle', () => {
  expect(againstTheOrder(MAY_IMPORT)).toEqual([]);
  expect(againstTheOrder({ a: 'c/types.ts', b: 'a', c: 'b' })).toHaveLength(1);
});

test.each(['rules', 'odds', 'throws', 'referee'])('importing %s reaches neither Node nor a package', (part) => {
  const reached = new Set(FILES.filter((file) => partOf(file) === part));
  for (const file of reached) {
    expect(importsOf(file), file).not.toContain('packages');
    expect(read(file), file).not.toMatch(/\bprocess\.\w/);
    for (const target of importsOf(file)) reached.add(target);
  }
  expect(reached.size).toBeGreaterThan(0);
});

test('only the vision worker loads OpenCV and the networks', () => {
  const reached = new Set(FILES.filter((file) => ['app', 'cli', 'library'].includes(partOf(file))));
  for (const file of reached) {
    const loaded = importsOf(file, read(file).replaceAll(/^import type [^;]*;/gm, ''));
    for (const target of loaded) if (target !== 'packages') reached.add(target);
  }
  expect(reached).toContain('src/vision/vision.ts');
  expect([...reached].filter((file) => /vision\/(opencv|nn\/network)/.test(file))).toEqual([]);
});

test.each([
  ['src/rules/game.ts', "import {\n  advise,\n} from '../odds/coach.ts';"],
  ['src/rules/game.ts', "import 'node:fs';"],
  ['src/referee/types.ts', "import type { Table } from '../api/table.ts';"],
  ['src/web/server.ts', "await import('../../hardware/drivers/clock.ts');"],
  ['src/new-part/file.ts', "export * from '../rules/game.ts';"],
  ['src/cli/main.ts', "import { train } from '../training/main.ts';"],
])('%s may not say %j', (file, source) => {
  expect(forbiddenImports(file, source)).toHaveLength(1);
});
