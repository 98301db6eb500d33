// The one screen of a calibration, for every camera: its steps beside the picture, and then how it came out.
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Command, TableState } from '../../../api/table.ts';
import type { Translated } from '../../../language.ts';
import { type CalibrationRequest, isUnderWay } from '../../../ports/tray.ts';
import { Camera } from '../camera.tsx';
import { client } from '../client/client.ts';
import { Action } from '../host/action.tsx';
import { throwDice } from '../virtual/throwing-hand.tsx';
import { CameraChoice, Picture } from '../webcam/picture.tsx';
import { inPageLanguage, say } from '../words/words.ts';
import './calibration.css';

const STEPS = ['aim', 'empty-tray', 'throw', 'confirm'] as const;
const VIEW_EVERY_MS = 200;
const GOOD_NEWS_MS = 10_000;

/** This page saw the last calibration under way, and has not closed its ending. */
const watched = signal(false);

/** The advice on aiming changes all the time, so these commands do not depend on the state that was seen. */
function Send(props: { command: Command; primary?: boolean; children: ComponentChildren }): VNode {
  return (
    <button
      type="button"
      class={props.primary ? 'primary' : ''}
      onClick={() => client.set(props.command, () => scrollTo(0, 0))}
    >
      {props.children}
    </button>
  );
}

export function StartCalibration({ children }: { children: ComponentChildren }): VNode {
  return <Send command={{ kind: 'calibrate', aim: true }}>{children}</Send>;
}

function instruction(request: CalibrationRequest): string {
  if (request.step === 'aim') return inPageLanguage(request.texts);
  if (request.step === 'throw') return say('calibration.throw', { next: request.done + 1, needed: request.needed });
  if (request.step === 'confirm') return say('calibration.ask', { high: request.dice[0], low: request.dice[1] });
  return say('calibration.empty-tray');
}

/** A phone's picture stays on that phone. */
function View(): VNode | null {
  const { lends, lender } = client.hello.value!;
  if (lends) return <Picture />;
  return lender === 'phone' ? null : <Camera path="calibration/view" everyMs={VIEW_EVERY_MS} />;
}

function Steps({ request }: { request: CalibrationRequest }): VNode {
  const { step, why, cancellable } = request;
  const { lender, lends, seenFrom, virtual } = client.hello.value!;
  const wellAimed = step === 'aim' && request.aim === 'good';
  return (
    <div class="calibration">
      <section class="card">
        <h2>{say('calibration')}</h2>
        <ol>
          {STEPS.map((name) => (
            <li key={name} aria-current={name === step ? 'step' : undefined}>
              {say(`calibration.step.${name}`)}
            </li>
          ))}
        </ol>
        <div aria-live="polite">
          {why && <p class="trouble">{inPageLanguage(why)}</p>}
          <p class={wellAimed ? 'urgent good' : 'urgent'}>{instruction(request)}</p>
          {step === 'aim' && (
            <p>{say(`calibration.aim.${lender === 'phone' && seenFrom === 'above' ? lender : seenFrom}`)}</p>
          )}
          {step === 'throw' && <p>{say('calibration.throw.how')}</p>}
        </div>
        {step === 'aim' && lends && lender === 'browser' && <CameraChoice />}
        <div class="buttons even">
          {step === 'throw' && virtual && <Action does={() => throwDice()}>{say('table.throw')}</Action>}
          {step === 'confirm' && (
            <>
              <Action look="primary" does={{ kind: 'confirm', right: true }}>
                {say('yes')}
              </Action>
              <Action does={{ kind: 'confirm', right: false }}>{say('no')}</Action>
            </>
          )}
          {step === 'aim' ? (
            <Send command={{ kind: 'calibrate' }} primary={wellAimed}>
              {say('calibration.go-on')}
            </Send>
          ) : (
            <StartCalibration>{say('calibration.aim-again')}</StartCalibration>
          )}
          {cancellable && <Send command={{ kind: 'cancel-calibration' }}>{say('cancel')}</Send>}
        </div>
      </section>
      <View />
    </div>
  );
}

/** What the host should read. */
function warningsOf(ending: TableState['calibration']): readonly Translated[] {
  return ending?.step === 'done' ? ending.warningTexts : ending?.step === 'failed' ? [ending.texts] : [];
}

function close(): void {
  watched.value = false;
}

/** Null unless a calibration is under way, or has just ended. Good news goes by itself, as a phone must not be touched. */
export function Calibration({ state: { calibration } }: { state: TableState }): VNode | null {
  const [underWay, lines] = [isUnderWay(calibration), warningsOf(calibration)];
  useEffect(() => {
    if (underWay) watched.value = true;
    const timer = underWay || lines.length > 0 ? undefined : setTimeout(close, GOOD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [underWay, lines.length]);
  if (isUnderWay(calibration)) return <Steps request={calibration} />;
  if (!calibration || !watched.value) return null;
  return (
    <section class="card calibrated" role="status">
      <div>
        <p>{say(`calibration.${calibration.step}`)}</p>
        {lines.map(inPageLanguage).map((line) => (
          <p key={line} class="urgent">
            {line}
          </p>
        ))}
      </div>
      <button type="button" onClick={close}>
        {say('close')}
      </button>
    </section>
  );
}
