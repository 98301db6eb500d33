// Binds a tap to what its finger saw, and not to whatever is newest by the time that it lifts.
import type { Command } from '../../../api/table.ts';
import { obeyed, tableEvent, tableState } from '../live.ts';
import { notice, PAGE_ID } from '../requests.ts';

/** A finger that lands this soon after the screen changed was on its way before anybody could read the change. */
const REACTION_MS = 1200;

export interface Tap {
  /** When the finger landed, by `performance.now()`. */
  readonly at: number;
  /** What was on the screen then. */
  readonly stateNumber: number;
}

interface RecentCommand {
  readonly at: number;
  readonly command: Command;
  /** Otherwise the buttons, the camera or a program did it. */
  readonly byPage: boolean;
}

/** What others have done lately. */
let recentCommands: readonly RecentCommand[] = [];
let pointerDown: (Tap & { readonly control: Element | null }) | null = null;

function noteCommand(command: Command, byPage: boolean): void {
  const at = performance.now();
  recentCommands = [...recentCommands.slice(-15), { at, command, byPage }];
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest('label') ?? target.closest('button')) : null;
}

function notePointerDown(event: Event): void {
  const stateNumber = tableState.value?.stateNumber ?? 0;
  pointerDown = { at: event.timeStamp, stateNumber, control: controlOf(event) };
}

/** The tap behind a click. A screen reader clicks with no finger, and so sees what is there now. */
export function tapOf(click: Event): Tap {
  const down = pointerDown;
  pointerDown = null;
  if (down?.control && down.control === controlOf(click)) return down;
  return { at: click.timeStamp, stateNumber: tableState.value!.stateNumber };
}

/**
 * Whether somebody got there first, in which case the host is told so. Whatever another page did counts, since rows
 * move and switches flip under the finger. Play itself goes on all the time, so there only the same command counts.
 */
export function overtaken(tap: Tap, command?: Command): boolean {
  const same = (other: Command): boolean => JSON.stringify(other) === JSON.stringify(command);
  const beaten = recentCommands.some(
    (recent) => tap.at - recent.at < REACTION_MS && (recent.byPage || same(recent.command)),
  );
  if (beaten) notice.set({ ok: false, code: 'overtaken' });
  return beaten;
}

/** For a tap that hit nothing: the button that it was meant for may just have gone. */
function explainMiss(click: MouseEvent): void {
  const target = click.target as Element;
  if (target.closest('.host') && !target.closest('button, label, input, select, summary, a')) overtaken(tapOf(click));
}

addEventListener('pointerdown', notePointerDown, true);
addEventListener('keydown', notePointerDown, true);
addEventListener('click', explainMiss);
obeyed.follow((done) => done && done.page !== PAGE_ID && noteCommand(done.command, done.page !== null));
tableEvent.follow((event) => {
  if (event?.event === 'move' && event.by !== 'phone') noteCommand({ kind: 'move', move: event.move }, false);
});
