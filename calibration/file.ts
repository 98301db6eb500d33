// The calibration file. Version 2 added `view` and `lens.stretch`: a release that skipped them would score wrong rolls.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { Fault } from '../src/errors.ts';
import { errorCode, replaceFile } from '../src/journal/disk.ts';
import { calibrationWords } from '../src/words/calibration.ts';
import type { Profile } from './profile.ts';

const VERSION = 2;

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
    contrast,
    stains: z.object({ ...size, detail: z.base64(), shades: z.array(point) }),
  }),
  controls: z.object({ exposure: z.number().min(0).max(1), focus: z.number().min(0).max(1) }).optional(),
  survey: z.object({
    ...size,
    barrel: z.number(),
    barrelDoubt: z.number().positive(),
    outline: z.array(point).readonly().nullable(),
    keystone: point.nullable(),
  }),
  sightings: z.array(
    z.object({ centre: point, side: z.number().positive(), contrast, flank: point, flankDoubt: z.number().positive() }),
  ),
});

type Stored = z.infer<typeof STORED>;

// The file keeps the names and the nesting that it was first released with.
function fromStored({ format: _format, version: _version, ...stored }: Stored): Profile {
  const { contrast, stains, ...lens } = stored.lens;
  const { barrelDoubt, ...survey } = stored.survey;
  return {
    ...stored,
    lens,
    contrast,
    stains,
    survey: { ...survey, barrelError: barrelDoubt },
    sightings: stored.sightings.map(({ flank, flankDoubt, ...die }) => ({
      ...die,
      farOffset: flank,
      farOffsetError: flankDoubt,
    })),
  };
}

function toStored({ view, dice, lens, contrast, stains, controls, ...measured }: Profile): Stored {
  const { barrelError, ...survey } = measured.survey;
  return {
    format: 'mexico-calibration',
    version: VERSION,
    view,
    dice,
    lens: { ...lens, contrast, stains },
    controls,
    survey: { ...survey, barrelDoubt: barrelError },
    sightings: measured.sightings.map(({ farOffset, farOffsetError, ...die }) => ({
      ...die,
      flank: farOffset,
      flankDoubt: farOffsetError,
    })),
  };
}

/** A later release wrote the file. It is never read, replaced or counted as damaged. */
export class NewerCalibration extends Fault {}

export function lastGoodFile(file: string): string {
  return `${file}.last-good`;
}

export function formatProfile(profile: Profile): string {
  return `${JSON.stringify(toStored(profile), null, 2)}\n`;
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
  const { data, error } = STORED.safeParse(json?.version === 1 ? { view: 'below', ...json, version: 2 } : json);
  if (data) return fromStored(data);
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
  const keepsOld = !(tryProfile(file) instanceof Fault || tryProfile(spare) instanceof NewerCalibration);
  try {
    if (keepsOld) replaceFile(spare, readFileSync(file, 'utf8'));
    replaceFile(file, formatProfile(next));
  } catch (error) {
    throw new Fault(calibrationWords('file.unwritable', { file, code: errorCode(error) }));
  }
}
