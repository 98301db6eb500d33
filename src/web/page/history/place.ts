// Where the reader is in History. The address holds the page, the game and the round; the browser's entry for it
// holds how far it was scrolled.
import { useLayoutEffect } from 'preact/hooks';

const SAVE_AFTER_MS = 150;

export type Place =
  | { readonly view: 'games'; readonly before: number | null; readonly period: string }
  | { readonly view: 'game'; readonly game: string; readonly round: number | null };

/** `path` is what follows `#history/`: nothing, `before/21`, `5` or `5/3`. The period of the standings may follow a `?`. */
export function placeOf(path: string): Place {
  const [where = '', period = ''] = path.split('?');
  const [first = '', second] = where.split('/');
  const number = Number(second) || null;
  return first === '' || first === 'before'
    ? { view: 'games', before: number, period }
    : { view: 'game', game: first, round: number };
}

export function gamesAddress(period = '', before?: number): string {
  return `#history/${before ? `before/${before}` : ''}${period && `?${period}`}`.replace(/\/$/, '');
}

export function gameAddress(game: number, round?: number): string {
  return round ? `#history/${game}/${round}` : `#history/${game}`;
}

/** The browser cannot restore the place by itself, because the contents come after the page has loaded. */
export function useKeptPlace(loaded: boolean, anchor?: string): void {
  const address = location.hash;
  useLayoutEffect(() => {
    if (!loaded) return;
    const scrolled: number | undefined = history.state?.scrolled;
    const target = anchor && scrolled === undefined ? document.getElementById(anchor) : null;
    // The distance was saved with the whole page drawn, so the browser must not add what is still to come above.
    document.body.style.overflowAnchor = scrolled ? 'none' : '';
    if (target) target.scrollIntoView();
    else scrollTo(0, scrolled ?? 0);

    let timer: number | undefined;
    function save(): void {
      if (location.hash === address) history.replaceState({ scrolled: scrollY }, '');
    }
    // Browsers limit how often an entry may be replaced.
    function saveSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(save, SAVE_AFTER_MS);
    }
    const listening = new AbortController();
    addEventListener('scroll', saveSoon, { signal: listening.signal });
    addEventListener('click', save, { signal: listening.signal, capture: true });
    return () => {
      clearTimeout(timer);
      listening.abort();
      document.body.style.overflowAnchor = '';
    };
  }, [loaded, address, anchor]);
}
