// Sends the host's commands to the table, one after another.
import type { Command } from '../../../api/table.ts';
import type { CommandAnswer } from '../../api.ts';
import { tableState } from '../live.ts';
import { ask, type Failure, inOrder, notice, PAGE_ID } from '../requests.ts';
import { overtaken, type Tap } from './taps.ts';

/** Where this page's own settings took the table: leaving a name field to press Start is not a stale command. */
const ownSteps = new Map<number, number>();

/** When a setting last failed to reach the table. */
let lostSettingAt = Number.NEGATIVE_INFINITY;

const enqueue = inOrder();

async function send(command: Command, stateNumber: number | null): Promise<CommandAnswer | Failure> {
  const answer = await ask<CommandAnswer>('commands', {
    method: 'POST',
    body: { command, stateNumber, page: PAGE_ID },
  });
  if (!answer.ok) return answer;
  // The answer may overtake the stream, and the screen must not go back to the old value meanwhile.
  if (tableState.value!.stateNumber === answer.body.previousStateNumber) tableState.set(answer.body);
  return answer.body;
}

function noteOwnStep({ previousStateNumber, stateNumber }: CommandAnswer): void {
  if (stateNumber !== previousStateNumber) ownSteps.set(previousStateNumber, stateNumber);
}

/**
 * For what depends on the state that the host saw. `objection` is asked last, once earlier commands are answered.
 * Resolves to whether the table obeyed.
 */
export async function sendAsSeen(command: Command, tap: Tap, objection?: () => Failure | null): Promise<boolean> {
  if (overtaken(tap, command)) return false;
  return enqueue(async () => {
    // The tap counted on that setting, and the notice of its loss is still up.
    if (lostSettingAt >= tap.at) return false;
    let { stateNumber } = tap;
    while (ownSteps.has(stateNumber)) stateNumber = ownSteps.get(stateNumber)!;
    const answer = objection?.() ?? (await send(command, stateNumber));
    const failed = 'code' in answer;
    notice.set(failed ? answer : null);
    if (!failed && command.kind !== 'move') noteOwnStep(answer);
    return !failed;
  });
}

/**
 * For a setting that means the same whatever has happened meanwhile. `answered` runs before the next command is sent,
 * and is given the refusal if the value itself is at fault; any other failure becomes a notice.
 */
export function sendSetting(command: Command, answered: (refusal: Failure | null) => void = () => {}): void {
  void enqueue(async () => {
    const answer = await send(command, null);
    if (!('code' in answer)) noteOwnStep(answer);
    else if (answer.code === 'bad-value' || answer.code === 'name-taken') return answered(answer);
    else {
      lostSettingAt = performance.now();
      notice.set(answer);
    }
    answered(null);
  });
}
