// `play --mqtt` and `board`, as a maker runs them, against a real Mosquitto.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { planPlay } from '../../src/cli/play-flags.ts';
import { startMosquitto } from '../mqtt/mosquitto.ts';
import { stateOf } from '../mqtt/states.ts';
import { mexico, scratch, startMexico } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';
import { until } from '../support/until.ts';
import { flaws, launch, photograph, TELEVISION, visit } from '../web/browser.ts';

const PASSWORD = 'sesame 0123#';

function settings(text: string) {
  const file = join(scratch(), 'settings.toml');
  writeFileSync(file, text);
  return file;
}

async function broker(...configure: Parameters<typeof startMosquitto>) {
  const started = await startMosquitto(...configure);
  onTestFinished(() => started.close());
  return started;
}

function withLogin(folder: string) {
  execFileSync('mosquitto_passwd', ['-b', '-c', join(folder, 'users'), 'table', PASSWORD]);
  chmodSync(join(folder, 'users'), 0o644);
  return [`password_file ${folder}/users`];
}

function withTls(folder: string) {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out ca.pem -days 2';
  const names = '-subj /CN=broker -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', `${request} ${names}`.split(' '), { cwd: folder, stdio: 'pipe' });
  chmodSync(join(folder, 'key.pem'), 0o644);
  return [`certfile ${folder}/ca.pem`, `keyfile ${folder}/key.pem`, ...withLogin(folder)];
}

const play = (...flags: string[]) =>
  startMexico(['play', '--camera', 'browser', '--players', '2', '--port', '0', '--json', ...flags]);

async function board(...flags: string[]) {
  const running = startMexico(['board', '--port', '0', '--json', ...flags]);
  const { url } = await running.waitFor(({ event }) => event === 'listening');
  return { ...running, url, tables: async () => (await (await fetch(`${url}api/tables`)).json()).tables };
}

test.each([
  [['play', '--virtual', '--mqtt', 'mqtt://127.0.0.1:1', '--name', 'a/#'], /--name must be up to 40 letters/],
  [['play', '--virtual', '--mqtt', 'http://table:sesame@127.0.0.1:1'], /--mqtt must be an address such as mqtt:/],
  [['board'], /needs a broker/],
  [['config', '--config', settings('[mqtt]\npassword = sesame')], /Line 2 is not TOML/],
  [['config', '--config', settings('[mqtt]\npassword = ["sesame"]')], /mqtt.password must be text in quotes/],
  [
    ['board', '--config', settings('[mqtt]\nurl = "mqtts://127.0.0.1:1"\nca-file = "none.pem"')],
    /none.pem cannot be read/,
  ],
])('%j is refused with its cause and no password', (words, cause) => {
  const { status, stderr } = mexico(words);
  expect([status, stderr, stderr.includes('sesame')]).toEqual([2, expect.stringMatching(cause), false]);
});

test("the virtual table keeps off the settings' broker, unless the flag names it", () => {
  const url = 'mqtt://127.0.0.1:1';
  const config = settings(`[mqtt]\nurl = "${url}"`);
  const plans = [{ config }, { config, virtual: true }, { config, virtual: true, mqtt: url }].map(planPlay);
  expect(plans.map((plan) => plan.settings.mqtt.url)).toEqual([url, '', url]);
});

test('mexico config prints no password', () => {
  const file = settings('[mqtt]\nurl = "mqtt://table:sesame@127.0.0.1:1"\npassword = "sesame"');
  expect(mexico(['config', '--config', file]).lines[0].mqtt).toMatchObject({
    url: 'mqtt://table@127.0.0.1:1',
    password: '',
  });
});

describe.skipIf(lacks('mosquitto', 'openssl', 'chromium'))('with a real broker', () => {
  test('a wrong password gets one sentence and is not in the process list, and play goes on', async () => {
    const { port, log } = await broker(withLogin);
    const table = play('--mqtt', `mqtt://table:not-sesame@127.0.0.1:${port}`);
    await table.waitFor(({ event }) => event === 'started');
    const listed = readFileSync(`/proc/${table.child.pid}/cmdline`, 'utf8');
    expect([listed.includes(`--mqtt mqtt://table@127.0.0.1:${port}`), listed.includes('sesame')]).toEqual([
      true,
      false,
    ]);
    await until('it has tried twice', () => log().split('not authorised').length > 2);
    expect(await table.stop()).toBe(0);
    expect(table.output.stderr).toMatch(
      /^The MQTT broker at [\d.:]+ does not accept this user and password; [^.]+\.\n$/,
    );
    expect(table.output.stdout).not.toContain('sesame');
  });

  test('the board follows a table over TLS, and shows it offline once it is killed', async () => {
    const { port, folder } = await broker(withTls);
    const login = `[mqtt]\nurl = "mqtts://127.0.0.1:${port}"\nuser = "table"\npassword = "${PASSWORD}"\nname = "Bord Ø"\n`;
    const config = settings(`${login}ca-file = "${folder}/ca.pem"`);
    const table = play('--config', config);
    const [trusting, doubting] = [await board('--config', config), await board('--config', settings(login))];
    await until('it plays', async () => (await trusting.tables())[0]?.state?.phase === 'playing');
    expect(await trusting.tables()).toMatchObject([{ name: 'Bord Ø', online: true, state: { lives: [6, 6] } }]);
    await table.stop('SIGKILL');
    await until('it is offline', async () => !(await trusting.tables())[0].online);

    await until('the other complains', () => doubting.output.stderr);
    expect(doubting.output.stderr).toMatch(/certificate that is not trusted/);
    expect([await trusting.stop(), await doubting.stop(), trusting.output.stderr]).toEqual([0, 0, '']);
  });

  test('the board fits 1, 6 and 30 tables on a television, and rubbish and markup do it no harm', async () => {
    const mosquitto = await broker();
    const [{ client }, { url }, browser] = await Promise.all([
      mosquitto.listen(),
      board('--mqtt', mosquitto.url),
      launch(),
    ]);
    onTestFinished(() => browser.close());
    const mishaps: string[] = [];
    const page = await visit(browser, url, TELEVISION, mishaps);
    const tell = (n: number, leaf: string, text: string) =>
      client.publishAsync(`mexico/Table ${n}/${leaf}`, text, { retain: true });

    async function seat(n: number) {
      const seats = Array.from({ length: 2 + ((n * 5) % 11) }, (_, index) => index);
      const state = stateOf({
        names: seats.map((index) => ['<b>North</b>', '', 'West', 'The far side of the room'][index] ?? ''),
        lives: seats.map((index) => (index + n) % 7),
        statuses: seats.map((index) => ((index + n) % 7 ? 'playing' : 'out')),
        faults: n === 5 ? [{ part: 'camera' }] : [],
      });
      await tell(n, 'availability', n % 8 === 4 ? 'offline' : 'online');
      await tell(n, 'state', JSON.stringify(state));
      const won = { ...state, phase: 'over', turn: null, roll: null, rollToBeat: null, winners: [1] };
      if (n % 3 === 0) await tell(n, 'state', JSON.stringify(won));
    }

    await tell(98, 'state', 'x'.repeat(3_000_000));
    await tell(99, 'state', '{"names":');
    let seated = 0;
    for (const count of [1, 6, 30]) {
      while (seated < count) await seat(++seated);
      await page
        .getByRole('article')
        .filter({ hasText: `Table ${count}` })
        .getByText('<b>North</b>')
        .waitFor();
      await photograph(page, `board-${count}`);
      expect(await page.getByRole('article').count()).toBe(count);
      const overflowing = `[document.documentElement, ...document.querySelectorAll('article > div, .wins')]
        .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1).length`;
      expect(await page.evaluate(overflowing)).toBe(0);
    }
    await page.locator('.wins li').nth(9).waitFor();
    expect([await page.getByText('Offline').count(), await flaws(page), mishaps]).toEqual([4, [], []]);

    await mosquitto.kill();
    await page.getByText('No contact with the MQTT broker').waitFor();
    expect(await page.getByText('Offline').count()).toBe(30);
    await photograph(page, 'board-no-broker');
    const sizes = page
      .locator('.problem, .wins bdi')
      .evaluateAll((all) => all.map((one) => Number.parseFloat(getComputedStyle(one).fontSize)));
    expect(Math.min(...(await sizes))).toBeGreaterThan(34);
  });
});
