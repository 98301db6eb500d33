import type { Socket } from 'node:net';
import { HEX } from '../../firmware-bridge/flash.ts';
import { BAUD } from '../../firmware-bridge/protocol.ts';
import { Chip, loadHex, type Output } from '../firmware-bridge/emulator/chip.ts';

const TICK_MS = 20;
/** Longer than any note with the rest after it. */
const NOTE_MS = 1500;
/** To show a frame, and to answer. */
const ANSWER_MS = 6;

/** The shipped firmware, behind QEMU's FTDI chip. To spare the host, it stands still while it has nothing to do. */
export class Arduino {
  /** Three bytes a pixel, as the strip last latched them. */
  strip: number[] = [];
  readonly pitches: number[] = [];
  readonly badTimings: number[] = [];

  plugInto(usb: Socket) {
    const flash = new Uint8Array(32 * 1024).fill(0xff);
    loadHex(HEX, flash);
    this.strip = [];
    let playsUntil = 0;
    const sent: number[] = [];
    const hear = (output: Output) => {
      if (output.kind === 'strip') this.strip = output.bytes;
      if (output.kind === 'bad-timing') this.badTimings.push(output.ns);
      if (output.kind === 'tone-start') playsUntil = chip.ms + NOTE_MS;
      if (output.kind === 'tone') this.pitches.push(output.hz);
    };
    const chip = new Chip(flash, (byte) => sent.push(byte), hear);
    const run = (ms: number) => {
      chip.run(ms);
      if (sent.length > 0) usb.write(Buffer.from(sent.splice(0)));
    };
    run(TICK_MS);
    usb.on('data', (bytes) => {
      chip.receive(bytes);
      run(Math.ceil((bytes.length * 10_000) / BAUD) + ANSWER_MS);
    });
    const tune = setInterval(() => chip.ms < playsUntil && run(TICK_MS), TICK_MS);
    usb.on('close', () => clearInterval(tune));
  }
}
