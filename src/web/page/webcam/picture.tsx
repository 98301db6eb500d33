import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Overlay } from '../camera.tsx';
import { client } from '../client/client.ts';
import { say } from '../words/words.ts';
import { cameras, chosenCamera, openCamera, outage, stream } from './device.ts';
import { forgetCamera } from './follow.ts';
import { findings, refused } from './sender.ts';
import './webcam.css';

export function CameraChoice(): VNode | null {
  if (cameras.value.length < 2) return null;
  return (
    <select
      aria-label={say('webcam.which')}
      value={chosenCamera.value ?? ''}
      onChange={(event) => openCamera('browser', event.currentTarget.value)}
    >
      {cameras.value.map(({ deviceId, label }) => (
        <option key={deviceId} value={deviceId}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Offered when the usual camera is gone. */
export function AnotherCamera({ open }: { open: () => void }): VNode | null {
  if (outage.value !== 'unplugged') return null;
  const choose = (): void => {
    forgetCamera();
    open();
  };
  return (
    <button type="button" onClick={choose}>
      {say('webcam.another')}
    </button>
  );
}

/** The table says what is wrong at the top of every screen, so this only offers the way on. */
function InPlaceOfPicture(): VNode | null {
  const lender = client.hello.value!.lender!;
  if (stream.value && !outage.value && refused.value !== 'camera-taken') return null;
  const open = (): Promise<void> => openCamera(lender);
  return (
    <div class="no-picture">
      {outage.value ? (
        <button type="button" class="primary" onClick={open}>
          {say('webcam.retry')}
        </button>
      ) : (
        <p>{say(stream.value ? 'webcam.taken' : 'webcam.allow')}</p>
      )}
      {lender === 'browser' && <AnotherCamera open={open} />}
    </div>
  );
}

/** The live picture, with what the reader makes of it. */
export function Picture(): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const [opened, view] = [stream.value, findings.value];
  useLayoutEffect(() => {
    video.current!.srcObject = opened;
  }, [opened]);
  return (
    <div class="camera webcam">
      <div class="frame">
        <video ref={video} autoplay muted playsInline aria-label={say('webcam.picture')} />
        {opened && view && <Overlay view={view} />}
        <InPlaceOfPicture />
      </div>
    </div>
  );
}
