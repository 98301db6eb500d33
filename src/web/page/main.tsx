import { effect, signal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { TableState } from '../../api/table.ts';
import { LANGUAGES } from '../../language.ts';
import type { Hello } from '../api.ts';
import { client } from './client/client.ts';
import { remembered } from './client/remembered.ts';
import { HistoryTab } from './history/history-tab.tsx';
import { HostPage } from './host/host-page.tsx';
import { Notices } from './notices.tsx';
import { RulesCard } from './rules/rules-card.tsx';
import { ScorePage } from './score/score-page.tsx';
import { speakCalls } from './score/speech.ts';
import { followStandings } from './standings/follow.ts';
import { soundBuzzer } from './table/buzzer.ts';
import { VirtualPage } from './virtual/virtual-page.tsx';
import { askToBeCamera, dismissed, followWebcam } from './webcam/follow.ts';
import { CameraOffers } from './webcam/offers.tsx';
import { PhonePage, WebcamPage } from './webcam/webcam-page.tsx';
import { LANGUAGE_NAMES } from './words/catalogue.ts';
import { chooseLanguage, language, say } from './words/words.ts';
import './styles/base.css';
import './styles/score.css';
import './styles/host.css';
import './styles/seats.css';
import './styles/throws.css';
import './styles/camera.css';
import './styles/records.css';
import './styles/standings.css';
import './styles/table.css';

const TABS = ['table', 'score', 'host', 'rules', 'history'] as const;
type Tab = (typeof TABS)[number];

const address = signal(location.hash);
const wishedLanguage = remembered('language');

function isThePhoneCamera(setup: Hello | null): boolean {
  return setup?.lender === 'phone' && setup.lends;
}

function Section({ tab, item, state, setup }: { tab: Tab; item: string; state: TableState; setup: Hello }): VNode {
  if (isThePhoneCamera(setup)) return <PhonePage state={state} />;
  if (tab === 'table' && setup.virtual)
    return <VirtualPage state={state} {...setup.virtual} offer={<CameraOffers setup={setup} />} />;
  if (tab === 'table' && setup.webcam) return <WebcamPage state={state} setup={setup} {...setup.webcam} />;
  if (tab === 'host') return <HostPage state={state} setup={setup} />;
  if (tab === 'rules') return <RulesCard state={state} />;
  if (tab === 'history') return <HistoryTab path={item} state={state} />;
  return <ScorePage state={state} invitation={setup.invitation} />;
}

function Page(): VNode {
  const setup = client.hello.value;
  const state = client.state.value;
  const [asked, ...path] = address.value.slice(1).split('/');
  const offered = TABS.filter((name) => name !== 'table' || setup?.virtual || setup?.webcam);
  const tabs: readonly Tab[] = isThePhoneCamera(setup) || dismissed.value ? ['score'] : offered;
  const tab = tabs.find((name) => name === asked) ?? tabs[0]!;
  const title = `Mexico: ${say(`tab.${tab}`)}`;
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <>
      <header>
        <h1>Mexico</h1>
        <nav aria-label={say('tabs')}>
          {tabs.length > 1 &&
            tabs.map((name) => (
              <a key={name} href={`#${name}`} aria-current={name === tab ? 'page' : undefined}>
                {say(`tab.${name}`)}
              </a>
            ))}
        </nav>
        <select
          aria-label={say('language')}
          value={language.value}
          onChange={(event) => {
            wishedLanguage.value = event.currentTarget.value;
          }}
        >
          {LANGUAGES.map((code) => (
            <option key={code} value={code} lang={code}>
              {LANGUAGE_NAMES[code]}
            </option>
          ))}
        </select>
      </header>
      <main>
        {dismissed.value ? <p class="trouble">{say('problem.not-the-camera')}</p> : <Notices />}
        {state && setup && !dismissed.value && <Section {...{ tab, state, setup }} item={path.join('/')} />}
      </main>
    </>
  );
}

addEventListener('hashchange', () => {
  address.value = location.hash;
  // History keeps the reader's place itself.
  if (!location.hash.startsWith('#history')) scrollTo(0, 0);
});
effect(() => {
  language.value = chooseLanguage([wishedLanguage.value, client.state.value?.tonight.language, ...navigator.languages]);
  document.documentElement.lang = language.peek();
});
render(<Page />, document.body);
speakCalls();
soundBuzzer();
followWebcam();
followStandings();
void askToBeCamera().then(() => client.connect());
