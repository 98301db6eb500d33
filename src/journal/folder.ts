// What lies where in the data folder.
import { join } from 'node:path';

function padded(number: number, digits: number): string {
  return String(number).padStart(digits, '0');
}

export function gamesFolder(data: string): string {
  return join(data, 'games');
}

export function gameFile(data: string, game: number): string {
  return join(gamesFolder(data), `${padded(game, 6)}.journal`);
}

export function tonightFile(data: string): string {
  return join(data, 'tonight.journal');
}

export function ledgerFile(data: string): string {
  return join(data, 'standings.journal');
}

export function summariesFile(data: string): string {
  return join(data, 'summaries.cache');
}

export function evidenceFolder(data: string, game?: number): string {
  return join(data, 'evidence', game === undefined ? '' : padded(game, 6));
}

export function evidenceFile(data: string, game: number, move: number): string {
  return join(evidenceFolder(data, game), `${padded(move, 4)}.jpg`);
}

/** The numbers of the names that are a number and then `ending`, the highest first. */
export function numbersIn(names: readonly string[], ending: string): number[] {
  const pattern = new RegExp(`^\\d{1,9}${ending.replace('.', '\\.')}$`);
  const numbers = names.filter((name) => pattern.test(name)).map((name) => Number.parseInt(name, 10));
  return numbers.sort((one, other) => other - one);
}
