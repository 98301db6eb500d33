import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The USB vendors of the serial chips on Nanos, Unos and their clones, likeliest first. */
export const USB_VENDORS: ReadonlyMap<string, string> = new Map([
  ['2341', 'Arduino'],
  ['2a03', 'Arduino'],
  ['1a86', 'CH340'],
  ['0403', 'FTDI'],
  ['10c4', 'CP210x'],
]);

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}

function vendorOf(root: string, tty: string): string | undefined {
  try {
    let folder = realpathSync(join(root, 'sys/class/tty', tty, 'device'));
    while (!existsSync(join(folder, 'idVendor')) && folder !== dirname(folder)) folder = dirname(folder);
    return readFileSync(join(folder, 'idVendor'), 'utf8').trim();
  } catch {
    // It was unplugged just now.
    return undefined;
  }
}

/** The ports that may have an Arduino on them. Reads sysfs itself, as `SerialPort.list()` fails without udevadm. */
export function findBoards(root = '/'): string[] {
  const ttys = namesIn(join(root, 'sys/class/tty')).filter((name) => /^tty(USB|ACM)\d+$/.test(name));
  const onLinux = [...USB_VENDORS.keys()].flatMap((vendor) => ttys.filter((tty) => vendorOf(root, tty) === vendor));
  const onMac = namesIn(join(root, 'dev')).filter((name) => /^cu\.(wch)?usb(serial|modem)/.test(name));
  return [...onLinux, ...onMac].map((name) => join(root, 'dev', name));
}
