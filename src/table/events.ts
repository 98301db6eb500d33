// The referee's happenings as others hear of them.

import type { MoveMade, TableEvent, TableRefusal } from '../api/table.ts';
import type { Step } from '../journal/types.ts';
import { refusalTexts } from '../present/refusal-words.ts';
import { isPresumedStop } from '../referee/presume.ts';
import type { Seen } from '../referee/sightings.ts';
import type { Happening, RefereeRefusal, RefereeState, Ruling, Source } from '../referee/types.ts';
import { formatMove } from '../rules/notation.ts';
import { summarize } from '../rules/summary.ts';
import type { Match } from '../rules/types.ts';

export function withTexts(refusal: RefereeRefusal): TableRefusal {
  return { ok: false, code: refusal.code, error: refusal.error, texts: refusalTexts(refusal) };
}

export function refusalIn({ happenings }: Ruling): TableRefusal | undefined {
  const refused = happenings.find((happening) => happening.kind === 'refused');
  return refused && withTexts(refused.refusal);
}

/** What an undo would take back. There must be something. */
export function lastMoveMade({ action, previous }: Match): MoveMade {
  return { move: formatMove(action!), seat: previous!.game.turn?.seat ?? null };
}

export function moveEvent({ action, by, before, match, events, seen }: Step & { readonly seen?: Seen }): TableEvent {
  return {
    event: 'move',
    move: formatMove(action),
    ok: true,
    ...summarize(match.game),
    number: match.count,
    seat: before.game.turn?.seat ?? null,
    by: by as Source,
    verdict: events.find((event) => event.kind === 'verdict')?.verdict ?? null,
    events,
    ...(isPresumedStop(action) && { presumed: true }),
    ...(seen && { seen }),
    ...(action.kind === 'undo' && { undid: lastMoveMade(before) }),
  };
}

/** `state` is the one that the happening left. */
export function eventsOf(happening: Happening, state: RefereeState, game: number | null): TableEvent[] {
  switch (happening.kind) {
    case 'started':
    case 'unstarted':
      return [{ event: happening.kind, ok: true, game: game!, ...summarize(state.match!.game) }];
    case 'moved':
      return [moveEvent(happening)];
    case 'refused': {
      const { code, error, texts } = withTexts(happening.refusal);
      return [{ event: 'refused', code, error, texts, ...(happening.refusal.thrown && { thrown: true }) }];
    }
    case 'asked': {
      const { roll, current, next } = happening.question;
      return [{ event: 'ask', roll: String(roll), current, next }];
    }
    case 'unsure':
      return [{ event: 'unsure', guess: String(happening.roll) }];
    case 'set-down':
      return [{ event: 'set-down', roll: String(happening.roll) }];
    case 'withdrawn':
      return [{ event: 'withdrawn', idle: happening.idle === true }];
    case 'seeing':
      return [{ event: 'seeing', sees: happening.sees }];
    case 'presuming':
    case 'paired':
      return [{ event: happening.kind }];
    default:
      return [];
  }
}

/** The events that `TableState.latest` keeps. */
export function isStory({ event }: TableEvent): boolean {
  return ['started', 'unstarted', 'move', 'withdrawn', 'presuming', 'seeing'].includes(event);
}
