// Who has won and who pays whom, and what a host may do about it.
import { Hono, type MiddlewareHandler } from 'hono';
import * as z from 'zod/mini';
import type { Table } from '../../api/table.ts';
import { standingsCsv } from '../../journal/csv.ts';
import type { History } from '../../journal/history-types.ts';
import { readSeason, type Season } from '../../journal/standings.ts';
import { inTurns } from '../../journal/turns.ts';
import { sameName } from '../../rules/names.ts';
import { checkPeriod, eveningsOf, type Period } from '../../standings/evenings.ts';
import { entriesInForce, withNotes } from '../../standings/ledger.ts';
import { obey } from '../../standings/orders.ts';
import { regularsOf } from '../../standings/regulars.ts';
import { Tally } from '../../standings/standings.ts';
import type { LiveMessage } from '../api.ts';
import type { ReadHistory } from '../history-reads.ts';
import { attachment, bodyOf, type Call, type Env, refusal } from '../http.ts';
import { LIMITS } from '../limits.ts';
import type { StandingsAnswer } from '../standings-api.ts';

export interface Calendar {
  /** In milliseconds since 1970. */
  now(): number;
  /** Takes a paired phone's time, unless the table has a better. Resolves with whether that changed anything. */
  offer(time: number): Promise<boolean>;
}

export interface StandingsParts {
  readonly table: Table;
  readonly history: History;
  readonly read: ReadHistory;
  readonly paired: MiddlewareHandler<Env>;
  readonly calendar: Calendar;
  tellPages(message: LiveMessage): void;
}

const ORDER = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('settle'), chips: z.optional(z.int()) }),
  z.object({ kind: z.literal('end-evening') }),
  z.object({ kind: z.enum(['leave-out', 'bring-back']), game: z.int() }),
  z.object({ kind: z.literal('rename'), from: z.union([z.string(), z.int()]), to: z.string() }),
  z.object({ kind: z.literal('undo'), entry: z.int() }),
]);

const TIME = z.object({ time: z.iso.datetime({ offset: true }) });

function periodOf(call: Call): Period {
  const { tonight, evening, from, to } = call.req.query();
  if (evening !== undefined && !/^[1-9]\d{0,8}$/.test(evening))
    throw refusal(400, 'bad-request', 'An evening goes by the number of one of its games; use one such as 1.');
  const period = checkPeriod({ tonight: tonight !== undefined, evening: Number(evening), from, to });
  if (!period.ok) throw refusal(400, 'bad-request', period.error);
  return period.value;
}

/** One evening is plotted game by game, and several evening by evening. */
async function answerFor({ evenings, chosen, ledger }: Season): Promise<StandingsAnswer> {
  const byGame = chosen.length === 1;
  const steps = byGame ? chosen[0]!.games.map((game) => [game]) : chosen.map(({ games }) => games);
  const tally = new Tally();
  for await (const games of inTurns(steps)) tally.add(games);
  return {
    ...tally.standings(),
    trends: tally.playersTrends(),
    steps: steps.map(([first], step) => (byGame ? first!.result.game : chosen[step]!.date)),
    evenings: evenings.map(({ evening, date, games }) => ({ evening, date, games: games.length })),
    leftOut: evenings.flatMap(({ games }) => games.filter(({ note }) => note.leftOut).map(({ result }) => result.game)),
    deeds: entriesInForce(ledger.entries)
      .slice(-LIMITS.deedsListed)
      .map(({ notes: _notes, ...deed }) => deed),
    damaged: ledger.damaged,
  };
}

/** Somebody who is at the table goes on under their new name, unless another seat has it. */
function renameSeated(table: Table, from: string, name: string): void {
  const { phase, names, ids, nextIds, tonight } = table.state();
  const [seated, players] = phase === 'playing' ? [names, ids] : [tonight.names, nextIds];
  const player = players[seated.findIndex((one) => sameName(one, from))];
  if (player !== undefined) table.command({ kind: 'rename', player, name });
}

export function standingsRoutes({ table, history, read, paired, calendar, tellPages }: StandingsParts): Hono<Env> {
  const season = (call: Call, period = periodOf(call)): Promise<Season> =>
    read(call, (signal) => readSeason(history, period, calendar.now(), { signal }));

  return new Hono<Env>()
    .get('/standings', async (call) => call.json(await answerFor(await season(call))))
    .get('/standings.csv', async (call) => {
      const standings = await answerFor(await season(call));
      return call.body(
        await standingsCsv(standings),
        200,
        attachment('mexico-standings.csv', 'text/csv; charset=utf-8'),
      );
    })
    .get('/regulars', async (call) => {
      const games = await read(call, (signal) => history.games({ limit: LIMITS.gamesCounted, signal }));
      return call.json(regularsOf(eveningsOf(withNotes(games.reverse(), history.ledger().entries))));
    })
    .post('/standings', paired, async (call) => {
      const order = await bodyOf(call, ORDER, '{"kind":"settle"}');
      const { chosen } = await season(call);
      // Read afresh and written without a pause, so that two hosts cannot both settle one debt.
      const ledger = history.ledger();
      const games = chosen.flatMap((evening) => evening.games.map(({ result }) => result));
      const outcome = obey(order, withNotes(games, ledger.entries), ledger.entries);
      if (!outcome.ok) return call.json(outcome, outcome.code === 'bad-name' ? 400 : 409);
      ledger.add(outcome.entry);
      if (order.kind === 'rename' && typeof order.from === 'string') renameSeated(table, order.from, order.to);
      tellPages({ kind: 'standings' });
      return call.json({ ok: true, entry: outcome.entry.number });
    })
    .post('/time', paired, async (call) => {
      const { time } = await bodyOf(call, TIME, '{"time":"2026-12-31T20:00:00Z"}');
      if (await calendar.offer(Date.parse(time))) tellPages({ kind: 'standings' });
      return call.json({ ok: true });
    });
}
