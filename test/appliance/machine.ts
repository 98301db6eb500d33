// The emulated computer. It has no network card: the test reaches it through serial ports, which are Unix sockets.
import assert from 'node:assert/strict';
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

export const MEMORY_MB = 512;
/** For any one thing to happen. It is only there to name what never did. */
const PATIENCE_MS = 20 * 60_000;
const PORTS = ['shell', 'film', 'events', 'sound', 'arduino'] as const;

const RIG_UNIT = `[Unit]
RequiresMountsFor=/share
Before=NetworkManager.service mexico.service
[Service]
TimeoutStartSec=infinity
ExecStartPre=/share/rig/hardware.sh
ExecStart=/usr/bin/perl /share/rig/shell.pl
`;

const KERNEL_WORDS = [
  'quiet rw panic=-1 mitigations=off systemd.firstboot=no systemd.ssh_auto=no systemd.hostname=table cfg80211.ieee80211_regdom=DK',
  'systemd.mount-extra=share:/share:9p:ro,trans=virtio,msize=524288',
  `systemd.set_credential_binary=systemd.extra-unit.rig.service:${Buffer.from(RIG_UNIT).toString('base64')}`,
  'systemd.wants=rig.service',
];

export class Machine {
  private qemu: ChildProcess | undefined;
  private ended: Promise<unknown> = Promise.resolve();
  private servers: Server[] = [];
  private shell!: Socket;
  private answers: string[] = [];
  private boots = 0;

  /** `system` holds what system/build.sh made, and is only read. The guest sees `work`/share as /share. */
  constructor(
    private readonly system: string,
    readonly work: string,
    private readonly parts: Record<'film' | 'events' | 'sound' | 'arduino', (socket: Socket) => void>,
  ) {
    const base = ['-b', join(system, 'system.img'), '-F', 'raw'];
    execFileSync('qemu-img', ['create', '-q', '-f', 'qcow2', ...base, join(work, 'card.qcow2')]);
  }

  get isOn() {
    return this.qemu?.exitCode === null && this.qemu.signalCode === null;
  }

  get console() {
    return readFileSync(join(this.work, `console-${this.boots}.log`), 'utf8');
  }

  async boot() {
    await this.pullPlug();
    this.boots++;
    const shell = (socket: Socket) => {
      this.shell = socket;
      createInterface({ input: socket })
        .on('line', (line) => this.answers.push(line))
        .on('error', () => {});
    };
    this.servers = PORTS.map((port) =>
      createServer((socket) => ({ ...this.parts, shell })[port](socket.on('error', () => {}))).listen(
        join(this.work, `${port}.socket`),
      ),
    );
    await Promise.all(this.servers.map((server) => once(server, 'listening')));
    this.qemu = spawn('qemu-system-aarch64', this.options(), { cwd: this.work, stdio: ['ignore', 1, 2] });
    this.ended = once(this.qemu, 'exit');
    await this.answer('the system has booted');
  }

  /** Whatever the guest has not yet written to its card is lost. */
  async pullPlug() {
    this.qemu?.kill('SIGKILL');
    await this.ended;
    for (const server of this.servers.splice(0)) server.close();
    this.answers = [];
  }

  async reboot() {
    await this.run('systemd-run -q --on-active=1 --timer-property=AccuracySec=1 systemctl reboot');
    await this.until('the system is down', () => !this.isOn);
    await this.boot();
  }

  /** Runs lines of bash as root, until one fails. */
  async attempt(command: string) {
    this.shell.write(`${Buffer.from(command).toString('hex')}\n`);
    const [status, output] = (await this.answer(`this has run: ${command}`)).split(' ');
    return { ok: status === '0', output: Buffer.from(output, 'hex').toString().trim() };
  }

  async run(command: string) {
    const { ok, output } = await this.attempt(command);
    assert.ok(ok, `This failed in the guest: ${command}\n${output}`);
    return output;
  }

  /** Tries a command until it succeeds, for up to `seconds` of the guest's own time. */
  eventually(command: string, seconds = 240) {
    return this.run(`until ${command}; do [ $SECONDS -lt ${seconds} ]; sleep 3; done`);
  }

  async until(what: string, happened: () => unknown) {
    for (const deadline = performance.now() + PATIENCE_MS; !happened(); await sleep(50)) {
      assert.ok(this.isOn, `The machine stopped before ${what}; see console-${this.boots}.log.`);
      assert.ok(performance.now() < deadline, `Gave up waiting until ${what}.`);
    }
  }

  private async answer(what: string) {
    await this.until(what, () => this.answers.length > 0);
    return this.answers.shift()!;
  }

  private options() {
    const words = [
      `-M virt -cpu cortex-a53 -m ${MEMORY_MB} -nic none -display none -no-reboot`,
      // The guest's clock counts a nanosecond for each instruction, so a busy host cannot make its watchdogs bark.
      '-icount shift=0,sleep=on',
      `-serial file:console-${this.boots}.log -drive file=card.qcow2,if=virtio`,
      '-virtfs local,path=share,mount_tag=share,security_model=none,readonly=on',
      '-device virtio-rng-pci -device virtio-serial-pci -device qemu-xhci',
      ...PORTS.map((port) => `-chardev socket,id=${port},path=${port}.socket`),
      ...PORTS.slice(0, -1).map((port) => `-device virtserialport,chardev=${port},name=${port}`),
      '-device usb-serial,chardev=arduino',
    ];
    const kernel = ['-kernel', join(this.system, 'vmlinuz'), '-initrd', join(this.system, 'initrd')];
    return [...words.join(' ').split(' '), ...kernel, '-append', KERNEL_WORDS.join(' ')];
  }
}
