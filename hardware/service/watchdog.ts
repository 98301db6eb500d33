import type { Cancel } from '../../src/ports/devices.ts';
import { ask } from '../drivers/child-process.ts';

const FEEDS_PER_PERIOD = 3;

/**
 * Tells systemd that the table is up, and goes on telling it for as long as `answers` settles. Outside systemd it does
 * nothing. Node cannot write to a datagram socket, so systemd-notify does.
 */
export function keepServiceAlive(answers: () => Promise<unknown> = async () => {}): Cancel {
  if (!process.env.NOTIFY_SOCKET) return () => {};
  void ask('systemd-notify', ['READY=1']);
  const periodMs = Number(process.env.WATCHDOG_USEC) / 1000;
  if (!periodMs) return () => {};

  const feed = (): Promise<unknown> => ask('systemd-notify', ['WATCHDOG=1']);
  const timer = setInterval(() => answers().then(feed, feed), periodMs / FEEDS_PER_PERIOD).unref();
  return () => clearInterval(timer);
}
