// Swaps a restored backup for what the data folder holds. That takes several renames, so their plan is written first,
// and whoever finds it left behind undoes them.
import { existsSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { replaceFile, syncFolder } from '../disk.ts';
import { SETTINGS_ENTRY } from './contents.ts';

/** The folder, in the data folder, that the backup is unpacked into. */
export const STAGED = 'restoring';

const PLAN = 'restoring.json';
const PLAN_FORMAT = 1;

interface Plan {
  /** These names go from the data folder into its folder `kept`, and those come in from `STAGED`. */
  readonly outgoing: readonly string[];
  readonly kept: string;
  readonly incoming: readonly string[];
  /** The settings go last and are never put back, since a table reads them before it finds this plan. */
  readonly last: { readonly from: string; readonly to: string } | null;
}

/** Root may be undoing a plan that another user can write, so no path leaves the data folder. */
function within(folder: string, name: string): string {
  return join(folder, basename(name).replace(/^\.*$/, '_'));
}

function renamesOf(data: string, { outgoing, kept, incoming }: Plan): (readonly [string, string])[] {
  return [
    ...outgoing.map((name) => [within(data, name), within(within(data, kept), name)] as const),
    ...incoming.map((name) => [within(join(data, STAGED), name), within(data, name)] as const),
  ];
}

function dropPlan(data: string): void {
  rmSync(join(data, PLAN));
  syncFolder(data);
  rmSync(join(data, STAGED), { recursive: true, force: true });
}

export function isHalfSwapped(data: string): boolean {
  return existsSync(join(data, PLAN));
}

/** False if the swap turns out to have been complete. It may itself be interrupted, and run again. */
export function undoSwap(data: string): boolean {
  const plan: Plan = JSON.parse(readFileSync(join(data, PLAN), 'utf8'));
  const allIn = plan.incoming.every((name) => !existsSync(within(join(data, STAGED), name)));
  const complete = allIn && plan.last !== null && !existsSync(plan.last.from);
  for (const [from, to] of complete ? [] : renamesOf(data, plan).reverse()) {
    if (!existsSync(from) && existsSync(to)) renameSync(to, from);
  }
  dropPlan(data);
  const kept = within(data, plan.kept);
  if (!complete && existsSync(kept)) {
    rmSync(join(kept, SETTINGS_ENTRY), { force: true });
    if (readdirSync(kept).length === 0) rmdirSync(kept);
  }
  return !complete;
}

export function swap(data: string, plan: Plan): void {
  replaceFile(join(data, PLAN), JSON.stringify({ format: PLAN_FORMAT, ...plan }));
  try {
    for (const [from, to] of renamesOf(data, plan)) renameSync(from, to);
    syncFolder(data);
    if (plan.last) renameSync(plan.last.from, plan.last.to);
  } catch (error) {
    undoSwap(data);
    throw error;
  }
  dropPlan(data);
}
