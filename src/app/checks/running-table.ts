import { existsSync } from 'node:fs';
import type { PartFault } from '../../api/table.ts';
import type { Health } from '../../ports/devices.ts';
import { healthOf } from '../device-locks.ts';
import type { Plan } from '../plan.ts';
import { checkCalibration } from './calibration.ts';
import { type Finding, findingOf, passed } from './finding.ts';
import { passNotes } from './pass-notes.ts';
import { checkStorage } from './storage.ts';

export interface RunningTable {
  readonly plan: Pick<Plan, 'parts' | 'settings' | 'calibration'>;
  readonly faults: readonly PartFault[];
  /** Whether the voice is switched on just now. */
  readonly voice: boolean;
  readonly data: string;
}

/** The doctor's findings from inside a running table, whose drivers already know how they are. */
export async function checkRunningTable(table: RunningTable): Promise<(Finding & { part: string })[]> {
  const { plan } = table;
  const file = [plan.calibration?.saveAs].find((saved) => saved && existsSync(saved)) ?? plan.calibration?.file;
  const { voice, ...devices } = passNotes(plan);
  const findings: Record<string, Finding> = {
    ...devices,
    calibration: file ? await checkCalibration(file, plan.parts.camera, plan.settings) : passed('simulated'),
    storage: checkStorage(table.data),
    ...(table.voice && { voice }),
  };
  // The table's state has only faults, and a driver may also have a warning.
  for (const device of Object.keys(devices) as (keyof typeof devices)[]) {
    const health = healthOf(device);
    if (health?.ok) findings[device] = findingOf(health, devices[device]);
  }
  for (const { part, ...fault } of table.faults) findings[part] = { ok: false, ...fault } satisfies Health;
  return Object.entries(findings).map(([part, finding]) => ({ part, ...finding }));
}
