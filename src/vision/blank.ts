// Tells a picture that shows nothing, as with a covered lens, from one of a bare table.
import { cellsOf } from './dice/stain-cells.ts';
import type { TrayCalibration } from './types.ts';

/** Grey levels that a blank picture lies within, and that noise leaves in the stain map of a bare table. */
const FLAT = 7;
/** No table is as dark or as light as this, unless it cannot be seen. */
const VISIBLE = { from: 16, to: 245 } as const;

/** Whether a picture whose grey levels span this range could not have shown a die. */
export function isBlank(tray: TrayCalibration, darkest: number, lightest: number): boolean {
  if (lightest - darkest >= FLAT) return false;
  return lightest < VISIBLE.from || darkest > VISIBLE.to || !isBareTable(tray);
}

function isBareTable({ view, stains }: TrayCalibration): boolean {
  return view === 'above' && cellsOf(stains).every((detail) => Math.abs(detail) < FLAT);
}
