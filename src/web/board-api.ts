import type { Language } from '../language.ts';
import type { BoardChange, BoardTable } from '../mqtt/types.ts';

/** The messages of the board's `/api/live`. */
export type BoardMessage =
  | { readonly kind: 'hello'; readonly language: Language | 'auto'; readonly tables: readonly BoardTable[] }
  | { readonly kind: 'broker'; readonly connected: boolean }
  | ({ readonly kind: 'change' } & BoardChange)
  | { readonly kind: 'heartbeat' };
