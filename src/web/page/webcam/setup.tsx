// From aiming the camera to a confirmed roll, beside the live picture.
import type { ComponentChildren, VNode } from 'preact';
import type { CalibrationRequest } from '../../../ports/tray.ts';
import type { WebcamStatus } from '../../../ports/webcam.ts';
import type { CalibrationAction } from '../../webcam.ts';
import { inPageLanguage, say } from '../words/words.ts';
import { cameras, chosenCamera, openCamera } from './device.ts';
import { act } from './follow.ts';
import { Picture } from './picture.tsx';
import { status } from './sender.ts';

const STAGES = ['aim', 'empty-tray', 'throw', 'confirm'] as const;

export function Button(props: { action: CalibrationAction; primary?: boolean; children: ComponentChildren }): VNode {
  return (
    <button type="button" class={props.primary ? 'primary' : ''} onClick={() => act(props.action)}>
      {props.children}
    </button>
  );
}

function CameraChoice(): VNode | null {
  const [all, chosen] = [cameras.value, chosenCamera.value];
  if (all.length < 2) return null;
  return (
    <select
      aria-label={say('webcam.which')}
      value={chosen ?? ''}
      onChange={(event) => openCamera(event.currentTarget.value)}
    >
      {all.map(({ deviceId, label }) => (
        <option key={deviceId} value={deviceId}>
          {label}
        </option>
      ))}
    </select>
  );
}

function Aiming({ aim, findings }: WebcamStatus): VNode {
  return (
    <>
      <p>{say(`webcam.aim.${findings?.from ?? 'above'}`)}</p>
      <CameraChoice />
      <p class={aim === 'good' ? 'ask good' : 'ask'}>{say(`webcam.aim.${aim ?? 'no-dice'}`)}</p>
    </>
  );
}

function Calibrating({ request, findings }: { request: CalibrationRequest } & WebcamStatus): VNode {
  if (request.step === 'confirm') {
    return <p class="ask">{say('webcam.confirm', { high: request.dice[0], low: request.dice[1] })}</p>;
  }
  if (request.step === 'empty-tray') {
    return (
      <>
        {request.lastFailure && <p class="trouble">{inPageLanguage(request.lastFailure)}</p>}
        <p class="ask">{say('webcam.empty-tray')}</p>
      </>
    );
  }
  const unread = findings?.dice.some(({ value }) => value === null);
  return (
    <>
      <p class="ask">{say('webcam.throw', { next: request.done + 1, needed: request.needed })}</p>
      <p>{say(unread ? 'webcam.aim.unclear' : 'webcam.throw.how')}</p>
    </>
  );
}

/** With no `request`, the camera is being aimed. */
export function Setup({ request }: { request: CalibrationRequest | null }): VNode {
  const seen = status.value!;
  const stage = request?.step ?? 'aim';
  return (
    <div class="webcam-setup">
      <Picture />
      <section class="card">
        <h2>{say('webcam.steps')}</h2>
        <ol>
          {STAGES.map((name) => (
            <li key={name} aria-current={name === stage ? 'step' : undefined}>
              {say(`webcam.stage.${name}`)}
            </li>
          ))}
        </ol>
        <div class="stage" aria-live="polite">
          {request ? <Calibrating request={request} {...seen} /> : <Aiming {...seen} />}
        </div>
        <div class="buttons">
          {stage === 'aim' && (
            <Button action="start" primary={seen.aim === 'good'}>
              {say('calibration.start')}
            </Button>
          )}
          {stage === 'confirm' && (
            <>
              <Button action="yes" primary>
                {say('yes')}
              </Button>
              <Button action="no">{say('no')}</Button>
            </>
          )}
          {request && <Button action="aim">{say('webcam.aim-again')}</Button>}
          {seen.calibrated && <Button action="cancel">{say('cancel')}</Button>}
        </div>
        <p class="quiet">{say('webcam.private')}</p>
      </section>
    </div>
  );
}
