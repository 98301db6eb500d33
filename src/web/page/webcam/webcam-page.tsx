// The Table tab for real dice under a camera that a browser lends, and all that a phone shows while it is the camera.
import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import type { StripLayout } from '../../../present/layout.ts';
import type { Hello } from '../../api.ts';
import { Calibration, StartCalibration } from '../calibration/screen.tsx';
import { ScorePage } from '../score/score-page.tsx';
import { useWakeLock } from '../score/wake-lock.ts';
import { TableFrame } from '../table/table-frame.tsx';
import { say } from '../words/words.ts';
import { CameraOffers, PhoneCameraCard, usePhoneCamera } from './offers.tsx';
import { Picture } from './picture.tsx';

function CalibrateAgain(): VNode {
  return (
    <div class="webcam-offer">
      <span>{say('webcam.moved')}</span>
      <StartCalibration>{say('webcam.again')}</StartCalibration>
    </div>
  );
}

export function WebcamPage({ state, setup, layout }: { state: TableState; setup: Hello; layout: StripLayout }): VNode {
  const phone = usePhoneCamera(setup);
  const calibration = <Calibration state={state} />;
  const cameras = (
    <>
      {phone && <PhoneCameraCard status={phone} />}
      <CameraOffers setup={setup} />
    </>
  );
  // With no picture a calibration gets nowhere, and the game goes on by hand.
  const blind = state.faults.some(({ part }) => part === 'camera');
  if (phone?.invitation || (state.calibrating && !blind)) {
    return (
      <div class="camera-page">
        {!phone?.invitation && calibration}
        {cameras}
      </div>
    );
  }
  const hand = <p class="quiet">{say('webcam.throw-now')}</p>;
  const absent = phone?.admitted === false;
  const beside = !absent && (
    <>
      <CalibrateAgain />
      {cameras}
    </>
  );
  return (
    <TableFrame {...{ state, layout, hand, beside }} offer={absent ? cameras : !state.calibrating && calibration}>
      {setup.lends ? <Picture /> : <p class="no-picture quiet">{say('phone.private')}</p>}
    </TableFrame>
  );
}

export function PhonePage({ state }: { state: TableState }): VNode {
  useWakeLock();
  return (
    <div class="camera-page">
      <Calibration state={state} />
      {!state.calibrating && (
        <>
          <ScorePage state={state} invitation={null} />
          <Picture />
          <CalibrateAgain />
        </>
      )}
      <p class="quiet">{say('webcam.private')}</p>
    </div>
  );
}
