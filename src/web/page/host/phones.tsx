import type { VNode } from 'preact';
import type { PairedPhone } from '../../api.ts';
import { client } from '../client/client.ts';
import { useAnswer } from '../client/use-answer.ts';
import { language, say } from '../words/words.ts';
import { Action } from './action.tsx';

async function unpair({ id, own }: PairedPhone): Promise<void> {
  const answer = await client.ask(`phones/${id}`, { method: 'DELETE' });
  if (answer.ok && own) client.token.value = null;
  client.notice.value = answer.ok ? null : answer;
}

function Phone({ phone }: { phone: PairedPhone }): VNode {
  const device = phone.own ? say('phones.own') : phone.device || say('phones.unknown');
  const date = new Date(phone.pairedAt).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <span>
        <b>{device}</b>
        <small>{say('phones.since', { date })}</small>
      </span>
      <Action
        does={() => unpair(phone)}
        label={say(phone.own ? 'phones.unpair-own' : 'phones.unpair-other', { device, date })}
      >
        {say('phones.unpair')}
      </Action>
    </li>
  );
}

export function Phones(): VNode | null {
  const answer = useAnswer<{ phones: readonly PairedPhone[] }>('phones', client.phonesVersion.value);
  if (!answer?.ok || answer.body.phones.length === 0) return null;
  return (
    <section class="card">
      <h2>{say('phones')}</h2>
      <ul class="phones">
        {answer.body.phones.map((phone) => (
          <Phone key={phone.id} phone={phone} />
        ))}
      </ul>
    </section>
  );
}
