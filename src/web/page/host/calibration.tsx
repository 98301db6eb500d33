import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableState } from '../../../api/table.ts';
import { type CalibrationStep, isUnderWay } from '../../../ports/tray.ts';
import { rollOf } from '../../../rules/rolls.ts';
import { Camera } from '../camera.tsx';
import { throwDice } from '../virtual/throwing-hand.tsx';
import { inPageLanguage, say } from '../words/words.ts';
import { Action } from './action.tsx';

const VIEW_EVERY_MS = 200;

function instruction(step: CalibrationStep): string {
  if (step.step === 'throw') return say('calibration.throw', { done: step.done, needed: step.needed });
  if (step.step === 'confirm') return say('calibration.ask', { roll: rollOf(...step.dice) });
  return say(`calibration.${step.step}`);
}

function findings(step: CalibrationStep): readonly string[] {
  if (step.step === 'failed') return [inPageLanguage(step.texts)];
  if (step.step === 'empty-tray' && step.lastFailure) return [inPageLanguage(step.lastFailure)];
  return step.step === 'done' ? step.adviceTexts.map(inPageLanguage) : [];
}

/** Heads the tab while the table calibrates, and then says how it came out until that is closed. */
export function Calibration({ state, virtual }: { state: TableState; virtual: boolean }): VNode | null {
  const { calibrating, calibration } = state;
  const [watched, setWatched] = useState(calibrating);
  useEffect(() => {
    if (calibrating) setWatched(true);
  }, [calibrating]);
  if (!calibration || !(calibrating || watched)) return null;
  return (
    <section class="card calibration">
      <h2>{say('calibration')}</h2>
      <div aria-live="polite">
        <p class="urgent">{instruction(calibration)}</p>
        {findings(calibration).map((finding) => (
          <p key={finding}>{finding}</p>
        ))}
      </div>
      <div class="buttons even">
        {calibration.step === 'throw' && virtual && <Action does={() => throwDice()}>{say('table.throw')}</Action>}
        {calibration.step === 'confirm' && (
          <>
            <Action look="primary" does={{ kind: 'confirm', right: true }}>
              {say('yes')}
            </Action>
            <Action does={{ kind: 'confirm', right: false }}>{say('no')}</Action>
          </>
        )}
        {isUnderWay(calibration) && calibration.cancellable && (
          <Action does={{ kind: 'cancel-calibration' }}>{say('cancel')}</Action>
        )}
        {!calibrating && <Action does={() => setWatched(false)}>{say('close')}</Action>}
      </div>
      {calibrating && <Camera path="calibration/view" everyMs={VIEW_EVERY_MS} />}
    </section>
  );
}
