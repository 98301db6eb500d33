import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { drawHotspot, HOTSPOT_FILE } from '../../hardware/service/hotspot.ts';
import { CARD } from '../../src/print/card.ts';
import { codesFor } from '../../src/print/qr-code.ts';
import { CARDS } from '../../src/referee/cards.ts';
import { ADVICE, GUIDE } from '../../src/words/guide.ts';
import { mexico, scratch } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';

function cards(flags: string[], settings = '', hotspot?: string) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'settings.toml'), settings);
  const root = scratch();
  mkdirSync(dirname(join(root, HOTSPOT_FILE)), { recursive: true });
  if (hotspot) writeFileSync(join(root, HOTSPOT_FILE), hotspot);
  const result = mexico(['cards', '--config', 'settings.toml', ...flags], { cwd, env: { MEXICO_ROOT: root } });
  return { ...result, cwd, pdf: join(cwd, 'mexico-cards.pdf') };
}

/** Without its spaces, which a reader of PDFs has to guess at. */
function textOf(pdf: string, ...options: string[]) {
  return bare(execFileSync('pdftotext', ['-raw', ...options, pdf, '-'], { encoding: 'utf8' }));
}

function bare(text: string) {
  return text.replace(/\s/g, '');
}

/** The QR codes at the foot of the first page, from left to right, each seen alone as a phone would see it. */
async function scan(pdf: string) {
  const page = sharp(execFileSync('pdftoppm', ['-png', '-l', '1', '-r', '150', '-y', '1150', '-H', '500', pdf]));
  const found = new Set<string>();
  for (let left = 500; left <= 1000; left += 50) {
    const data = await page.clone().extract({ left, top: 0, width: 240, height: 500 }).ensureAlpha().raw().toBuffer();
    const code = jsQR(new Uint8ClampedArray(data), 240, 500, { inversionAttempts: 'dontInvert' });
    if (code) found.add(code.data);
  }
  return [...found];
}

it('makes cards that lie in the reference tray at any angle', () => {
  expect(Math.hypot(CARD.width, CARD.height)).toBeLessThan(REFERENCE.trayDepth);
});

describe.skipIf(lacks('poppler-utils'))('the sheet', () => {
  it.each(['a4', 'Letter'])('on %s has the whole guide on one page in each language, and every card', (paper) => {
    const { status, lines, pdf } = cards(['--paper', paper, '--json'], '', JSON.stringify(drawHotspot()));
    expect(status).toBe(0);
    expect(lines).toMatchObject([{ file: 'mexico-cards.pdf', cards: CARDS.length, languages: ['en', 'da', 'nl'] }]);
    const { pages } = lines[0];
    const insideMargin = ['-x', '0', '-y', '0', '-W', '590', '-H', '770'];
    for (const [language, page] of [1, pages - 1, pages].entries()) {
      const guide = textOf(pdf, '-f', `${page}`, '-l', `${page}`, ...insideMargin);
      for (const entry of [GUIDE.title, ...ADVICE]) expect(guide).toContain(bare(entry[language]));
    }
    const printed = textOf(pdf, '-f', '2');
    for (const { text, meaning } of CARDS) expect(printed).toContain(bare(text + meaning));
    expect(printed).toContain('123456.789.101112');
  });

  it('has a QR code for the page that can be scanned', async () => {
    const { pdf } = cards(['--url', 'https://bord.example/Søren (1)']);
    expect(await scan(pdf)).toEqual(['https://bord.example/S%C3%B8ren%20(1)']);
  });

  it("has QR codes to join the table's own Wi-Fi, and for the page on it and at home", async () => {
    const hotspot = drawHotspot();
    const { pdf, stdout } = cards(['--url', 'table.lan:8021', '--language', 'DA'], '', JSON.stringify(hotspot));
    const wifi = `WIFI:T:WPA;S:${hotspot.ssid};P:${hotspot.password};;`;
    expect(await scan(pdf)).toEqual([wifi, 'http://10.42.0.1:8021/', 'http://table.lan:8021/']);
    expect(textOf(pdf, '-l', '1')).toContain(`Kode:${hotspot.password}`);
    expect([stdout.includes('holds the password'), stdout.includes(hotspot.password)]).toEqual([true, false]);
  });
});

it("escapes what would end a field of the Wi-Fi's code", () => {
  const hotspot = { ssid: 'a;b', password: 'c:d\\,"', pageUrl: 'http://10.42.0.1/' };
  expect(codesFor({ url: 'http://table/', hotspot }, 'en')[0].content).toBe(
    String.raw`WIFI:T:WPA;S:a\;b;P:c\:d\\\,\";;`,
  );
});

describe('mexico cards', () => {
  it.each([
    ['', `http://${hostname().split('.')[0].toLowerCase()}.local:8021/`],
    ['[page]\nhost = "192.168.1.9"\nport = 9000', 'http://192.168.1.9:9000/'],
    ['[page]\nhost-names = ["table.lan"]', 'http://table.lan:8021/'],
    ['[page]\nenabled = false', null],
  ])('takes the address from the settings %j', (settings, url) => {
    expect(cards(['--json'], settings).lines[0].url).toBe(url);
  });

  it("prints in the page's language, and without the Wi-Fi if its file is damaged", () => {
    const { status, lines, stderr } = cards(['--json'], '[page]\nlanguage = "nl"', '{');
    expect([status, lines]).toMatchObject([0, [{ languages: ['nl'], wifi: null }]]);
    expect(stderr).toMatch(/no code for the table's own Wi-Fi.*damaged/);
  });

  it.each([
    [['--language', 'de'], 2, /must be en, da, nl or all, not de/],
    [['--url', 'not an address'], 2, /is not a web address; give --url/],
    [['--url', 'ftp://table'], 2, /is not a web address/],
    [['--url', `table/${'x'.repeat(200)}`], 2, /too long for a QR code/],
    [['--paper', 'a3'], 2, /must be a4 or letter, not a3/],
    [['--out', 'settings.toml'], 2, /ends in \.pdf/],
    [['--out', 'nowhere/cards.pdf'], 1, /its folder does not exist.*--out/],
  ])('refuses %j in one sentence, and writes nothing', (flags, status, message) => {
    const result = cards(flags, 'players = 3');
    expect(result.status).toBe(status);
    expect(result.stderr).toMatch(message);
    expect(result.stderr.trim().split('\n')).toHaveLength(1);
    expect(readdirSync(result.cwd)).toEqual(['settings.toml']);
    expect(readFileSync(join(result.cwd, 'settings.toml'), 'utf8')).toBe('players = 3');
  });
});
