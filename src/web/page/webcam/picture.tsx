import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Overlay } from '../camera.tsx';
import { say } from '../words/words.ts';
import { openCamera, outage, stream } from './device.ts';
import { forgetCamera } from './follow.ts';
import { status, taken } from './sender.ts';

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
  const [opened, why, elsewhere] = [stream.value, outage.value, taken.value];
  if (opened && !elsewhere) return null;
  return (
    <div class="no-picture">
      {why ? (
        <button type="button" class="primary" onClick={() => openCamera()}>
          {say('webcam.retry')}
        </button>
      ) : (
        <p>{say(opened ? 'webcam.taken' : 'webcam.allow')}</p>
      )}
      <AnotherCamera open={openCamera} />
    </div>
  );
}

/** The live picture, with what the reader makes of it. */
export function Picture(): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const opened = stream.value;
  const findings = status.value?.findings;
  useLayoutEffect(() => {
    video.current!.srcObject = opened;
  }, [opened]);
  return (
    <div class="camera webcam">
      <div class="frame">
        <video ref={video} autoplay muted playsInline aria-label={say('webcam.picture')} />
        {opened && findings && <Overlay view={findings} />}
        <InPlaceOfPicture />
      </div>
    </div>
  );
}
