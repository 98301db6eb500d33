// The calibration file.
import { mkdir, open, readFile, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';

export const PROFILE_VERSION = 1;

const point = z.object({ x: z.number(), y: z.number() });

/** One die that lay flat on the glass, as the lens was fitted to it. `side` is in pixels. */
const sighting = z.object({
  centre: point,
  side: z.number().positive(),
  contrast: z.number().min(0).max(255),
  flank: point,
  flankDoubt: z.number().positive(),
});

/** What the empty tray showed. `outline` is null when its edges could not be seen. */
const survey = z.object({
  width: z.int().positive(),
  height: z.int().positive(),
  barrel: z.number(),
  barrelDoubt: z.number().positive(),
  outline: z.array(point).nullable(),
  keystone: point.nullable(),
});

const profile = z.object({
  format: z.literal('mexico-calibration'),
  version: z.literal(PROFILE_VERSION),
  dice: z.enum(['pips', 'numerals']),
  lens: z.object({
    width: z.int().positive(),
    height: z.int().positive(),
    side: z.number().min(8).max(4000),
    barrel: z.number().min(-0.3).max(2),
    keystone: z.object({ x: z.number().min(-0.6).max(0.6), y: z.number().min(-0.6).max(0.6) }),
    parallax: z.number(),
    lean: point,
    mirrored: z.boolean(),
    contrast: z.number().min(0).max(255),
    stains: z.object({
      width: z.int().positive(),
      height: z.int().positive(),
      detail: z.base64(),
      shades: z.array(point),
    }),
  }),
  controls: z.object({ exposure: z.number().min(0).max(1), focus: z.number().min(0).max(1) }).optional(),
  survey,
  sightings: z.array(sighting),
});

export type Sighting = z.infer<typeof sighting>;
export type Survey = z.infer<typeof survey>;
export type Profile = z.infer<typeof profile>;

/** Its message names the cause and the next step. */
export class CalibrationError extends Error {}

export function lastGoodFile(file: string): string {
  return `${file}.last-good`;
}

export function parseProfile(text: string, file: string): Profile {
  const again = 'make a new one with mexico calibrate';
  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(text.trim());
  } catch {
    throw new CalibrationError(`${file} is not a calibration, or is cut off; ${again}.`);
  }
  if (typeof json?.version === 'number' && json.version > PROFILE_VERSION) {
    throw new CalibrationError(`${file} is in format ${json.version}, from a newer release; upgrade, or ${again}.`);
  }
  const { data, error } = profile.safeParse(json);
  if (data) return data;
  const field = error.issues[0]!.path.join('.');
  throw new CalibrationError(
    `${file} is not a whole calibration${field && ` (its ${field} is missing or wrong)`}; ${again}.`,
  );
}

export async function loadProfile(file: string): Promise<Profile> {
  const text = await readFile(file, 'utf8').catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})`;
    throw new CalibrationError(`The calibration ${file} ${cause}; check the path, or make one with mexico calibrate.`);
  });
  return parseProfile(text, file);
}

/** A power cut leaves the old file or the new one, and the old one stays beside it if it was good. */
export async function saveProfile(file: string, next: Profile): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    const old = await loadProfile(file).catch(() => null);
    if (old) await replace(lastGoodFile(file), old);
    await replace(file, next);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CalibrationError(
      `The calibration cannot be saved as ${file} (${code}); choose a place that can be written to.`,
    );
  }
}

async function replace(file: string, content: Profile): Promise<void> {
  await synced(`${file}.new`, `${JSON.stringify(content, null, 2)}\n`);
  await rename(`${file}.new`, file);
  // Some systems cannot sync a folder.
  await synced(dirname(file)).catch(() => {});
}

async function synced(path: string, text?: string): Promise<void> {
  const handle = await open(path, text ? 'w' : 'r');
  try {
    if (text) await handle.writeFile(text);
    await handle.sync();
  } finally {
    await handle.close();
  }
}
