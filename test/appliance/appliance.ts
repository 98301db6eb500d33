// The table as its maker and its players meet it: a machine with a camera, two buttons, a strip and a buzzer.
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { pixelAt, seatPlaces } from '../../src/present/layout.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/load.ts';
import { Arduino } from './arduino.ts';
import { FILM, Film } from './film.ts';
import { Machine } from './machine.ts';

const { strip, buttons } = DEFAULT_SETTINGS;
const PINS = { stop: buttons.stopPin, reroll: buttons.rerollPin };
const SAMPLE_RATE = 8000;
const CAMERA = '/dev/v4l/by-id/usb-film-video-index0';

export class Appliance {
  readonly film = new Film();
  readonly arduino = new Arduino();
  readonly machine: Machine;
  /** For how long the sound card has played something that can be heard, while the test was listening. */
  secondsOfSound = 0;
  /** What the table has told a viewer, and the test has not yet waited for. */
  private events = [];

  constructor(system: string, work: string) {
    this.machine = new Machine(system, work, {
      film: (socket) => this.film.showTo(socket),
      arduino: (socket) => this.arduino.plugInto(socket),
      sound: (socket) => socket.on('data', (samples) => this.hear(samples)),
      events: (socket) =>
        createInterface({ input: socket })
          .on('line', (line) => line.startsWith('data:') && this.events.push(JSON.parse(line.slice(5))))
          .on('error', () => {}),
    });
  }

  /** Runs a command as the user whom Raspberry Pi Imager made. */
  asMaker(command: string) {
    return this.machine.attempt(`cd /home/maker; runuser -u maker -- ${command}`);
  }

  async get(route: string) {
    return JSON.parse(await this.machine.run(`curl -sSf localhost:8021/api/${route}`));
  }

  /** Waits for the service, follows its events from then on, and gives its state. */
  async comesUp() {
    await this.machine.eventually('systemctl -q is-active mexico');
    this.events = [];
    await this.machine.run(
      'systemd-run -q -p StandardOutput=file:/dev/virtio-ports/events --collect curl -sN localhost:8021/api/events',
    );
    await this.tells({ event: 'state' });
    return this.get('state');
  }

  /** The next event that has these fields. */
  async tells(fields: object) {
    const fits = (event) => isDeepStrictEqual({ ...event, ...fields }, event);
    await this.machine.until(`the table tells ${JSON.stringify(fields)}`, () => this.events.some(fits));
    return this.events.splice(0, this.events.findIndex(fits) + 1).at(-1);
  }

  listen() {
    const record = `arecord -q -D plughw:Loopback,1 -t raw -f U8 -r ${SAMPLE_RATE}`;
    return this.machine.run(`systemd-run -q --unit ear -p StandardOutput=file:/dev/virtio-ports/sound ${record}`);
  }

  private hear(samples: Buffer) {
    this.secondsOfSound += samples.filter((level) => Math.abs(level - 128) > 2).length / SAMPLE_RATE;
  }

  plugInCamera() {
    return this.machine.run(`
      systemd-run -q --unit camera perl /share/rig/camera.pl ${FILM.width} ${FILM.height} ${FILM.fps}
      sleep 1; mkdir -p /dev/v4l/by-id; ln -s /dev/video0 ${CAMERA}`);
  }

  unplugCamera() {
    return this.machine.run(`rm ${CAMERA}; systemctl stop camera`);
  }

  tap(...names: (keyof typeof PINS)[]) {
    const pull = (way: string) =>
      names.map((name) => `echo pull-${way} >/run/pins/sim_gpio${PINS[name]}/pull;`).join(' ');
    return this.machine.run(`${pull('down')} sleep 0.3; ${pull('up')} sleep 0.3`);
  }

  showsLives(lives: number[]) {
    const isLit = (place: number) =>
      this.arduino.strip
        .slice(pixelAt(strip, place) * 3)
        .slice(0, 3)
        .some(Boolean);
    const shown = () => seatPlaces(strip, lives.length, 6).map((seat) => seat.lives.filter(isLit).length);
    return this.machine.until(`the strip shows the lives ${lives}`, () => isDeepStrictEqual(shown(), lives));
  }

  /** Gives settings new values, as the maker would with an editor. Each is named with its heading. */
  set(values: Record<string, string | number | boolean>) {
    const edits = Object.entries(values).map(([name, value]) => {
      const [key, heading] = name.split('.').reverse();
      const lines = `${heading ? `/^\\[${heading}]/` : '1'},/^\\[/`;
      return `-e '${lines} s|^#* *${key} = .*|${key} = ${JSON.stringify(value)}|'`;
    });
    return this.machine.run(`sed -i ${edits.join(' ')} /etc/mexico/settings.toml`);
  }
}
