// What the referee takes from the journal at start, and what it gives it afterwards.
import type { Change, KeptThrow, Restored, RestoredGame, TableNotes } from '../journal/types.ts';
import { standingGuess } from '../referee/guess.ts';
import type { StartingPoint } from '../referee/start.ts';
import type { RefereeState, Ruling, Source, Tonight } from '../referee/types.ts';

/** What the party had chosen, and what the settings and flags were then. */
interface SavedTonight {
  readonly chosen: Tonight;
  readonly given: Tonight;
}

function chosenUnlessChanged<Values extends object>(given: Values, givenThen: Values, chosen: Values): Values {
  const keys = Object.keys(given) as (keyof Values)[];
  const unchanged = keys.filter(
    (key) => key in chosen && JSON.stringify(given[key]) === JSON.stringify(givenThen[key]),
  );
  return { ...given, ...Object.fromEntries(unchanged.map((key) => [key, chosen[key]])) };
}

/** Cards and the phone outlast a restart, but a setting or flag that has been changed since is the later word. */
function tonightAfterRestart(given: Tonight, saved: SavedTonight | null): Tonight {
  if (!saved) return given;
  const rules = chosenUnlessChanged(given.rules, saved.given.rules, saved.chosen.rules);
  return { ...chosenUnlessChanged(given, saved.given, saved.chosen), rules };
}

function pointFrom(
  { match, names, question, notes, playedMs, sighted }: RestoredGame,
  tonight: Tonight,
): StartingPoint {
  const asking = question && { ...question, by: question.by as Source };
  return { ...notes, tonight, match, names, playedMs, sighted, asking, earlier: null };
}

export function startingPointFrom(restored: Restored, given: Tonight): StartingPoint {
  const tonight = tonightAfterRestart(given, restored.tonight as SavedTonight | null);
  return { ...pointFrom(restored, tonight), earlier: restored.earlier && pointFrom(restored.earlier, tonight) };
}

/** The throw that has been seen and not yet scored. */
function keptThrow(state: RefereeState): KeptThrow | null {
  const guess = standingGuess(state);
  const offer = guess ?? state.question ?? state.lateThrow;
  return offer && { roll: offer.roll, by: offer.by, kept: offer.kept, ...(guess && { unsure: true }) };
}

/** A game with no winner is never on show, so there is no need to note that the players have moved on from it. */
function notesOf({ announced, presuming, seating, match }: RefereeState): TableNotes {
  return { announced, presuming, seating: seating && Boolean(match?.game.winners.length) };
}

export function changesIn(before: RefereeState, { state, happenings }: Ruling, given: Tonight, at: number): Change[] {
  const { names, match, tonight, clockFrom } = state;
  const playedMs = clockFrom === null ? undefined : Math.round(at - clockFrom);
  const changes: Change[] = [];
  for (const happening of happenings) {
    if (happening.kind === 'started') changes.push({ kind: 'started', setup: happening.setup, names });
    if (happening.kind === 'unstarted') changes.push(happening);
    if (happening.kind === 'moved') changes.push({ ...happening, playedMs });
  }
  const moved = match !== before.match;
  const isAnotherGame = changes.some(({ kind }) => kind === 'started' || kind === 'unstarted');
  if (names !== before.names && !isAnotherGame) changes.push({ kind: 'named', names });
  // A move closes the question, and ends all but the presuming, without a record of its own.
  const question = keptThrow(state);
  if (JSON.stringify(question) !== JSON.stringify(moved ? null : keptThrow(before)))
    changes.push({ kind: 'question', question });
  const presuming = before.presuming && changes[0]?.kind !== 'started';
  const onRecord = moved ? { announced: false, presuming, seating: false } : notesOf(before);
  const notes = notesOf(state);
  const isNews = changes[0]?.kind === 'unstarted' || JSON.stringify(notes) !== JSON.stringify(onRecord);
  if (match && isNews) changes.push({ kind: 'noted', notes });
  if (tonight !== before.tonight) changes.push({ kind: 'tonight', tonight: { chosen: tonight, given } });
  return changes;
}
