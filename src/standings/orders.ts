// What a host may ask of the standings, and the entry in the ledger that each comes to.
import { cleanName, MAX_NAME_LENGTH, sameName } from '../rules/names.ts';
import type { Refusal } from '../rules/types.ts';
import { type Deed, entriesInForce, type GameNote, type LedgerEntry, type NotedGame } from './ledger.ts';
import { nameIn, standingsOf, unsettledIn } from './standings.ts';

export type Order =
  /** `chips` is what the payments that the host saw add up to. */
  | { readonly kind: 'settle'; readonly chips?: number }
  | { readonly kind: 'end-evening' }
  | { readonly kind: 'leave-out' | 'bring-back'; readonly game: number }
  /** To a name that is in use, it merges the two. `from` is a name, or the number of an unnamed seat. */
  | { readonly kind: 'rename'; readonly from: string | number; readonly to: string }
  | { readonly kind: 'undo'; readonly entry: number };

export type OrderOutcome =
  { readonly ok: true; readonly entry: LedgerEntry } | Refusal<'standings-changed' | 'bad-name'>;

const STALE = {
  ok: false,
  code: 'standings-changed',
  error: 'The standings are not as that supposes, or have just changed; look at them again.',
} as const;

/** Leaves out the games for which `valueFor` gives nothing. */
function notesOf<Field extends 'names' | 'settled'>(
  games: readonly NotedGame[],
  field: Field,
  valueFor: (noted: NotedGame) => NonNullable<GameNote[Field]>,
): LedgerEntry['notes'] {
  const values = games.map((noted) => [noted.result.id, valueFor(noted)] as const);
  return Object.fromEntries(
    values.filter(([, value]) => Object.keys(value).length > 0).map(([id, value]) => [id, { [field]: value }]),
  );
}

function renamedIn(noted: NotedGame, from: string | number, to: string): Record<number, string> {
  const meant = noted.result.entrants.filter((one) => {
    const name = nameIn(noted, one);
    return typeof from === 'number' ? name === '' && one.seat === from : sameName(name, from);
  });
  return Object.fromEntries(meant.map(({ entrant }) => [entrant, to]));
}

/** `games` are those of the period that the order is about, the earliest first. */
export function obey(order: Order, games: readonly NotedGame[], entries: readonly LedgerEntry[]): OrderOutcome {
  const number = (entries.at(-1)?.number ?? 0) + 1;
  const enter = (deed: Deed, notes: LedgerEntry['notes']): OrderOutcome =>
    Object.keys(notes).length > 0 ? { ok: true, entry: { number, ...deed, notes } } : STALE;

  switch (order.kind) {
    case 'settle': {
      const chips = standingsOf(games).payments.reduce((sum, payment) => sum + payment.chips, 0);
      return (order.chips ?? chips) === chips
        ? enter({ ...order, chips }, notesOf(games, 'settled', unsettledIn))
        : STALE;
    }
    case 'end-evening': {
      const last = games.at(-1)?.result;
      return last ? enter({ ...order, game: last.game }, { [last.id]: { endsEvening: true } }) : STALE;
    }
    case 'leave-out':
    case 'bring-back': {
      const id = games.find(({ result }) => result.game === order.game)?.result.id;
      return id ? enter(order, { [id]: { leftOut: order.kind === 'leave-out' } }) : STALE;
    }
    case 'rename': {
      const to = cleanName(order.to);
      const error = `A name is one line of 1 to ${MAX_NAME_LENGTH} characters; type another.`;
      if (!to) return { ok: false, code: 'bad-name', error };
      return enter(
        { ...order, to },
        notesOf(games, 'names', (noted) => renamedIn(noted, order.from, to)),
      );
    }
    case 'undo': {
      const inForce = entriesInForce(entries).some((entry) => entry.number === order.entry);
      return inForce ? { ok: true, entry: { number, ...order, notes: {} } } : STALE;
    }
  }
}
