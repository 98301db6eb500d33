// A process that has a real part open answers on an abstract socket named after it. That works across users, needs no
// folder, and leaves nothing behind after a crash.
import { createHash } from 'node:crypto';
import { connect, createServer, type Server } from 'node:net';
import { text } from 'node:stream/consumers';
import { Fault } from '../errors.ts';
import type { Health, HealthListener } from '../ports/devices.ts';
import { printable } from '../text.ts';
import { meteredSpeed, type Speed } from './speed-meter.ts';

export type Device = 'camera' | 'buttons' | 'lights' | 'buzzer' | 'voice';

export interface Holder {
  /** A sentence that says who holds the part, and one that says how to stop them. */
  readonly problem: string;
  readonly fix: string;
  /** As the holder sees it. Absent if it has not found out yet, or does not answer. */
  readonly health?: Health;
  readonly speed?: Speed;
}

interface Answer {
  readonly pid?: number;
  readonly service?: boolean;
  readonly speed?: Speed;
  readonly health?: Health;
}

const ANSWER_MS = 3000;
const CLAIM_AGAIN_MS = 2000;
/** Node 20 pads a shorter name with zeros and later versions do not, so they would miss each other. */
const SOCKET_NAME_LENGTH = 108;

/** Where /sys, /dev and /proc are. MEXICO_ROOT puts a scratch folder in their place. */
export function systemRoot(): string {
  return process.env.MEXICO_ROOT || '/';
}

function socketOf(part: Device): string {
  const machine = createHash('sha256').update(systemRoot()).digest('hex').slice(0, 16);
  return `\0mexico-table/${machine}/${part}/`.padEnd(SOCKET_NAME_LENGTH, '-');
}

const healthHere = new Map<Device, Health>();

/** The latest health of a device that this process holds. */
export function healthOf(part: Device): Health | undefined {
  return healthHere.get(part);
}

/** Lets other commands see that this process has a part, and how it is doing, from `watch` until `release`. */
export function holding(part: Device): { watch(listener: HealthListener): HealthListener; release(): void } {
  let server: Server | undefined;
  let again: NodeJS.Timeout | undefined;

  function claim(): void {
    server = createServer((socket) => {
      const answer: Answer = {
        pid: process.pid,
        service: Boolean(process.env.NOTIFY_SOCKET),
        health: healthOf(part),
        speed: meteredSpeed(),
      };
      socket.on('error', () => {}).end(JSON.stringify(answer), () => socket.destroy());
    });
    server.on('error', () => {
      again = setTimeout(claim, CLAIM_AGAIN_MS).unref();
    });
    server.listen(socketOf(part)).unref();
  }

  return {
    watch(listener): HealthListener {
      healthHere.delete(part);
      if (process.platform === 'linux') claim();
      return (next) => {
        healthHere.set(part, next);
        listener(next);
      };
    },
    release(): void {
      clearTimeout(again);
      server?.close();
    },
  };
}

export async function holderOf(part: Device): Promise<Holder | null> {
  if (process.platform !== 'linux') return null;
  let answer: Answer = {};
  try {
    answer = { ...JSON.parse(await text(connect({ path: socketOf(part), signal: AbortSignal.timeout(ANSWER_MS) }))) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ECONNREFUSED') return null;
  }
  const { pid, service, health, speed } = answer;
  if (service) {
    const fix =
      'Stop it with `sudo systemctl stop mexico`, and start it afterwards with `sudo systemctl start mexico`.';
    return { problem: `The mexico service is using the ${part}.`, fix, health, speed };
  }
  return {
    problem: `Another mexico command is using the ${part}.`,
    fix: `Stop it with Ctrl-C or \`${pid ? printable(`kill ${pid}`) : 'sudo systemctl stop mexico'}\`; its game is saved.`,
    health,
    speed,
  };
}

/** Throws a `Fault` that says how to stop the service, or another command, if it holds one of the parts. */
export async function requireFreeDevices(command: string, parts: readonly Device[]): Promise<void> {
  for (const part of parts) {
    const holder = await holderOf(part);
    if (holder) throw new Fault(`mexico ${command} cannot start. ${holder.problem} ${holder.fix}`);
  }
}
