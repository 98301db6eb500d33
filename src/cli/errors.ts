import type { Checked } from '../rules/house-rules.ts';

/** Bad arguments or settings: the exit status is 2. The message names the cause and the next step. */
export class UsageError extends Error {}

/** Something that the command needs has failed: the exit status is 1. The message names the cause and the next step. */
export class Fault extends Error {}

export function orUsageError<Value>(checked: Checked<Value>): Value {
  if (!checked.ok) throw new UsageError(checked.error);
  return checked.value;
}
