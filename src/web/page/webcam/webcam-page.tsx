// The Table tab for real dice under the browser's camera, and the virtual table's way to it.
import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import { type CalibrationStep, isUnderWay } from '../../../ports/tray.ts';
import type { StripLayout } from '../../../present/layout.ts';
import { outageWords } from '../../../words/webcam.ts';
import { TableFrame } from '../table/table-frame.tsx';
import { inPageLanguage, say } from '../words/words.ts';
import { outage } from './device.ts';
import { switching, switchToWebcam } from './follow.ts';
import { AnotherCamera, Picture } from './picture.tsx';
import { status } from './sender.ts';
import { Button, Setup } from './setup.tsx';
import './webcam.css';

export function WebcamOffer(): VNode {
  const [busy, why] = [switching.value, outage.value];
  return (
    <div class="webcam-offer">
      <span>{say(busy ? 'webcam.offer.starting' : 'webcam.offer.why')}</span>
      <button type="button" disabled={busy} onClick={switchToWebcam}>
        {say('webcam.offer')}
      </button>
      {why && (
        <p class="trouble" role="alert">
          {outageWords(why).map(inPageLanguage).join(' ')}
        </p>
      )}
      <AnotherCamera open={switchToWebcam} />
    </div>
  );
}

function CameraCard({ ending }: { ending: CalibrationStep | null }): VNode {
  return (
    <section class="card webcam-card">
      {ending?.step === 'failed' && <p class="trouble">{inPageLanguage(ending.texts)}</p>}
      {ending?.step === 'done' && (
        <details>
          <summary>{say('webcam.calibrated')}</summary>
          {ending.adviceTexts.map(inPageLanguage).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </details>
      )}
      <div class="webcam-offer">
        <span>{say('webcam.moved')}</span>
        <Button action="aim">{say('webcam.again')}</Button>
      </div>
    </section>
  );
}

export function WebcamPage({ state, layout }: { state: TableState; layout: StripLayout }): VNode {
  const seen = status.value;
  const { calibration } = state;
  if (seen?.aim) return <Setup request={null} />;
  if (seen && isUnderWay(calibration)) return <Setup request={calibration} />;
  const hand = <p class="quiet">{say('webcam.throw-now')}</p>;
  return (
    <TableFrame {...{ state, layout, hand }} beside={<CameraCard ending={calibration} />}>
      <Picture />
    </TableFrame>
  );
}
