// Looking after the table without a terminal.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Hello, PartHealth } from '../../api.ts';
import { StartCalibration } from '../calibration/screen.tsx';
import { client } from '../client/client.ts';
import type { Answer } from '../client/requests.ts';
import { FailureText, FaultText } from '../notices.tsx';
import { CameraOffers } from '../webcam/offers.tsx';
import { isPhrase } from '../words/catalogue.ts';
import { inPageLanguage, language, say } from '../words/words.ts';
import { Action } from './action.tsx';
import { download, useDownload } from './download.tsx';
import { Question } from './question.tsx';

function Part({ health }: { health: PartHealth }): VNode {
  const name = `part.${health.part}`;
  const note = health.noteTexts ? inPageLanguage(health.noteTexts) : language.value === 'en' && health.note;
  return (
    <li>
      <b>{isPhrase(name) ? say(name) : health.part}</b>
      <span class={health.ok ? 'done' : 'reason'}>{say(health.ok ? 'health.ok' : 'health.fault')}</span>
      <p class={health.ok ? 'quiet' : ''}>{health.ok ? note : <FaultText fault={health} />}</p>
    </li>
  );
}

function Health(): VNode {
  const [found, setFound] = useState<Answer<{ parts: readonly PartHealth[] }> | 'busy' | null>(null);
  const busy = found === 'busy';
  async function check(): Promise<void> {
    setFound('busy');
    setFound(await client.ask('health'));
  }
  return (
    <div class="task">
      <button type="button" disabled={busy} onClick={check}>
        {say(busy ? 'health.checking' : 'health.check')}
      </button>
      <div aria-live="polite">
        {!busy && found?.ok === false && <FailureText failure={found} />}
        {!busy && found?.ok && (
          <ul class="parts">
            {found.body.parts.map((health) => (
              <Part key={health.part} health={health} />
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}

/** A backup that fails halfway looks like a lost connection, so the table is asked which it was. */
async function downloadBackup(): Promise<Answer<string>> {
  const answer = await download('backup');
  if (answer.ok || answer.code !== 'offline') return answer;
  const outcome = await client.ask('backup/outcome');
  return outcome.ok ? answer : outcome;
}

function Backup(): VNode {
  const { busy, start, progress } = useDownload(downloadBackup);
  return (
    <div class="task">
      <button type="button" disabled={busy} onClick={start}>
        {say('backup')}
      </button>
      <p class="quiet">{say('backup.what')}</p>
      {progress}
    </div>
  );
}

function Shutdown(): VNode {
  const [asking, setAsking] = useState(false);
  async function shutDown(): Promise<void> {
    setAsking(false);
    if (!(await client.post('shutdown'))) return;
    client.shuttingDown.value = true;
    scrollTo(0, 0);
  }
  return (
    <div class="task">
      <Action does={() => setAsking(!asking)} expanded={asking}>
        {say('shutdown')}
      </Action>
      {asking && (
        <Question
          asks={say('shutdown.ask')}
          onCancel={() => setAsking(false)}
          answers={
            <Action look="danger" does={shutDown}>
              {say('shutdown.yes')}
            </Action>
          }
        />
      )}
    </div>
  );
}

export function Care({ setup }: { setup: Hello }): VNode {
  const { offers } = setup;
  return (
    <section class="card">
      <h2>{say('care')}</h2>
      {offers.health && <Health />}
      <div class="task">
        <StartCalibration>{say('calibration.start')}</StartCalibration>
        {setup.lender !== 'phone' && <p class="quiet">{say('calibration.why')}</p>}
      </div>
      <CameraOffers setup={setup} />
      {offers.backup && <Backup />}
      {offers.shutdown && <Shutdown />}
    </section>
  );
}
