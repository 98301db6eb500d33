import { writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import type { Command } from 'commander';
import { type HotspotInvitation, installedHotspot } from '../app/hotspot.ts';
import { Fault, UsageError } from '../errors.ts';
import { LANGUAGES, type Language } from '../language.ts';
import { CARDS } from '../referee/cards.ts';
import { loadSettings, type Settings } from '../settings/load.ts';

interface Flags {
  readonly out: string;
  readonly paper: string;
  readonly url?: string;
  readonly language?: string;
  readonly config?: string;
  readonly json?: boolean;
}

/** Past this the QR code's cells are too small for a phone. */
const LONGEST_URL = 200;

function checkedUrl(typed: string): string {
  const whole = typed.includes('://') ? typed.trim() : `http://${typed.trim()}`;
  const url = URL.canParse(whole) ? new URL(whole) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new UsageError(
      `${JSON.stringify(typed)} is not a web address; give --url one like http://mexico.local:8021/.`,
    );
  }
  if (url.href.length > LONGEST_URL) {
    throw new UsageError(`The address is too long for a QR code; keep --url to ${LONGEST_URL} characters.`);
  }
  return url.href;
}

/** By name where possible, as paper outlasts the address that a router hands out. */
function pageUrl({ enabled, host, port, hostNames }: Settings['page']): string | null {
  if (!enabled) return null;
  if (port === 0) throw new UsageError('The page takes another port at each start; set its port, or give --url.');
  const anyAddress = /^(127\.|0\.0\.0\.0$|::1?$|localhost$)/.test(host);
  const ownName = anyAddress ? `${hostname().split('.')[0]}.local` : host.includes(':') ? `[${host}]` : host;
  return checkedUrl(`${hostNames[0] ?? ownName}:${port}`);
}

function languagesOf(wanted: string): readonly Language[] {
  const name = wanted.trim().toLowerCase();
  const chosen = LANGUAGES.filter((language) => [language, 'all', 'auto'].includes(name));
  if (chosen.length === 0) throw new UsageError(`--language must be ${LANGUAGES.join(', ')} or all, not ${wanted}.`);
  return chosen;
}

/** The cards are printed even if the hotspot's name and password cannot be read. */
function hotspotOf(settings: Settings): HotspotInvitation | undefined {
  try {
    return installedHotspot(settings);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    console.error(`The guide gets no code for the table's own Wi-Fi. ${error.message}`);
    return undefined;
  }
}

async function writeCards(flags: Flags): Promise<void> {
  const paper = flags.paper.toLowerCase();
  if (paper !== 'a4' && paper !== 'letter') throw new UsageError(`--paper must be a4 or letter, not ${flags.paper}.`);
  // A slip in the name must not overwrite another kind of file.
  if (!/\.pdf$/i.test(flags.out)) throw new UsageError(`The cards are a PDF; give --out a name that ends in .pdf.`);
  const settings = loadSettings(flags.config);
  const languages = languagesOf(flags.language ?? settings.page.language);
  const url = flags.url === undefined ? pageUrl(settings.page) : checkedUrl(flags.url);
  const hotspot = url ? hotspotOf(settings) : undefined;

  const { printSheet } = await import('../print/sheet.ts');
  const { pdf, pages } = await printSheet({ paper, cards: CARDS, guide: { url, hotspot }, languages });
  try {
    writeFileSync(flags.out, pdf);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'its folder does not exist' : code;
    throw new Fault(`${flags.out} cannot be written (${cause}); name another file with --out.`);
  }

  const wifi = hotspot?.ssid ?? null;
  if (flags.json)
    return console.log(JSON.stringify({ file: flags.out, pages, cards: CARDS.length, url, languages, wifi }));
  console.log(
    `Wrote ${flags.out}: the player's guide, ${CARDS.length} rule cards and the seat marks, on ${pages} pages.`,
  );
  if (url) console.log(`Its QR code leads to ${url}; if phones reach the table elsewhere, give --url.`);
  if (wifi) console.log(`It holds the password of the table's own Wi-Fi, ${wifi}, so show it only to your guests.`);
  console.log('Print it at full size, on one side of matt white card.');
}

export function register(program: Command): void {
  program
    .command('cards')
    .description("make a PDF of the rule cards and the player's guide")
    .option('--out <file>', 'the PDF to write', 'mexico-cards.pdf')
    .option('--paper <size>', 'a4 or letter', 'a4')
    .option('--url <address>', "where the QR code leads (default: this machine's name and the page's port)")
    .option('--language <code>', "of the guide: en, da, nl or all (default: the page's, and all if that is auto)")
    .option('--config <file>', 'the settings file')
    .option('--json', 'print what was written as JSON')
    .action(writeCards);
}
