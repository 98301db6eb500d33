// The standings of any evening, any range of dates, or all time.
import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import type { StandingsAnswer } from '../../standings-api.ts';
import { client } from '../client/client.ts';
import type { Answer } from '../client/requests.ts';
import { Pending } from '../history/outcome.tsx';
import { gamesAddress } from '../history/place.ts';
import { say } from '../words/words.ts';
import { Rename, Settle, TakeBack } from './host-actions.tsx';
import { dateShown, Plot } from './plot.tsx';
import { Figures, Results, WorstChoice } from './table.tsx';

function choose(period: string): void {
  location.replace(gamesAddress(period));
}

function DateField({ end, period }: { end: 'from' | 'to'; period: string }): VNode {
  const query = new URLSearchParams(period);
  function change(date: string): void {
    // A year that is being typed goes by way of 0002 and 0020.
    if (!/^[1-9]\d{3}-/.test(date)) return;
    query.set(end, date);
    choose(`${query}`);
  }
  return (
    <label>
      {say(`period.${end}`)}
      <input type="date" defaultValue={query.get(end) ?? ''} onChange={(event) => change(event.currentTarget.value)} />
    </label>
  );
}

function PeriodChoice({ period, evenings }: { period: string; evenings: StandingsAnswer['evenings'] }): VNode {
  const id = useId();
  const dates = evenings
    .map(({ date }) => date)
    .filter(Boolean)
    .sort();
  const allDates = `from=${dates[0]}&to=${dates.at(-1)}`;
  const byDates = /\b(from|to)=/.test(period);
  return (
    <div class="period">
      <label for={id} class="unseen">
        {say('period')}
      </label>
      <select id={id} value={byDates ? allDates : period} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">{say('period.all')}</option>
        {dates.length > 0 && <option value={allDates}>{say('period.dates')}</option>}
        {evenings.toReversed().map(({ evening, date, games }) => (
          <option key={evening} value={`evening=${evening}`}>
            {`${dateShown(date)} · ${say('standings.games', { n: games })}`}
          </option>
        ))}
      </select>
      {byDates && (['from', 'to'] as const).map((end) => <DateField key={end} {...{ end, period }} />)}
    </div>
  );
}

export function Season({ period, answer }: { period: string; answer: Answer<StandingsAnswer> | null }): VNode | null {
  const standings = answer?.ok ? answer.body : null;
  // The choice stays on the screen while another period is being fetched.
  const evenings = useRef<StandingsAnswer['evenings']>([]);
  if (standings) evenings.current = standings.evenings;
  if (standings?.evenings.length === 0) return null;
  const query = new URLSearchParams(period);
  const backwards = (query.get('from') ?? '') > (query.get('to') ?? '9');
  return (
    <>
      <section class="card standings">
        <h2>
          {say('standings')} {standings && <small>{say('standings.games', { n: standings.games })}</small>}
        </h2>
        <PeriodChoice period={period} evenings={evenings.current} />
        {backwards && <p class="trouble">{say('period.backwards')}</p>}
        {!answer?.ok && !backwards && <Pending failure={answer} />}
        {standings?.damaged && <p class="trouble">{say('standings.damaged')}</p>}
        {standings?.steps.length === 0 && <p class="quiet">{say('standings.none')}</p>}
        {standings && standings.steps.length > 0 && (
          <>
            <Results standings={standings} />
            <p class="links">
              <a href={`api/standings.csv?${period}`} download>
                {say('standings.export')}
              </a>
            </p>
          </>
        )}
        {standings && client.token.value && (
          <>
            <Settle {...{ period, standings }} />
            <Rename {...{ period, standings }} />
            <TakeBack {...{ period, standings }} />
          </>
        )}
      </section>
      {standings && <Plot standings={standings} />}
      {standings && standings.games > 0 && (
        <section class="card standings luck">
          <h2>{say('luck.title')}</h2>
          <Figures
            rows={[...standings.players, ...standings.seats]}
            columns={['wins', 'byChance', 'choices', 'cost']}
          />
          <WorstChoice {...standings} />
          <p class="quiet">{say('luck.explained')}</p>
        </section>
      )}
    </>
  );
}
