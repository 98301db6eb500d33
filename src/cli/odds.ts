import type { Command } from 'commander';
import { orUsageError, UsageError } from '../errors.ts';
import { type Advice, advise, type Choice } from '../odds/coach.ts';
import { type LeaderOdds, leaderOdds, type Play, ruleOfThumb, type Strategy } from '../odds/leader.ts';
import { newGame } from '../rules/game.ts';
import { checkPlayers, DEFAULT_RULES, MAX_PLAYERS, MIN_PLAYERS } from '../rules/house-rules.ts';
import { applyAction, newMatch } from '../rules/match.ts';
import { parseMove } from '../rules/notation.ts';
import { isWaiting } from '../rules/position.ts';
import type { Game } from '../rules/types.ts';
import { printable } from '../text.ts';
import { type RuleFlags, rulesFromFlags, withRuleFlags } from './rule-flags.ts';

interface Flags extends RuleFlags {
  readonly players: string;
  readonly json?: boolean;
}

const MODEL = 'Exact, if everybody minimises their own chance of losing this round, whatever it costs.';
const ORDINALS = ['first', 'second', 'third'];

function percent(chance: number): string {
  return `${(chance * 100).toFixed(1)}%`;
}

function rounded(chance: number): number {
  return Number(chance.toFixed(5));
}

function named(choice: Choice): string {
  return choice.kind === 'hold' ? `hold ${choice.keep}` : choice.kind;
}

function strategyJson({ stopFrom, leaderLoses }: Strategy): object {
  return { stopFrom: stopFrom.map(String), leaderLoses: rounded(leaderLoses) };
}

function adviceJson({ options, best }: Advice): object {
  const loses = Object.fromEntries(options.map((option) => [named(option), rounded(option.loses)]));
  return { best: named(best), loses };
}

function row(label: string, ...cells: string[]): string {
  return label.padEnd(32) + cells.map((cell) => cell.padStart(15)).join('');
}

function playRow({ roll, options, best }: Play): string {
  const cells = options.map((option) => `${option === best ? '*' : ' '}${named(option)} ${percent(option.loses)}`);
  return `  ${roll}  ${cells.map((cell) => cell.padEnd(16)).join('')}`.trimEnd();
}

function describeStrategy(players: number, odds: LeaderOdds): string[] {
  const both = [odds, odds.ruleOfThumb];
  const lines = [
    row(`Leading ${players} players`, 'Best play', 'Rule of thumb'),
    row('Stop on the first throw from', ...both.map(({ stopFrom }) => String(stopFrom[0]))),
    row('Stop on the second throw from', ...both.map(({ stopFrom }) => String(stopFrom[1]))),
    row('The leader then loses', ...both.map(({ leaderLoses }) => percent(leaderLoses))),
  ];
  // Where keeping a die is never best, the two rolls to stop from say it all.
  const holds = odds.plays.some(({ best }) => best.kind === 'hold');
  for (const [index, ordinal] of holds ? ORDINALS.entries() : []) {
    const plays = odds.plays.filter(({ throws }) => throws === index + 1);
    if (plays.length === 0) continue;
    lines.push('', `The chance of losing after the ${ordinal} throw (* is best):`, ...plays.map(playRow));
  }
  return [...lines, '', MODEL];
}

function describePosition(game: Game, { seat, options, best }: Advice): string[] {
  const thumb = ruleOfThumb(game);
  const lines = options.map((option) => {
    const marks = [option === best && 'best play', option.kind === thumb?.kind && 'rule of thumb'].filter(Boolean);
    return `  ${named(option).padEnd(7)}${percent(option.loses).padStart(7)}  ${marks.join(', ')}`.trimEnd();
  });
  const standing = game.turn?.roll ? `has ${game.turn.roll}` : 'is to throw';
  return [`Seat ${seat} ${standing}. The chance of losing round ${game.round}:`, ...lines, '', MODEL];
}

function gameAfter(start: Game, moves: readonly string[]): Game {
  let match = newMatch(start);
  for (const [index, text] of moves.entries()) {
    const typed = parseMove(text);
    const outcome = typed.ok ? typed.move.kind !== 'reroll' && applyAction(match, typed.move) : typed;
    if (!outcome) continue;
    if (!outcome.ok) throw new UsageError(printable(`Move ${index + 1} cannot be played. ${outcome.error}`));
    match = outcome.match;
  }
  return match.game;
}

function printPosition(game: Game, json: boolean): void {
  if (isWaiting(game)) throw new UsageError('After those moves the game waits for a second player; add back SEAT.');
  const advice = advise(game);
  if (!advice) throw new UsageError('Those moves end the game; leave out the last to get advice.');
  const thumb = ruleOfThumb(game);
  const roll = game.turn?.roll ? String(game.turn.roll) : null;
  const line = {
    round: game.round,
    turn: advice.seat,
    roll,
    ...adviceJson(advice),
    ruleOfThumb: thumb && named(thumb),
  };
  console.log(json ? JSON.stringify(line) : describePosition(game, advice).join('\n'));
}

function printOdds(moves: readonly string[], flags: Flags): void {
  const players = orUsageError(checkPlayers(flags.players));
  const rules = rulesFromFlags(DEFAULT_RULES, flags);
  if (moves.length > 0) {
    printPosition(gameAfter(newGame({ players, first: 1, rules }), moves), flags.json === true);
    return;
  }
  const odds = leaderOdds(players, rules);
  const plays = odds.plays.map((play) => ({ throws: play.throws, roll: String(play.roll), ...adviceJson(play) }));
  const line = { ...strategyJson(odds), ruleOfThumb: strategyJson(odds.ruleOfThumb), plays };
  console.log(flags.json ? JSON.stringify(line) : describeStrategy(players, odds).join('\n'));
}

export function register(program: Command): void {
  const command = program
    .command('odds')
    .description("compute the leader's best play, or the best play after some moves")
    .argument('[moves...]', 'the moves so far, with seat 1 leading, such as: 64 stop 52 "hold 5 3"')
    .requiredOption('--players <n>', `the number of players, from ${MIN_PLAYERS} to ${MAX_PLAYERS}`);
  withRuleFlags(command).option('--json', 'print one JSON object').action(printOdds);
}
