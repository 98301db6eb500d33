// Groups games into evenings, and picks the evenings that are asked for.
import type { Checked } from '../rules/house-rules.ts';
import type { NotedGame } from './ledger.ts';

/** An evening ends after this long without play. */
const PAUSE_MS = 6 * 3_600_000;

export interface Evening {
  /** The number of its first game. */
  readonly evening: number;
  /** The day on which it began, in the table's time zone, as 2026-12-31; '' if that is not on record. */
  readonly date: string;
  readonly games: NotedGame[];
  lastPlayed: number;
}

/** With none of these, it is all time. An `evening` is named by any of its games. Both dates are included. */
export interface Period {
  readonly tonight?: boolean;
  readonly evening?: number;
  readonly from?: string;
  readonly to?: string;
}

function dateOf(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toJSON()?.slice(0, 10) ?? '';
}

/** Null unless the year is first, since 01/02/2026 could be either month. */
function readDate(typed: string): string | null {
  const [, year, month = '', day = ''] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(typed.trim()) ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(date).toJSON()?.startsWith(date) ? date : null;
}

/** Takes the dates as they are typed. The error puts `prefix` before the name of a field. */
export function checkPeriod({ tonight, evening, ...typed }: Period, prefix = ''): Checked<Period> {
  const bad = (error: string): Checked<Period> => ({ ok: false, error });
  const dates: { from?: string; to?: string } = {};
  for (const end of ['from', 'to'] as const) {
    if (typed[end] === undefined) continue;
    const date = readDate(typed[end]);
    if (!date)
      return bad(
        `${prefix}${end} must be a date with the year first, as in 2026-12-31, not ${JSON.stringify(typed[end])}.`,
      );
    dates[end] = date;
  }
  const { from, to } = dates;
  if (from && to && from > to) return bad(`${prefix}from is after ${prefix}to; swap them.`);
  if ((from || to) && (tonight || evening))
    return bad('Dates cannot be combined with one evening; choose one or the other.');
  return { ok: true, value: { tonight, evening, from, to } };
}

function isEnded(evening: Evening): boolean {
  return evening.games.at(-1)!.note.endsEvening === true;
}

/** `games` are the earliest first. One that is still going on, or in which nothing happened, is in no evening. */
export function eveningsOf(games: readonly NotedGame[]): Evening[] {
  const evenings: Evening[] = [];
  for (const noted of games) {
    const { game, status, throws, startedAt, wonAt } = noted.result;
    if (status === 'unfinished' || (status === 'ended' && throws === 0)) continue;
    const latest = evenings.at(-1);
    const started = startedAt ? Date.parse(startedAt) : (latest?.lastPlayed ?? Number.NaN);
    // After a power cut, the clock may have gone back in the middle of a game.
    const ended = wonAt ? Math.max(started, Date.parse(wonAt)) : started;
    // A game that was left overnight belongs to the evening that finished it.
    const began = ended - started > PAUSE_MS ? ended : started;
    // A clock that has jumped back tells of another evening too.
    if (latest && !isEnded(latest) && Math.abs(began - latest.lastPlayed) <= PAUSE_MS) {
      latest.games.push(noted);
      latest.lastPlayed = ended;
    } else evenings.push({ evening: game, date: dateOf(began), games: [noted], lastPlayed: ended });
  }
  return evenings;
}

export function eveningsIn(
  evenings: readonly Evening[],
  { tonight, evening, from, to }: Period,
  now: number,
): Evening[] {
  if (tonight) return evenings.slice(-1).filter((last) => !isEnded(last) && now - last.lastPlayed <= PAUSE_MS);
  if (evening) return evenings.filter(({ games }) => games.some(({ result }) => result.game === evening));
  return evenings.filter(({ date }) => (!from || date >= from) && (!to || (date !== '' && date <= to)));
}
