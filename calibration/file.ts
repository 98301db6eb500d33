// The calibration file: a profile as it is, with the format's name and version.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Fault } from '../src/errors.ts';
import { errorCode, replaceFile } from '../src/journal/disk.ts';
import { calibrationWords } from '../src/words/calibration.ts';
import { migrated } from './migration.ts';
import type { Profile } from './profile.ts';

const VERSION = 3;

const point = z.object({ x: z.number(), y: z.number() });
const pointWithin = (most: number): typeof point =>
  z.object({ x: z.number().min(-most).max(most), y: z.number().min(-most).max(most) });
const size = { width: z.int().positive(), height: z.int().positive() };
const contrast = z.number().min(0).max(255);

const STORED = z.object({
  format: z.literal('mexico-calibration'),
  version: z.literal(VERSION),
  view: z.enum(['below', 'above']),
  dice: z.enum(['pips', 'numerals']),
  lens: z.object({
    ...size,
    side: z.number().min(8).max(4000),
    barrel: z.number().min(-0.3).max(2),
    keystone: pointWithin(0.9),
    stretch: pointWithin(0.6).optional(),
    parallax: z.number(),
    lean: point,
    mirrored: z.boolean(),
  }),
  contrast,
  stains: z.object({ ...size, detail: z.base64(), shades: z.array(point) }),
  controls: z.object({ exposure: z.number().min(0).max(1), focus: z.number().min(0).max(1) }).optional(),
  survey: z.object({
    ...size,
    barrel: z.number(),
    barrelError: z.number().positive(),
    outline: z.array(point).readonly().nullable(),
    keystone: point.nullable(),
  }),
  sightings: z.array(
    z.object({
      centre: point,
      side: z.number().positive(),
      contrast,
      farOffset: point,
      farOffsetError: z.number().positive(),
    }),
  ),
});

/** A later release wrote the file. It is never read, replaced or counted as damaged. */
export class NewerCalibration extends Fault {}

export function lastGoodFile(file: string): string {
  return `${file}.last-good`;
}

export function formatProfile(profile: Profile): string {
  return `${JSON.stringify({ format: 'mexico-calibration', version: VERSION, ...profile }, null, 2)}\n`;
}

/** Throws a `Fault`, in which `file` names the text. */
export function parseProfile(text: string, file: string): Profile {
  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(text.trim());
  } catch {
    throw new Fault(calibrationWords('file.cut-off', { file }));
  }
  if (typeof json?.version === 'number' && json.version > VERSION) {
    throw new NewerCalibration(calibrationWords('file.newer', { file, version: json.version }));
  }
  const { data, error } = STORED.safeParse(migrated(json));
  if (data) {
    const { format: _format, version: _version, ...profile } = data;
    return profile;
  }
  const field = error.issues[0]!.path.join('.');
  throw new Fault(calibrationWords(field ? 'file.field' : 'file.cut-off', { file, field }));
}

export function loadProfile(file: string): Profile {
  let text: string;
  try {
    text = readFileSync(file, 'utf8');
  } catch (error) {
    const code = errorCode(error);
    throw new Fault(calibrationWords(code === 'ENOENT' ? 'file.absent' : 'file.unreadable', { file, code }));
  }
  return parseProfile(text, file);
}

/** The calibration in the file, or what is wrong with it. */
export function tryProfile(file: string): Profile | Fault {
  try {
    return loadProfile(file);
  } catch (error) {
    return error as Fault;
  }
}

export function viewIn(file: string): Profile['view'] | undefined {
  const profile = tryProfile(file);
  return profile instanceof Fault ? undefined : profile.view;
}

/** Throws if the file is a later release's. */
export function requireReplaceable(file: string): void {
  const old = tryProfile(file);
  if (old instanceof NewerCalibration) throw old;
}

/** A power cut leaves the old file or the new one, and the old one stays beside it if it was good. */
export function saveProfile(file: string, next: Profile): void {
  requireReplaceable(file);
  const spare = lastGoodFile(file);
  const old = tryProfile(file);
  try {
    if (!(old instanceof Fault || tryProfile(spare) instanceof NewerCalibration))
      replaceFile(spare, formatProfile(old));
    replaceFile(file, formatProfile(next));
  } catch (error) {
    throw new Fault(calibrationWords('file.unwritable', { file, code: errorCode(error) }));
  }
}

/** Rewrites a data folder's calibrations of earlier versions, which may show a person, before a backup takes them. */
export function migrateCalibrations(folder: string): void {
  try {
    for (const name of readdirSync(folder).filter((one) => /^calibration[-a-z]*\.json(\.last-good)?$/.test(one))) {
      const file = join(folder, name);
      const profile = tryProfile(file);
      if (profile instanceof Fault || JSON.parse(readFileSync(file, 'utf8').trim()).version === VERSION) continue;
      replaceFile(file, formatProfile(profile));
    }
  } catch {
    // The table reports a folder that cannot be written, and the files open as they are.
  }
}
