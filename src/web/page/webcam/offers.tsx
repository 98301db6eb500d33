// The host's choice of a camera: this browser's or a phone's, and the code that the phone scans.
import type { VNode } from 'preact';
import { outageWords } from '../../../words/webcam.ts';
import type { Hello, PhoneCameraStatus } from '../../api.ts';
import { client } from '../client/client.ts';
import { useAnswer } from '../client/use-answer.ts';
import { inPageLanguage, say } from '../words/words.ts';
import { outage } from './device.ts';
import { borrowCamera, switching } from './follow.ts';
import { AnotherCamera } from './picture.tsx';

/** The cameras that could take the place of the one in use. */
export function CameraOffers({ setup }: { setup: Hello }): VNode | null {
  const others = setup.cameraOffers.filter((lender) => lender !== setup.lender);
  const why = !setup.lends && outage.value;
  if (others.length === 0) return null;
  return (
    <div class="webcam-offer">
      {(setup.virtual || switching.value) && (
        <span>{say(switching.value ? 'webcam.offer.starting' : 'webcam.offer.why')}</span>
      )}
      {others.map((lender) => (
        <button key={lender} type="button" disabled={switching.value} onClick={() => borrowCamera(lender)}>
          {say(`webcam.offer.${lender}`)}
        </button>
      ))}
      {why && (
        <p class="trouble" role="alert">
          {outageWords(why, 'browser').map(inPageLanguage).join(' ')}
        </p>
      )}
      {why && <AnotherCamera open={() => borrowCamera('browser')} />}
    </div>
  );
}

/** Null unless a phone is to be the camera. */
export function usePhoneCamera({ lender }: Hello): PhoneCameraStatus | null {
  const answer = useAnswer<PhoneCameraStatus>(
    lender === 'phone' && client.token.value ? 'camera/phone' : null,
    client.phonesVersion.value,
  );
  return answer?.ok ? answer.body : null;
}

async function revoke(): Promise<void> {
  const answer = await client.ask('camera/phone', { method: 'DELETE' });
  if (!answer.ok) client.notice.value = answer;
}

export function PhoneCameraCard({ status: { admitted, invitation } }: { status: PhoneCameraStatus }): VNode {
  return (
    <section class="card phone-camera">
      {invitation && <img src={invitation.picture} alt={say('phone.code')} />}
      <div>
        <h2>{say(admitted ? 'phone.admitted' : 'webcam.offer.phone')}</h2>
        {invitation && (
          <>
            {!invitation.reachable && <p class="trouble">{say('phone.no-network')}</p>}
            <ol>
              <li>{say('phone.scan')}</li>
              <li>{say('phone.warning')}</li>
              <li>{say('phone.prop')}</li>
            </ol>
            <p class="quiet">
              {say('phone.once')} <code>{invitation.url}</code>
            </p>
          </>
        )}
        <div class="buttons">
          {!invitation && (
            <button type="button" onClick={() => borrowCamera('phone')}>
              {say(admitted ? 'phone.another' : 'phone.new-code')}
            </button>
          )}
          <button type="button" onClick={revoke}>
            {say(admitted ? 'phone.revoke' : 'cancel')}
          </button>
        </div>
      </div>
    </section>
  );
}
