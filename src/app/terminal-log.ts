// What `play` prints: the caller's lines, and the details that only a maker wants.
import type { Screen } from '../../hardware/drivers/terminal/screen.ts';
import type { Table, TableEvent, TableState } from '../api/table.ts';
import { narrate } from '../present/narration.ts';
import { asPresumed } from '../present/presumed.ts';
import { promptFor } from '../present/prompt.ts';
import { counted, describeScores, describeStage, withSeats } from '../present/terminal-words.ts';
import { penalty, throwsLeft } from '../rules/position.ts';
import { describeRules } from '../rules/summary.ts';
import { printable } from '../text.ts';

function details(event: TableEvent, { game }: TableState): string[] {
  switch (event.event) {
    case 'started':
    case 'resumed':
      return game ? [`It is game ${event.game}, with ${describeRules(game.rules)}.`] : [];
    case 'sound':
      return ['mexico', 'loss', 'out', 'win'].includes(event.name) ? [`♪ ${event.name}`] : [];
    case 'card':
      return [`Card: ${event.text}.`];
    case 'paired':
      return ['A phone is paired.'];
    case 'calibration':
      if (event.step !== 'failed') return event.step === 'done' ? [...event.advice] : [];
      return [event.resumed ? 'The earlier calibration stays in use.' : 'Calibration starts again.'];
    case 'mended':
      return [`Working again: ${event.part}.`];
    default:
      return [];
  }
}

function sentences(event: TableEvent, state: TableState): string {
  const told = narrate(event, { ...state, names: withSeats(state.names) });
  return [...told.map(({ texts }) => texts.en), ...details(event, state)].join(' ');
}

function complaintOf(event: TableEvent): string | null {
  if (event.event === 'fault') return `Fault (${event.part}): ${event.problem} ${event.fix}`;
  if (event.event === 'calibration' && event.step === 'failed') return event.problem;
  return event.event === 'warning' ? event.message : null;
}

function standing({ game, tonight, expected }: TableState): string {
  if (!game) return `Next game: ${describeRules(tonight.rules)}. Reroll changes the number of players.`;
  const ahead = asPresumed(game, expected);
  const facts = [
    describeStage(game),
    expected && !expected.endsRound && `${counted(throwsLeft(ahead), 'throw')} left`,
    penalty(game) > 1 && `penalty ${penalty(game)}`,
  ];
  return `${describeScores(game)}.${game.turn ? ` ${facts.filter(Boolean).join(', ')}.` : ''}`;
}

function situation(state: TableState): string {
  const { kind, texts } = promptFor({ ...state, names: withSeats(state.names) });
  if (kind === 'question' || kind === 'calibration') return texts.en;
  return `${standing(state)} ${texts.en}${state.tonight.muted ? ' Muted.' : ''}`;
}

/** Faults and warnings go to standard error as sentences, with `--json` too. */
export function logToTerminal(table: Table, screen: Screen, json: boolean): void {
  table.onEvent((event) => {
    const problem = complaintOf(event);
    if (problem) screen.print(process.stderr, printable(problem));
    const line = json ? JSON.stringify(event) : sentences(event, table.state());
    if (line) screen.print(process.stdout, line);
  });
  if (json) return;

  let last: string | null = null;
  table.onState((state) => {
    const line = situation(state);
    if (line !== last) screen.print(process.stdout, `  ${line}`);
    last = line;
  });
}
