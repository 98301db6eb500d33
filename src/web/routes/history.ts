import { Hono } from 'hono';
import { gamesCsv, movesCsv } from '../../journal/csv.ts';
import type { History, PastGameInFull } from '../../journal/history-types.ts';
import type { ReadHistory } from '../history-reads.ts';
import { attachment, type Call, type Env, refusal } from '../http.ts';
import { LIMITS } from '../limits.ts';
import { statisticsOf } from '../statistics.ts';

const CSV = 'text/csv; charset=utf-8';

function numberFrom(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw refusal(400, 'bad-request', 'Games and moves go by number; use one such as 1.');
  return Number(text);
}

export function historyRoutes(history: History, read: ReadHistory): Hono<Env> {
  async function readGame(call: Call, typed: string): Promise<PastGameInFull> {
    const game = await read(call, () => history.game(numberFrom(typed)));
    if (!game) throw refusal(404, 'not-found', 'There is no such game; /api/games lists them.');
    return game;
  }

  return new Hono<Env>()
    .get('/statistics', async (call) => {
      const games = await read(call, (signal) => history.games({ limit: LIMITS.gamesCounted, signal }));
      return call.json(statisticsOf(games, history.ledger().entries));
    })
    .get('/games', async (call) => {
      const before = call.req.query('before');
      const page = { limit: LIMITS.gamesListed + 1, before: before === undefined ? before : numberFrom(before) };
      const games = await read(call, (signal) => history.games({ ...page, signal }));
      return call.json({ games: games.slice(0, LIMITS.gamesListed), more: games.length > LIMITS.gamesListed });
    })
    .get('/games.csv', async (call) => {
      const games = await read(call, (signal) => history.games({ signal }));
      return call.body(await gamesCsv(games.reverse()), 200, attachment('mexico-games.csv', CSV));
    })
    .get('/games/:game', async (call) => call.json(await readGame(call, call.req.param('game'))))
    .get('/games/:game/moves.csv', async (call) => {
      const game = await readGame(call, call.req.param('game'));
      return call.body(await movesCsv(game), 200, attachment(`mexico-game-${game.game}.csv`, CSV));
    })
    .get('/games/:game/pictures/:move', async (call) => {
      const jpeg = await history.evidence(numberFrom(call.req.param('game')), numberFrom(call.req.param('move')));
      if (!jpeg) throw refusal(404, 'not-found', 'That move has no picture: it was typed, or the picture is gone.');
      return call.body(new Uint8Array(jpeg), 200, { 'content-type': 'image/jpeg' });
    });
}
