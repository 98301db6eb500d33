// An ATmega328P on avr8js, with a WS2812 strip and a buzzer that know only the voltage on their pins.
import { readFileSync } from 'node:fs';
import * as avr from 'avr8js';
import { ARDUINO_PINS, MAX_PIXELS } from '../../../firmware-bridge/wiring.ts';

const HZ = 16_000_000;
const CYCLES_PER_MS = HZ / 1000;
const NS_PER_CYCLE = 1e9 / HZ;
const SPM = 0x95e8;
const SPMCSR = 0x57;
const MCUSR = 0x54;
const PAGE_BYTES = 128;
/** In cycles: a longer loop is not taken for waiting. */
const LONGEST_LOOP = 64;
const { avrInstruction } = avr;

/** In nanoseconds: what the WS2812, the WS2812B and its fifth revision all accept. */
const WS2812 = { zero: [250, 380], one: [650, 850], period: [1100, 5000], latch: 280_000 };
const within = (ns: number, [low, high]: number[]) => ns >= low! && ns <= high!;

export type Output =
  /** What the whole strip shows after a latch, three bytes a pixel as they came down the wire. */
  | { kind: 'strip'; bytes: number[]; at: number }
  | { kind: 'tone-start'; at: number }
  | { kind: 'tone'; hz: number; ms: number; at: number }
  | { kind: 'bad-timing'; ns: number; at: number };

/** Loads Intel hex into `flash`, and returns the lowest address in it. */
export function loadHex(file: string, flash: Uint8Array): number {
  const records = readFileSync(file, 'ascii')
    .trim()
    .split(/\s+/)
    .map((line) => Buffer.from(line.slice(1), 'hex'))
    .filter((record) => record[3] === 0);
  for (const record of records) flash.set(record.subarray(4, -1), record.readUInt16BE(1));
  return Math.min(...records.map((record) => record.readUInt16BE(1)));
}

export class Chip {
  readonly cpu: avr.CPU;
  readonly usart: avr.AVRUSART;
  private readonly portB: avr.AVRIOPort;
  private readonly line: number[] = [];
  private readonly strip = new Array<number>(MAX_PIXELS * 3).fill(0);
  private readonly page = new Uint8Array(PAGE_BYTES);
  private readonly memory: Buffer;
  private bits: number[] = [];
  private rose = 0;
  private tone: { from: number; last: number; half: number } | undefined;

  constructor(
    flash: Uint8Array,
    transmit: (byte: number) => void,
    private readonly output: (output: Output) => void,
  ) {
    const cpu = new avr.CPU(new Uint16Array(flash.buffer), 2048);
    this.cpu = cpu;
    this.memory = Buffer.alloc(cpu.data.length);
    this.portB = new avr.AVRIOPort(cpu, avr.portBConfig);
    const portD = new avr.AVRIOPort(cpu, avr.portDConfig);
    new avr.AVRTimer(cpu, avr.timer1Config);
    new avr.AVRTimer(cpu, avr.timer2Config);
    this.usart = new avr.AVRUSART(cpu, avr.usart0Config, HZ);
    this.usart.onByteTransmit = transmit;
    this.usart.onRxComplete = () => this.feed();
    // avr8js lets a write clear the port's read-only flags; the chip does not.
    const { UCSRA } = avr.usart0Config;
    cpu.writeHooks[UCSRA] = (value, old) => {
      cpu.data[UCSRA] = (old & 0xa0) | (value & 0x03);
      return true;
    };

    const watch = (port: avr.AVRIOPort, pin: number, edge: (high: boolean) => void) => {
      let was = false;
      port.addListener(() => {
        const high = port.pinState(pin) === avr.PinState.High;
        if (high !== was) edge(high);
        was = high;
      });
    };
    watch(portD, ARDUINO_PINS.strip, (high) => this.stripEdge(high));
    watch(this.portB, ARDUINO_PINS.buzzer - 8, () => this.buzzerEdge());
  }

  get ms() {
    return this.cpu.cycles / CYCLES_PER_MS;
  }

  get buzzerPinIsLow() {
    return this.portB.pinState(ARDUINO_PINS.buzzer - 8) === avr.PinState.Low;
  }

  /** Bytes arrive at the line's speed, and one that is not fetched in time is lost. */
  receive(bytes: Iterable<number>) {
    this.line.push(...bytes);
  }

  run(ms: number) {
    const { cpu } = this;
    for (let left = ms; left > 0; left--) {
      this.feed();
      for (const end = cpu.cycles + CYCLES_PER_MS; cpu.cycles < end; ) this.runToNextEvent(end);
      if (this.bits.length > 0 && this.nsSinceRise() >= WS2812.latch) this.latch();
      if (this.tone && cpu.cycles - this.tone.last > 20 * CYCLES_PER_MS) this.endTone();
    }
  }

  /**
   * The firmware mostly polls. A loop that leaves all memory as it was will do so until a timer or the serial port
   * acts, so its remaining turns are skipped. No pin changes a cycle sooner or later for that.
   */
  private runToNextEvent(end: number) {
    const { cpu, memory } = this;
    const due = this.nextEvent(end);
    for (let tries = 0; tries < 4 && due - cpu.cycles > 2 * LONGEST_LOOP; tries++) {
      const { pc, cycles } = cpu;
      memory.set(cpu.data);
      do this.step();
      while (cpu.pc !== pc && cpu.cycles < cycles + LONGEST_LOOP);
      if (cpu.pc !== pc || this.nextEvent(end) !== due || !memory.equals(cpu.data)) continue;
      const turn = cpu.cycles - cycles;
      cpu.cycles += turn * Math.floor((due - 1 - cpu.cycles) / turn);
    }
    do this.step();
    while (cpu.cycles < due);
  }

  private nextEvent(end: number) {
    return Math.min(end, this.cpu.nextClockEvent?.cycles ?? end);
  }

  private step() {
    const { cpu } = this;
    if (cpu.progMem[cpu.pc] === SPM) this.writeFlash();
    avrInstruction(cpu);
    cpu.tick();
  }

  /** As after a pulse on the reset pin. */
  enterBootloader(address: number) {
    new avr.AVRWatchdog(this.cpu, avr.watchdogConfig, new avr.AVRClock(this.cpu, HZ));
    this.cpu.data[MCUSR] = 0x02;
    this.cpu.pc = address / 2;
  }

  private feed() {
    if (this.line.length > 0 && this.usart.writeByte(this.line[0]!)) this.line.shift();
  }

  /** The self-programming instruction that bootloaders use, which avr8js lacks. */
  private writeFlash() {
    const { data, dataView, progBytes } = this.cpu;
    const address = dataView.getUint16(30, true);
    const start = address - (address % PAGE_BYTES);
    const command = data[SPMCSR]! & 0x1f;
    if (command === 0x01) this.page.set(data.subarray(0, 2), (address % PAGE_BYTES) & ~1);
    if (command === 0x03) progBytes.fill(0xff, start, start + PAGE_BYTES);
    if (command === 0x05) progBytes.set(this.page, start);
    data[SPMCSR] = 0;
  }

  private nsSinceRise() {
    return (this.cpu.cycles - this.rose) * NS_PER_CYCLE;
  }

  private stripEdge(high: boolean) {
    const ns = this.nsSinceRise();
    if (high) {
      if (this.bits.length > 0 && ns >= WS2812.latch) this.latch();
      if (this.bits.length > 0 && !within(ns, WS2812.period)) this.output({ kind: 'bad-timing', ns, at: this.ms });
      this.rose = this.cpu.cycles;
    } else if (within(ns, WS2812.zero) || within(ns, WS2812.one)) {
      this.bits.push(within(ns, WS2812.one) ? 1 : 0);
    } else {
      this.output({ kind: 'bad-timing', ns, at: this.ms });
    }
  }

  private latch() {
    for (let i = 0; i < this.bits.length / 8; i++) {
      this.strip[i] = this.bits.slice(i * 8, i * 8 + 8).reduce((byte, bit) => byte * 2 + bit);
    }
    this.bits = [];
    this.output({ kind: 'strip', bytes: [...this.strip], at: this.ms });
  }

  private buzzerEdge() {
    const now = this.cpu.cycles;
    const half = now - (this.tone?.last ?? 0);
    if (this.tone?.half && Math.abs(half - this.tone.half) > 16) this.endTone();
    if (this.tone) {
      this.tone.half ||= half;
      this.tone.last = now;
    } else {
      this.tone = { from: now, last: now, half: 0 };
      this.output({ kind: 'tone-start', at: this.ms });
    }
  }

  private endTone() {
    const { from, last, half } = this.tone!;
    this.tone = undefined;
    // The odd edge between two notes is not a tone.
    if (last - from <= 2 * half) return;
    const hz = (HZ * Math.round((last - from) / half)) / (last - from) / 2;
    this.output({ kind: 'tone', hz, ms: (last - from) / CYCLES_PER_MS, at: from / CYCLES_PER_MS });
  }
}
