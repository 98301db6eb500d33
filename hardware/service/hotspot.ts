// The table's own Wi-Fi. NetworkManager runs it from a profile; its firewall and the way home are in debian/files.
import { randomInt, randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Fault } from '../../src/errors.ts';

export const HOTSPOT_PROFILE = '/etc/NetworkManager/system-connections/mexico-hotspot.nmconnection';
/** Only root may read the profile, so the name and password are also kept here, where the `mexico` group can. */
export const HOTSPOT_FILE = '/etc/mexico/hotspot.json';
/** The table's address on its own network. */
export const HOTSPOT_ADDRESS = '10.42.0.1';

/** With none that are easily mistaken for each other on paper. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

const stored = z.object({
  version: z.literal(1),
  uuid: z.uuid(),
  // Other characters could mean something else in the profile.
  ssid: z.string().regex(/^[\w-]{1,32}$/),
  password: z.string().regex(/^[\w-]{8,63}$/),
});

export type Hotspot = z.infer<typeof stored>;

function draw(length: number): string {
  return Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join('');
}

export function drawHotspot(): Hotspot {
  const password = [draw(4), draw(4), draw(4)].join('-');
  return { version: 1, uuid: randomUUID(), ssid: `Mexico-${draw(4).toUpperCase()}`, password };
}

/** Undefined if none was ever installed under `root`. Throws a `Fault` if its file cannot be used. */
export function readHotspot(root: string): Hotspot | undefined {
  const file = join(root, HOTSPOT_FILE);
  if (!existsSync(file)) return undefined;
  try {
    return stored.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EACCES') {
      throw new Fault(`This user may not read ${file}.`, 'Run `sudo usermod -aG mexico $USER`, and log in again.');
    }
    throw new Fault(
      `${file} is damaged, or from a later release.`,
      'To draw a new name and password, remove it and run `sudo mexico install`.',
    );
  }
}

/** With the lowest priority there is, it is chosen only when no other known network is in reach. */
export function hotspotProfile({ uuid, ssid, password }: Hotspot): string {
  return `[connection]
id=mexico-hotspot
uuid=${uuid}
type=wifi
autoconnect-priority=-999

[wifi]
mode=ap
band=bg
# Left to choose, NetworkManager may take channel 13, which some phones and WLED boards cannot find.
channel=6
# Guests reach the table, and neither each other nor a WLED strip.
ap-isolation=1
ssid=${ssid}

[wifi-security]
key-mgmt=wpa-psk
proto=rsn;
pairwise=ccmp;
group=ccmp;
# A Pi's radio cannot be an access point with protected management frames; 1 switches them off.
pmf=1
psk=${password}

[ipv4]
method=shared
address1=${HOTSPOT_ADDRESS}/24

[ipv6]
method=disabled
`;
}
