// Installs the Debian packages that the tests need. Elsewhere it says what is missing, and those tests skip.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Each package, and a program or file that shows it is there. */
const PROOF = {
  ffmpeg: 'ffmpeg',
  chromium: 'chromium',
  'chromium-headless-shell': 'chromium-headless-shell',
  'fonts-dejavu-core': '/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf',
  'fonts-urw-base35': '/usr/share/fonts/opentype/urw-base35/NimbusSans-Bold.otf',
  'gcc-avr': 'avr-gcc',
  'avr-libc': '/usr/lib/avr/include/avr/io.h',
  avrdude: 'avrdude',
  'arduino-core-avr': '/usr/share/arduino/hardware/arduino/avr/bootloaders',
  socat: 'socat',
  openscad: 'openscad',
  'poppler-utils': 'pdftoppm',
  systemd: 'systemd-analyze',
  udev: 'udevadm',
  mosquitto: '/usr/sbin/mosquitto',
  'python3-jinja2': '/usr/lib/python3/dist-packages/jinja2',
  openssl: 'openssl',
  'espeak-ng': 'espeak-ng',
  'alsa-utils': 'aplay',
  sox: 'sox',
  'network-manager': 'nmcli',
  shellcheck: 'shellcheck',
  pyflakes3: 'pyflakes3',
};

/** Installed only when asked for by name, as `npm run test:gpio` does. */
const ON_REQUEST = {
  'qemu-system-x86': 'qemu-system-x86_64',
  gpiod: 'gpiomon',
  'firefox-esr': 'firefox-esr',
  'busybox-static': 'busybox',
  cpio: 'cpio',
  'build-essential': '/usr/share/build-essential',
  'libelf-dev': '/usr/include/libelf.h',
  'xz-utils': 'xz',
};

function present(proof) {
  if (proof.startsWith('/')) return existsSync(proof);
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, proof)));
}

/** For `describe.skipIf`. In CI nothing is skipped, so a missing package fails there. */
export function lacks(...packages) {
  return !process.env.CI && packages.some((name) => !present(PROOF[name]));
}

/** Takes a table like PROOF, and returns the packages that are still missing afterwards. */
export function install(proofs) {
  const missing = () => Object.keys(proofs).filter((name) => !present(proofs[name]));
  if (missing().length > 0 && present('apt-get')) {
    console.log(`Installing Debian packages: ${missing().join(' ')}`);
    const asRoot = process.getuid?.() === 0 ? [] : ['sudo'];
    const [program, ...words] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
    spawnSync(program, [...words, 'update'], { stdio: 'inherit' });
    spawnSync(program, [...words, 'install', '-y', '--no-install-recommends', ...missing()], { stdio: 'inherit' });
  }
  return missing();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const asked = process.argv.slice(2).map((name) => [name, PROOF[name] ?? ON_REQUEST[name]]);
  const missing = install(asked.length > 0 ? Object.fromEntries(asked) : PROOF);
  if (missing.length > 0) {
    console.error(`Missing: ${missing.join(', ')} (Debian's names). Install them to run the tests that need them.`);
    process.exitCode = process.env.CI ? 1 : 0;
  }
}
