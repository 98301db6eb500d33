// Adds games up by person.
import { nameKey } from '../rules/names.ts';
import type { Seat } from '../rules/types.ts';
import type { NotedGame, Share } from './ledger.ts';
import { paymentsFor } from './payments.ts';
import { type Entrant, type PricedChoice, worse } from './results.ts';

/** A person, or an unnamed seat, which is called "Seat 3" and has its `seat`. */
export interface Who {
  readonly name: string;
  readonly seat?: Seat;
}

const SUMMED = ['livesLost', 'mexicos', 'chips', 'choices', 'cost'] as const;

export interface Standing extends Who, Pick<Entrant, (typeof SUMMED)[number]> {
  readonly games: number;
  readonly wins: number;
  /** The wins to expect if everybody in each game had been as likely to win it. */
  readonly byChance: number;
  /** The `chips` that have not been settled. */
  readonly unsettled: number;
}

export interface Payment {
  readonly from: string;
  readonly to: string;
  readonly chips: number;
  readonly fromSeat?: Seat;
  readonly toSeat?: Seat;
}

export interface Standings {
  readonly games: number;
  /** The most wins first. */
  readonly players: readonly Standing[];
  /** Unnamed seats are not ranked, but they pay and are paid. */
  readonly seats: readonly Standing[];
  readonly payments: readonly Payment[];
  readonly worstChoice: (PricedChoice & Who & { readonly game: number }) | null;
}

/** A player's wins less those by chance, and their chips, after each step that they played in. */
export type Trend = readonly (readonly [step: number, aboveChance: number, chips: number])[];

type Row = { -readonly [Field in keyof Standing]: Standing[Field] };

const NOTHING = {
  games: 0,
  wins: 0,
  byChance: 0,
  chips: 0,
  unsettled: 0,
  livesLost: 0,
  mexicos: 0,
  choices: 0,
  cost: 0,
};

export function nameIn({ note }: NotedGame, { entrant, name }: Share): string {
  return note.names?.[entrant] ?? name;
}

/** Chips that were settled before a game was mended or left out have to go back. */
export function unsettledIn({ result, note }: NotedGame): Share[] {
  const shares = new Map<number, Share>();
  const add = ({ entrant, seat, name }: Share, chips: number): unknown =>
    shares.set(entrant, { entrant, seat, name, chips: (shares.get(entrant)?.chips ?? 0) + chips });
  for (const share of note.settled ?? []) add(share, -share.chips);
  for (const share of result.entrants) add(share, note.leftOut ? 0 : share.chips);
  return [...shares.values()].filter(({ chips }) => chips !== 0);
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

function byRank(one: Row, other: Row): number {
  return (
    other.wins - one.wins || other.chips - one.chips || one.byChance - other.byChance || one.livesLost - other.livesLost
  );
}

/** Takes the games a step at a time, the earliest first. */
export class Tally {
  private readonly rows = new Map<string | Seat, Row>();
  private readonly keys = new Map<string, string>();
  private readonly trends = new Map<Row, Trend[number][]>();
  private worst: (PricedChoice & { game: number; row: Row }) | null = null;
  private steps = 0;
  private games = 0;

  add(games: readonly NotedGame[]): this {
    for (const row of new Set(games.flatMap((noted) => this.addGame(noted)))) {
      if (!this.trends.has(row)) this.trends.set(row, []);
      this.trends.get(row)!.push([this.steps, rounded(row.wins - row.byChance), row.chips]);
    }
    this.steps++;
    return this;
  }

  standings(): Standings {
    const shown = (row: Row): Standing => ({ ...row, byChance: rounded(row.byChance), cost: rounded(row.cost) });
    const seats = [...this.trends.keys()].filter(({ seat }) => seat).sort((one, other) => one.seat! - other.seat!);
    const payments = paymentsFor([...this.rows.values()].map((row) => [row, row.unsettled] as const));
    const { row, ...worst } = this.worst ?? {};
    return {
      games: this.games,
      players: this.ranked().map(shown),
      seats: seats.map(shown),
      payments: payments.map(({ from, to, chips }) => ({
        from: from.name,
        to: to.name,
        chips,
        fromSeat: from.seat,
        toSeat: to.seat,
      })),
      worstChoice: row ? ({ name: row.name, seat: row.seat, ...worst } as Standings['worstChoice']) : null,
    };
  }

  /** One for each of the standings' `players`. */
  playersTrends(): Trend[] {
    return this.ranked().map((row) => this.trends.get(row)!);
  }

  private ranked(): Row[] {
    return [...this.trends.keys()].filter(({ seat }) => !seat).sort(byRank);
  }

  /** A name is found in any letter case, and its latest spelling is shown. */
  private rowOf(noted: NotedGame, share: Share): Row {
    const [name, seat] = [nameIn(noted, share), share.seat];
    if (!this.keys.has(name)) this.keys.set(name, nameKey(name));
    const key = this.keys.get(name) || seat;
    if (!this.rows.has(key)) this.rows.set(key, { name: `Seat ${seat}`, ...(key === seat && { seat }), ...NOTHING });
    const row = this.rows.get(key)!;
    if (!row.seat) row.name = name;
    return row;
  }

  /** Gives the rows of those who played. */
  private addGame(noted: NotedGame): Row[] {
    for (const share of unsettledIn(noted)) this.rowOf(noted, share).unsettled += share.chips;
    if (noted.note.leftOut) return [];
    const { game, entrants, worstChoice } = noted.result;
    const chance = entrants.filter(({ won }) => won).length / entrants.length;
    const played = entrants.map((entrant) => {
      const row = this.rowOf(noted, entrant);
      row.wins += entrant.won ? 1 : 0;
      row.byChance += chance;
      for (const field of SUMMED) row[field] += entrant[field];
      if (worstChoice?.entrant === entrant.entrant) this.worst = worse(this.worst, { game, row, ...worstChoice });
      return row;
    });
    this.games++;
    // Two names that have been merged may have sat in one game.
    for (const row of new Set(played)) row.games++;
    return played;
  }
}

export function standingsOf(games: readonly NotedGame[]): Standings {
  return new Tally().add(games).standings();
}
