// The package as a user gets it: packed from a copy of the checkout, and installed into an empty folder.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT, scratch } from './support/cli.ts';

const ELF_AARCH64 = 183;
const [source, project, home] = [scratch(), scratch(), scratch()];
const installed = join(project, 'node_modules/mexico-table');

function run(folder: string, program: string, ...args: string[]): string {
  // What `npm test` puts in the environment would point npm back at the checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|MEXICO_)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  return execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 });
}

function mexico(...args: string[]) {
  const lines = run(project, join(project, 'node_modules/.bin/mexico'), ...args, '--json')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

beforeAll(() => {
  cpSync(ROOT, source, {
    recursive: true,
    filter: (path) => !['node_modules', 'dist', '.git'].includes(basename(path)),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
  const tarball = run(source, 'npm', 'pack', '--silent').trim().split('\n').at(-1)!;
  writeFileSync(join(project, 'package.json'), '{}');
  // With no scripts nothing native is built, as on a machine with no compiler.
  run(project, 'npm', 'install', '--ignore-scripts', '--prefer-offline', '--no-audit', join(source, tarball));
}, 900_000);

it('holds the firmware and the page, and no tests, fixtures or training', () => {
  const files = readdirSync(installed, { recursive: true, encoding: 'utf8' }).filter(
    (name) => !name.startsWith('node_modules'),
  );
  expect(files).toEqual(expect.arrayContaining(['firmware-bridge/firmware/mexico.hex', 'dist/page/main.js']));
  expect(
    files.filter((name) =>
      /(^|\/)(test|fixtures|training|random-builds|simulator\/evenings)\b|\.(test\.js|py|jpg|mp4)$|(?<!\.d)\.ts$/.test(
        name,
      ),
    ),
  ).toEqual([]);
});

it('plays a game on the virtual table', () => {
  const events = mexico(
    'play',
    '--virtual',
    '--autoplay',
    '--players',
    '2',
    '--rule',
    'lives=2',
    '--seed',
    '1',
    '--port',
    '0',
  );
  expect(events.findLast(({ event }) => event === 'move').winners).toHaveLength(1);
});

it('reads numerals with the language data that came with it', () => {
  const picture = (name: string) => join(ROOT, 'test/fixtures/numerals', `${name}.jpg`);
  const calibration = join(home, 'numerals.json');
  const setUp = ['setup-0-empty', 'setup-1', 'setup-2', 'setup-3'].map(picture);
  expect(mexico('calibrate', '--images', ...setUp, '--out', calibration).at(-1).dice).toBe('numerals');
  expect(mexico('read', picture('21'), '--calibration', calibration)).toMatchObject([{ roll: '11' }]);
  // tesseract.js leaves whatever it had to download in the working folder.
  expect(readdirSync(project).sort()).toEqual(['node_modules', 'package-lock.json', 'package.json']);
});

describe("the library page's examples", () => {
  const page = readFileSync(join(ROOT, 'docs/reference/library.md'), 'utf8');
  const examples = [...page.matchAll(/```ts\n(.*?)```/gs)].map(([, code], index) => ({
    code,
    name: `example-${index}`,
    printed: [...code.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, line]) => line),
  }));
  const folder = join(project, 'examples');
  afterAll(() => rmSync(folder, { recursive: true }));

  beforeAll(() => {
    mkdirSync(folder);
    for (const { name, code } of examples) writeFileSync(join(folder, `${name}.mts`), code);
    const compilerOptions = {
      strict: true,
      module: 'nodenext',
      types: ['node'],
      typeRoots: [join(ROOT, 'node_modules/@types')],
    };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    run(folder, join(ROOT, 'node_modules/.bin/tsc'));

    const fixture = (name: string) => join(ROOT, 'test/fixtures/clear-dim', name);
    cpSync(fixture('21.jpg'), join(folder, 'throw.jpg'));
    cpSync(fixture('two-throws.mp4'), join(folder, 'clip.mp4'));
    cpSync(join(ROOT, 'test/fixtures/calibration-1.json'), join(folder, 'calibration.json'));
  });

  it.each(examples)('$name compiles under strict TypeScript, prints what it says, and ends', ({ name, printed }) => {
    expect(run(folder, process.execPath, `${name}.mjs`).trim().split('\n')).toEqual(printed);
  });

  it('of the rules and the odds bundle for a browser, and run with nothing of Node', () => {
    const portable = examples.filter(({ code }) => !code.includes('/reader'));
    expect(portable).toHaveLength(2);
    for (const { name, printed } of portable) {
      const entryPoints = [join(folder, `${name}.mjs`)];
      const { outputFiles } = buildSync({ entryPoints, bundle: true, platform: 'browser', write: false });
      const lines: string[] = [];
      runInNewContext(outputFiles[0].text, { console: { log: (line: string) => lines.push(line) } });
      expect(lines).toEqual(printed);
    }
  });
});

it("talks to a serial port with its own serialport, though npm ignores the package's overrides there", () => {
  const connect = `(await import('${installed}/dist/firmware-bridge/link.js')).connect('${home}/absent')`;
  const script = `await ${connect}.catch((error) => console.log(error.message))`;
  expect(run(project, process.execPath, '--input-type=module', '-e', script)).toMatch(/^There is no Arduino at/);
});

it('has its native parts for arm64, installed or in a checkout', () => {
  const prebuilds = join(project, 'node_modules/@serialport/bindings-cpp/prebuilds/linux-arm64');
  const binding = readdirSync(prebuilds).find((name) => !name.includes('musl'))!;
  expect(readFileSync(join(prebuilds, binding)).readUInt16LE(18)).toBe(ELF_AARCH64);

  for (const folder of [project, ROOT]) {
    const packages = Object.keys(JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages);
    const forX64 = packages.filter((name) => name.includes('linux-x64'));
    expect(forX64).toContain('node_modules/@img/sharp-linux-x64');
    expect(packages).toEqual(expect.arrayContaining(forX64.map((name) => name.replace('linux-x64', 'linux-arm64'))));
  }
});

it("overrides nothing that is asked for as `latest`, on which Raspberry Pi OS's npm 9 crashes", () => {
  const json = (name: string) => JSON.parse(readFileSync(join(ROOT, name), 'utf8'));
  const asked = Object.values<{ dependencies?: object; optionalDependencies?: object }>(
    json('package-lock.json').packages,
  ).flatMap((entry) => Object.entries({ ...entry.dependencies, ...entry.optionalDependencies }));
  expect(asked.filter(([name, range]) => range === 'latest' && name in json('package.json').overrides)).toEqual([]);
});

it("lets npm 12 build onoff's native part, which it builds only if asked by name", () => {
  const { allowScripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const native = Object.keys(packages['node_modules/onoff'].dependencies).filter(
    (name) => packages[`node_modules/${name}`].hasInstallScript,
  );
  expect(native.map((name) => allowScripts[name])).toEqual([true]);
});
