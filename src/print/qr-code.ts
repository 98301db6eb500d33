// The guide's QR codes: to join the table's Wi-Fi, and to open its page.
import QRCode from 'qrcode';
import { fill, type Language } from '../language.ts';
import { GUIDE } from '../words/guide.ts';
import { BLACK, type Fonts, type Paper, rowHeight, widthOf } from './paper.ts';

export interface Addresses {
  /** The table's page on the network at home. */
  readonly url: string | null;
  /** The table's own WPA2 network, and its page there. */
  readonly hotspot?: { readonly ssid: string; readonly password: string; readonly pageUrl: string };
}

export interface Code {
  readonly content: string;
  readonly title: string;
  /** For those who would rather type. */
  readonly captions: readonly string[];
}

/** Millimetres. The gap keeps a phone from catching two codes at once. */
export const QR = { size: 26, gap: 9 } as const;

function escaped(text: string): string {
  return text.replace(/[\\;,:"]/g, '\\$&');
}

export function codesFor({ url, hotspot }: Addresses, language: Language): Code[] {
  const page = (title: keyof typeof GUIDE, address: string): Code => ({
    content: address,
    title: fill(GUIDE[title], language),
    captions: [address],
  });
  if (!url) return [];
  if (!hotspot) return [page('qr.page', url)];
  const { ssid, password, pageUrl } = hotspot;
  const wifi = {
    content: `WIFI:T:WPA;S:${escaped(ssid)};P:${escaped(password)};;`,
    title: fill(GUIDE['qr.wifi'], language),
    captions: [ssid, fill(GUIDE['qr.password'], language, { password })],
  };
  return [wifi, page('qr.wifi-page', pageUrl), page('qr.home-page', url)];
}

/** `top` is the baseline of its title. */
export function drawCode(
  paper: Paper,
  fonts: Fonts,
  { content, title, captions }: Code,
  left: number,
  top: number,
): void {
  const { modules } = QRCode.create(content);
  const cell = QR.size / modules.size;
  for (let row = 0; row < modules.size; row++) {
    for (let column = 0; column < modules.size; column++) {
      // A hair larger than its cell, so that no white line shows between two.
      const box = { x: left + column * cell, y: top + 4 + row * cell, width: cell + 0.02, height: cell + 0.02 };
      if (modules.get(row, column)) paper.fill(box, BLACK);
    }
  }
  const write = (text: string, font: Fonts['plain'], y: number): void => {
    const size = Math.min(8, (QR.size + QR.gap - 2) / widthOf(text, { font, size: 1 }));
    paper.centre(text, left + QR.size / 2, y, { font, size });
  };
  write(title, fonts.bold, top);
  const known = new Set(fonts.plain.getCharacterSet());
  for (const [index, caption] of captions.entries()) {
    const printable = [...caption].map((letter) => (known.has(letter.codePointAt(0)!) ? letter : '?')).join('');
    write(printable, fonts.plain, top + QR.size + 9.5 + index * rowHeight({ font: fonts.plain, size: 8 }));
  }
}
