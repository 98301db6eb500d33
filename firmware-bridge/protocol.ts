import { crc32 } from 'node:zlib';
import type { Note } from '../src/ports/devices.ts';

/** The host works with any minor version of this major one. docs/how-it-works/protocol.md describes it all. */
export const FIRMWARE = { name: 'MexicoTable', major: 1 } as const;
/** Divides 16 MHz exactly, which 115200 does not. */
export const BAUD = 250_000;
export const TABLE_SYSEX = 0x01;
export const KIND = { frame: 1, tune: 2, rest: 3, ack: 4 } as const;
export const STATUS = { done: 0, damaged: 1, refused: 2 } as const;

const MAX_NOTES = 32;
const HEADER = 4;
const CHECKSUM = 4;

export interface Message {
  readonly kind: number;
  /** From 0 to 255. The acknowledgement repeats it. */
  readonly number: number;
  readonly payload: Uint8Array;
}

/** Regroups a string of bits, lowest first. Firmata keeps each byte's top bit for itself. */
function regroup(words: Iterable<number>, from: 7 | 8, to: 7 | 8): number[] {
  const out: number[] = [];
  let bits = 0;
  let held = 0;
  for (const word of words) {
    bits |= word << held;
    for (held += from; held >= to; held -= to, bits >>= to) out.push(bits & ((1 << to) - 1));
  }
  if (held > 0 && to === 7) out.push(bits);
  return out;
}

/** The bytes that follow the sysex command. */
export function encode({ kind, number, payload }: Message): number[] {
  const body = Buffer.alloc(HEADER + payload.length + CHECKSUM);
  body.set([kind, number]);
  body.writeUInt16LE(payload.length, 2);
  body.set(payload, HEADER);
  body.writeUInt32LE(crc32(body.subarray(0, -CHECKSUM)), body.length - CHECKSUM);
  return regroup(body, 8, 7);
}

/** Null if it was damaged on the way. */
export function decode(data: readonly number[]): Message | null {
  const body = Buffer.from(regroup(data, 7, 8));
  if (body.length < HEADER + CHECKSUM || body.length !== HEADER + body.readUInt16LE(2) + CHECKSUM) return null;
  if (body.readUInt32LE(body.length - CHECKSUM) !== crc32(body.subarray(0, -CHECKSUM))) return null;
  return { kind: body[0]!, number: body[1]!, payload: body.subarray(HEADER, -CHECKSUM) };
}

export function tuneBytes(notes: readonly Note[]): Uint8Array {
  const words = notes.slice(0, MAX_NOTES).flatMap(({ hz, ms }) => [hz, ms]);
  const bytes = Buffer.alloc(words.length * 2);
  for (const [i, word] of words.entries()) bytes.writeUInt16LE(Math.min(Math.max(Math.round(word), 0), 0xffff), i * 2);
  return bytes;
}
