// Picks, from the shared narration, what the headline tells.

import type { TableState } from '../../../api/table.ts';
import type { Line } from '../../../present/lines.ts';
import { narrate, narrateVerdict, newsOf } from '../../../present/narration.ts';
import { promptFor } from '../../../present/prompt.ts';
import { rollOf } from '../../../rules/rolls.ts';
import type { Rules, Verdict } from '../../../rules/types.ts';
import { inPageLanguage, say } from '../words/words.ts';

export interface Story {
  /** The last throw and what followed; or what the table is asking. */
  readonly headline: string;
  /** The rule that explains it, or ''. */
  readonly why: string;
  /** What the table waits for, unless that is the headline. */
  readonly next: string;
}

export function sentences(lines: readonly Line[]): string {
  return lines.map(({ texts }) => inPageLanguage(texts)).join(' ');
}

function parted(lines: readonly Line[]): Pick<Story, 'headline' | 'why'> {
  return {
    headline: sentences(lines.filter(({ kind }) => kind !== 'why')),
    why: sentences(lines.filter(({ kind }) => kind === 'why')),
  };
}

function isThrow({ kind }: Line): boolean {
  return kind === 'throw' || kind === 'mexico';
}

/** What last happened. A question or a calibration takes its place. */
export function headlineNews(state: TableState): Line[] {
  const { kind } = promptFor(state);
  if (kind === 'question' || kind === 'calibration') return [];
  const lines = newsOf(state);
  // Once the next game is being seated, the last one's seats may hold other people.
  if (!state.game) return lines.filter((line) => line.kind === 'game');
  // That the last player stood goes without saying once the next has thrown.
  return lines.some(isThrow) ? lines.filter((line) => line.kind !== 'stand') : lines;
}

/** With a `startButton` beside it, the story does not tell anybody to press Stop for a game. */
export function storyOf(state: TableState, startButton = false): Story {
  const news = headlineNews(state);
  const prompt = promptFor(state);
  if (startButton && state.phase !== 'playing' && prompt.kind === 'game' && !state.lateThrow) {
    const ready = say('ready', { n: state.tonight.players });
    return news.length === 0 ? { headline: ready, why: '', next: '' } : { ...parted(news), next: ready };
  }
  if (news.length === 0) {
    // A question is the headline, and how to answer it comes below.
    const [headline, next = ''] = inPageLanguage(prompt.texts)
      .replace(/(\d\?) /, '$1\n')
      .split('\n');
    return { headline: headline!, why: '', next };
  }
  // The spoken form does not repeat the roll that the headline has just told.
  const next = inPageLanguage((news.some(isThrow) && prompt.speech) || prompt.texts);
  const { headline, why } = parted(news);
  const begins = state.game?.phase === 'round' && state.latest.some(({ event }) => event === 'started');
  return { headline, why: begins ? say('how-to-play') : why, next };
}

export function setDownNote(state: TableState): string {
  return sentences(narrate({ event: 'set-down', roll: String(rollOf(...state.setDown!)) }, state));
}

export function storyOfVerdict(verdict: Verdict, names: readonly string[], { scoring }: Rules): Omit<Story, 'next'> {
  return parted(narrateVerdict(verdict, names, scoring));
}
