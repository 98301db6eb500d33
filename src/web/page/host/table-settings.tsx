import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import { LANGUAGES } from '../../../language.ts';
import { LANGUAGE_NAMES } from '../words/catalogue.ts';
import { say } from '../words/words.ts';
import { Field } from './field.tsx';
import { Choice, Switch } from './setting.tsx';

/** What can be changed in the middle of a game. */
export function TableSettings({ state: { tonight, unannounced } }: { state: TableState }): VNode {
  return (
    <section class="card">
      <h2>{say('host.table')}</h2>
      <Choice
        label={say('host.unannounced')}
        value={tonight.unannounced}
        options={(['presume', 'ask', 'reroll'] as const).map((way) => [way, say(`host.unannounced.${way}`)])}
        command={(way) => ({ kind: 'unannounced', unannounced: way })}
      />
      {unannounced !== tonight.unannounced && <p class="quiet">{say('host.presuming')}</p>}
      <Choice
        label={say('host.language')}
        value={tonight.language}
        options={[
          ['auto', say('host.language.auto')],
          ...LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]] as const),
        ]}
        command={(language) => ({ kind: 'language', language })}
      />
      <Choice
        label={say('host.sound')}
        value={tonight.sound}
        options={(['all', 'key', 'off'] as const).map((sound) => [sound, say(`host.sound.${sound}`)])}
        command={(sound) => ({ kind: 'sound', sound })}
      />
      <Switch label={say('host.voice')} on={tonight.voice} command={(voice) => ({ kind: 'voice', voice })} />
      <Switch label={say('host.mute')} on={tonight.muted} command={(muted) => ({ kind: 'mute', muted })} />
      <div class="setting">
        <label for="brightness">{say('host.brightness')}</label>
        <Field
          id="brightness"
          type="range"
          min={1}
          max={100}
          value={String(tonight.brightness)}
          command={(typed) => ({ kind: 'brightness', brightness: Number(typed) })}
        />
      </div>
    </section>
  );
}
