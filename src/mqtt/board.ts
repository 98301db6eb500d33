// Many tables as the broker tells of them, and their wins since the board began. Nothing here trusts a message.
import { printable } from '../text.ts';
import { type PublishedState, parseState } from './state.ts';
import { parseTopic } from './topics.ts';
import type { BoardChange, BoardTable, Wins } from './types.ts';

export const BOARD_LIMITS = { tables: 250, winnersATable: 24 } as const;

type Winners = readonly Omit<Wins, 'wins'>[];

interface Entry extends BoardTable {
  /** The latest game that was won, whose wins an undo would take back. They are null if it was before the board began. */
  readonly won: { readonly game: number | null; readonly winners: Winners | null } | null;
  /** It has been offline since its last state. */
  readonly returning: boolean;
}

const UNHEARD = { online: false, state: null, wins: [], won: null, returning: false };

function tally(wins: readonly Wins[], winners: Winners, change: 1 | -1): Wins[] {
  let all = [...wins];
  for (const { name, seat } of winners) {
    const earlier = all.find((one) => one.name.toLowerCase() === name.toLowerCase() && one.seat === seat);
    all = [{ name, seat, wins: (earlier?.wins ?? 0) + change }, ...all.filter((one) => one !== earlier)];
  }
  return all
    .filter((one) => one.wins > 0)
    .sort((a, b) => b.wins - a.wins)
    .slice(0, BOARD_LIMITS.winnersATable);
}

/** A table that comes back with no game, or with one that has just begun, may have another data folder. */
function beginsAnew({ gameNumber, phase, round, roll, rollToBeat }: PublishedState): boolean {
  return gameNumber === null || (phase === 'playing' && round === 1 && roll === null && rollToBeat === null);
}

/** Wins are counted from states, not events, so that one is neither missed nor kept when it is undone. */
function withState(entry: Entry, state: PublishedState): Entry {
  const game = state.gameNumber;
  const won = entry.returning && beginsAnew(state) ? null : entry.won;
  const next = { ...entry, state, won, returning: false };
  if (!entry.state) return state.phase === 'playing' ? next : { ...next, won: { game, winners: null } };
  const counted = won?.game === game ? won.winners : undefined;
  const winners = [...new Set(state.winners)].map((seat) => {
    const name = state.names[seat - 1]!;
    return { name, seat: name ? null : seat };
  });
  const noNews = winners.length > 0 ? counted === null : counted === undefined;
  if (state.phase === 'seating' || noNews) return next;
  return { ...next, won: { game, winners }, wins: tally(tally(entry.wins, counted ?? [], -1), winners, 1) };
}

function afterMessage(entry: Entry, leaf: string, text: string): Entry | null {
  if (leaf === 'availability' && text === 'online') return { ...entry, online: true };
  if (leaf === 'availability' && text === 'offline') return { ...entry, online: false, returning: true };
  const state = leaf === 'state' && parseState(text);
  return state ? withState(entry, { ...state, names: state.names.map(printable) }) : null;
}

function shown({ won: _won, returning: _returning, ...table }: Entry): BoardTable {
  return table;
}

export class Board {
  private readonly entries = new Map<string, Entry>();

  tables(): BoardTable[] {
    return [...this.entries.values()].map(shown).sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  }

  /** Gives what has changed, or `full` if there is no room for another table. */
  take(topic: string, text: string): BoardChange[] | 'full' {
    const { name, leaf } = parseTopic(topic) ?? {};
    if (!name || !leaf) return [];
    // An empty message is how MQTT forgets a retained one.
    if (text === '') return leaf === 'state' && this.entries.delete(name) ? [{ gone: name }] : [];
    const known = this.entries.get(name);
    const entry = afterMessage(known ?? { ...UNHEARD, name }, leaf, text);
    if (!entry) return [];

    const changes: BoardChange[] = [];
    if (!known && this.entries.size >= BOARD_LIMITS.tables) {
      const idle = entry.online && [...this.entries.values()].find(({ online }) => !online);
      if (!idle) return 'full';
      this.entries.delete(idle.name);
      changes.push({ gone: idle.name });
    }
    this.entries.set(name, entry);
    return [...changes, { table: shown(entry) }];
  }

  /** With the broker lost, no table is known to be online. */
  loseSight(): BoardChange[] {
    const online = [...this.entries.values()]
      .filter((entry) => entry.online)
      .map((entry) => ({ ...entry, online: false }));
    for (const entry of online) this.entries.set(entry.name, entry);
    return online.map((entry) => ({ table: shown(entry) }));
  }
}
