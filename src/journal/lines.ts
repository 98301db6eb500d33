// The framing of every journal file: one record a line, as the CRC-32 of its JSON, a space, and that JSON.
import { crc32 } from 'node:zlib';

export interface Lines {
  readonly records: readonly object[];
  /** Lines that fail their checksum. */
  readonly damaged: number;
  /** The length of the file without a last record that was cut short. */
  readonly size: number;
  /** The file ends in damage, in the middle of a line. */
  readonly ragged: boolean;
}

/** What a write that was cut short leaves: the start of a single record. */
const TORN = /^(?:[0-9a-f]{0,8}|[0-9a-f]{8} (?:\{\P{Cc}*)?)$/u;

export function checksum(json: string): string {
  return crc32(json).toString(16).padStart(8, '0');
}

export function encodeLine(record: object): string {
  const json = JSON.stringify(record);
  return `${checksum(json)} ${json}\n`;
}

export function decodeLine(line: string): object | null {
  const json = line.slice(9).trimEnd();
  if (line[8] !== ' ' || !json.startsWith('{') || line.slice(0, 8) !== checksum(json)) return null;
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

export function decodeLines(bytes: Buffer): Lines {
  const whole = bytes.lastIndexOf('\n') + 1;
  const lines = bytes
    .toString('utf8', 0, whole)
    .replace(/^\uFEFF/, '')
    .split('\n');
  const tail = bytes.toString('utf8', whole);
  // A whole record followed by anything but its newline was written in full, and damaged afterwards.
  const ragged = !TORN.test(tail) || decodeLine(tail.slice(0, -1)) !== null;
  const decoded = lines.filter((line) => line.trim() !== '').map(decodeLine);
  const records = decoded.filter((record) => record !== null);
  const damaged = decoded.length - records.length + (ragged ? 1 : 0);
  return { records, damaged, size: ragged ? bytes.length : whole, ragged };
}
