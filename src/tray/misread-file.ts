// The file that "That was misread" gives: a plain tar of a clip's frames, the calibration, and what was read and thrown.
import { z } from 'zod';
import { formatProfile, parseProfile } from '../../calibration/file.ts';
import type { Profile } from '../../calibration/profile.ts';
import { Fault } from '../errors.ts';
import { archiveKind, readTar, TAR_END, tarEntry } from '../tar.ts';

const MISREAD_FORMAT = 1;
const MOST_MISREAD_MEGABYTES = 100;

const REPORT = 'misread.json';
const CALIBRATION = 'calibration.json';
/** With it, `ffplay clip.ffconcat` shows the frames at their own pace. */
const PLAYLIST = 'clip.ffconcat';

export interface Misread {
  /** Such as `54`, `hold 5 2`, `unsure 54`, `refused cocked` or `nothing`. */
  readonly read: string;
  /** The roll by the host's word; null if nothing was thrown. */
  readonly thrown: string | null;
  readonly profile: Profile;
  /** `at` is in milliseconds from the first. */
  readonly frames: readonly { readonly at: number; readonly jpeg: Uint8Array }[];
}

const report = z.object({
  format: z.literal('mexico-misread'),
  version: z.literal(MISREAD_FORMAT),
  read: z.string(),
  thrown: z.string().nullable(),
  frames: z.array(z.object({ file: z.string(), at: z.number() })).min(1),
});

export function formatMisread({ read, thrown, profile, frames }: Misread): Uint8Array {
  const listed = frames.map(({ at }, n) => ({ file: `frames/${String(n + 1).padStart(4, '0')}.jpg`, at }));
  const content: z.infer<typeof report> = {
    format: 'mexico-misread',
    version: MISREAD_FORMAT,
    read,
    thrown,
    frames: listed,
  };
  const playlist = listed.map(
    ({ file, at }, n) => `file ${file}\nduration ${((listed[n + 1]?.at ?? at + 500) - at) / 1000}\n`,
  );
  return Buffer.concat([
    tarEntry(REPORT, Buffer.from(`${JSON.stringify(content, null, 2)}\n`)),
    tarEntry(CALIBRATION, Buffer.from(formatProfile(profile))),
    tarEntry(PLAYLIST, Buffer.from(`ffconcat version 1.0\n${playlist.join('')}`)),
    ...listed.map(({ file }, n) => tarEntry(file, frames[n]!.jpeg)),
    TAR_END,
  ]);
}

export function isArchive(file: string): boolean {
  try {
    return archiveKind(file) !== null;
  } catch {
    return false;
  }
}

/** Rejects with a `Fault` that says what is wrong with the file. Nothing is unpacked to disk. */
export async function loadMisread(file: string): Promise<Misread> {
  const damaged = new Fault(
    `${file} is cut off or damaged, or is not a misread report; download it from the Host tab again.`,
  );
  const files = await unpack(file, damaged);
  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(new TextDecoder().decode(files.get(REPORT)));
  } catch {
    throw damaged;
  }
  if (Number(json?.version) > MISREAD_FORMAT)
    throw new Fault(`${file} is from a later release; upgrade, and then replay it.`);
  const { data } = report.safeParse(json);
  if (!data || ![CALIBRATION, ...data.frames.map((frame) => frame.file)].every((name) => files.has(name)))
    throw damaged;
  return {
    read: data.read,
    thrown: data.thrown,
    profile: parseProfile(files.get(CALIBRATION)!.toString(), `${CALIBRATION} in ${file}`),
    frames: data.frames.map((frame) => ({ at: frame.at, jpeg: files.get(frame.file)! })),
  };
}

async function unpack(file: string, damaged: Fault): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  const mostBytes = MOST_MISREAD_MEGABYTES * 1e6;
  const tooLarge = new Fault(
    `${file} holds more than ${MOST_MISREAD_MEGABYTES} MB, which no misread report does; check that it is the right file.`,
  );
  const zipped = new Fault(`${file} is a zip file; unzip it, and replay the file in it.`);
  await readTar(file, {
    onEntry({ name, size }) {
      if (size > mostBytes) throw tooLarge;
      return (content) => files.set(name, content);
    },
    mostBytes,
    refusal: (problem) => (problem === 'too-large' ? tooLarge : problem === 'zip' ? zipped : damaged),
  });
  return files;
}
