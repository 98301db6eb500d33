import type { Cancel } from '../ports/devices.ts';

export interface Listeners<News> {
  join(listener: (news: News) => void): Cancel;
  tell(news: News): void;
}

/** The table depends on none of its listeners, so one that throws is reported and passed over. */
export function listenersOf<News>(onError: (error: unknown) => void): Listeners<News> {
  const listeners = new Set<(news: News) => void>();
  return {
    join(listener): Cancel {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    tell(news): void {
      for (const listener of listeners) {
        try {
          listener(news);
        } catch (error) {
          onError(error);
        }
      }
    },
  };
}
