import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import { GameStory } from './game-story.tsx';
import { Overview } from './overview.tsx';
import { placeOf } from './place.ts';

/** `path` is what follows `#history/` in the address. */
export function HistoryTab({ path, state }: { path: string; state: TableState }): VNode {
  const place = placeOf(path);
  return place.view === 'game' ? <GameStory {...place} state={state} /> : <Overview {...place} state={state} />;
}
