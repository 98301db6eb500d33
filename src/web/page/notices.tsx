import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Translated } from '../../language.ts';
import { client } from './client/client.ts';
import type { Failure } from './client/requests.ts';
import { isPhrase } from './words/catalogue.ts';
import { inPageLanguage, language, say } from './words/words.ts';

const NOTICE_MS = 8000;

/** The table's own sentence if it sent translations, and otherwise the page's sentence for that code. */
export function describeFailure(failure: Failure): string {
  if ('texts' in failure && failure.texts) return inPageLanguage(failure.texts);
  const phrase = `problem.${failure.code}`;
  const sentence = say(isPhrase(phrase) ? phrase : 'problem.failed');
  const namesCause = failure.code === 'failed' || failure.code === 'backup-failed';
  return namesCause && language.value === 'en' ? failure.error : sentence;
}

export function FailureText({ failure }: { failure: Failure }): VNode {
  return <p class="trouble">{describeFailure(failure)}</p>;
}

/** What is wrong with a part, and how to mend it. An error that nobody foresaw has no translation. */
export function FaultText({ fault }: { fault: { problem: string; fix: string; texts?: Translated } }): VNode {
  if (fault.texts) return <span>{inPageLanguage(fault.texts)}</span>;
  return (
    <span lang="en">
      {fault.problem} {fault.fix}
    </span>
  );
}

/** What is wrong for as long as it lasts, and what was just refused for a moment. */
export function Notices(): VNode {
  const status = client.link.value;
  const state = client.state.value;
  const failure = client.notice.value;
  const code = client.pairingCode.value;
  const stopping = client.shuttingDown.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      client.notice.value = null;
    }, NOTICE_MS);
    return () => clearTimeout(timer);
  }, [failure]);
  return (
    <>
      <div class="faults" role="status">
        {stopping && <p class="news">{say('shutdown.done')}</p>}
        {status !== 'live' && !stopping && (
          <p class={status === 'connecting' ? 'quiet' : 'trouble'}>{say(`link.${status}`)}</p>
        )}
        {state?.faults.map((fault) => (
          <p class="trouble" key={fault.part}>
            <b>{say(`fault.${fault.part}`)}</b> <FaultText fault={fault} />
          </p>
        ))}
        {code && (
          <p class="news">
            {say('pair.code-shown')} <b>{code}</b>
          </p>
        )}
      </div>
      <div class="notice" role="alert">
        {failure && <FailureText failure={failure} />}
      </div>
    </>
  );
}
