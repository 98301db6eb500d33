// Rebuilds a game from its records, through the rules.
import { gameFrom, newGame } from '../rules/game.ts';
import { DEFAULT_RULES } from '../rules/house-rules.ts';
import { applyAction, newMatch } from '../rules/match.ts';
import { parseMove } from '../rules/notation.ts';
import type { Match } from '../rules/types.ts';
import type { Lines } from './lines.ts';
import { migrateRecord } from './migrate.ts';
import { GAME_FORMAT, type GameRecord } from './records.ts';
import type { KeptSighting, KeptThrow, Step, TableNotes } from './types.ts';

export interface Replay {
  /** Null if nothing could be made of the file. */
  match: Match | null;
  names: readonly string[];
  startedAt: string | null;
  /** When it was first won, if that was recorded. */
  wonAt: string | null;
  question: KeptThrow | null;
  notes: TableNotes;
  playedMs: number | null;
  readonly steps: Step[];
  readonly sighted: KeptSighting[];
  /** The highest move number in the file. */
  highest: number;
  /** Damaged lines, and moves that could not be played because of them. */
  flaws: number;
  /** How many of those have been reported. */
  reported: number;
  /** A later release wrote the file. */
  tooNew: boolean;
}

export const NO_NOTES: TableNotes = { announced: false, presuming: false, seating: false };

type MoveRecord = Extract<GameRecord, { type: 'move' }>;

function play(before: Match | null, { n, move, by, presumed }: MoveRecord): Step | null {
  const typed = parseMove(String(move));
  if (!before || n !== before.count + 1 || !typed.ok || typed.move.kind === 'reroll') return null;
  const action = {
    ...typed.move,
    ...(presumed && { presumed }),
    ...(by === 'guess' && { unconfirmed: true as const }),
  };
  const outcome = applyAction(before, action);
  return outcome.ok ? { action, by, before, match: outcome.match, events: outcome.events } : null;
}

/** After a gap nobody can tell whose the moves were, so they are passed over up to the end of that round. */
function takeMove(replay: Replay, record: MoveRecord): void {
  const step = play(replay.match, record);
  replay.highest = Math.max(replay.highest, record.n);
  replay.wonAt ??= record.wonAt ?? null;
  replay.question = null;
  replay.notes = { ...replay.notes, announced: false, seating: false };
  if (replay.playedMs !== null) replay.playedMs = record.by === 'clock' ? null : (record.playedMs ?? replay.playedMs);
  if (step) {
    const { n: number, direction, usual } = record;
    if (direction) replay.sighted.push({ number, seat: step.before.game.turn!.seat, direction, usual });
    replay.steps.push(step);
    replay.match = step.match;
    return;
  }
  replay.flaws++;
  const { standing, n } = record;
  if (standing) replay.match = newMatch(gameFrom({ ...standing, rules: { ...DEFAULT_RULES, ...standing.rules } }), n);
}

function take(replay: Replay, record: GameRecord): void {
  switch (record.type) {
    case 'game':
      replay.match = newMatch(newGame({ ...record, rules: { ...DEFAULT_RULES, ...record.rules } }));
      replay.names = record.names;
      replay.startedAt = record.startedAt;
      break;
    case 'move':
      takeMove(replay, record);
      break;
    case 'names':
      replay.names = record.names;
      break;
    case 'notes': {
      const { announced, presuming, seating } = record;
      replay.notes = { announced: announced && replay.match?.count === replay.highest, presuming, seating };
      break;
    }
    case 'question':
      replay.question = replay.match?.count === replay.highest ? record.question : null;
      break;
    case 'clock':
      for (const stamp of ['startedAt', 'wonAt'] as const)
        replay[stamp] &&= new Date(Date.parse(replay[stamp]) + record.shiftMs).toJSON();
      break;
    case 'recovered':
      replay.reported = record.flaws;
      replay.highest = Math.max(replay.highest, record.n);
      if (replay.match?.count === record.from) replay.match = { ...replay.match, count: record.n };
  }
}

export function replayGame(lines: Lines): Replay {
  const records = (lines.records as readonly GameRecord[]).map(migrateRecord);
  const replay: Replay = {
    match: null,
    names: [],
    startedAt: null,
    wonAt: null,
    question: null,
    notes: NO_NOTES,
    playedMs: 0,
    steps: [],
    sighted: [],
    highest: 0,
    flaws: lines.damaged,
    reported: 0,
    tooNew: records.some((record) => 'format' in record && record.format > GAME_FORMAT),
  };
  if (!replay.tooNew) for (const record of records) take(replay, record);
  return replay;
}
