// `mexico-table/rules`. Whatever is exported here is promised for good.
import { ROLLS as RANKED } from '../rules/rolls.ts';
import type { Roll } from '../rules/types.ts';

export type { Refusal, Roll, Rules, Seat } from '../rules/types.ts';
export { type Game, type GameOptions, type GameState, type HouseRules, startGame } from './game.ts';

/** From worst to best. It is a copy, so a caller who sorts it changes no game. */
export const ROLLS: readonly Roll[] = [...RANKED];
