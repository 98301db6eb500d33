// Sends the host's commands, each with the number of the state that was on the screen.
import type { Command, TableState } from '../../../table/types.ts';
import { tableState } from '../live.ts';
import { ask, inOrder, notice } from '../requests.ts';

/** Where this phone's own settings took the table: leaving a name field to press Start is not a stale command. */
const ownSteps = new Map<number, number>();

const enqueue = inOrder();

function send(command: Command, isSetting: boolean): Promise<void> {
  let stateNumber = tableState.value!.stateNumber;
  return enqueue(async () => {
    while (ownSteps.has(stateNumber)) stateNumber = ownSteps.get(stateNumber)!;
    const answer = await ask<TableState>('commands', { method: 'POST', body: { command, stateNumber } });
    notice.set(answer.ok ? null : answer);
    // The answer may overtake the stream, and the screen must not go back to the old value meanwhile.
    if (answer.ok && tableState.value!.stateNumber === stateNumber) tableState.set(answer.body);
    if (answer.ok && isSetting && answer.body.stateNumber !== stateNumber) {
      ownSteps.set(stateNumber, answer.body.stateNumber);
    }
  });
}

/** For what would do harm twice. */
export function act(command: Command): void {
  void send(command, false);
}

/** For a setting, which is the same however often it is made. */
export function set(command: Command): Promise<void> {
  return send(command, true);
}
