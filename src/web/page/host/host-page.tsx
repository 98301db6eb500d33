import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import type { Hello } from '../../api.ts';
import { Calibration } from '../calibration/screen.tsx';
import { client } from '../client/client.ts';
import { TonightForHost } from '../standings/tonight.tsx';
import { PhoneCameraCard, usePhoneCamera } from '../webcam/offers.tsx';
import { say } from '../words/words.ts';
import { Care } from './care.tsx';
import { GameControls } from './game-controls.tsx';
import { GameSeats } from './game-seats.tsx';
import { HouseRules } from './house-rules.tsx';
import { NextSeats } from './next-seats.tsx';
import { Pairing } from './pairing.tsx';
import { Phones } from './phones.tsx';
import { TableSettings } from './table-settings.tsx';
import { Throws } from './throws.tsx';

/** For a tap that hit nothing: the button that it was meant for may just have gone. */
function explainMiss({ target, timeStamp }: MouseEvent): void {
  if (!(target as Element).closest('button, label, input, select, summary, a')) client.overtaken(timeStamp);
}

export function HostPage({ state, setup }: { state: TableState; setup: Hello }): VNode {
  const phone = usePhoneCamera(setup);
  if (!client.token.value) return <Pairing setup={setup} heard={state.pairing} />;
  const game = state.phase === 'playing' ? state.game : null;
  return (
    // biome-ignore lint/a11y: it only explains a tap that missed
    <div class="columns host" onClick={explainMiss}>
      <div>
        {phone && !phone.admitted && <PhoneCameraCard status={phone} />}
        {phone?.admitted !== false && <Calibration state={state} />}
        <GameControls state={state} />
        {!game && <NextSeats state={state} />}
        {!game && <TonightForHost state={state} />}
        <Throws key={state.gameNumber} state={state} setup={setup} />
        {game && <GameSeats game={game} state={state} />}
      </div>
      <div>
        <HouseRules rules={state.tonight.rules} fixed={game !== null} />
        <TableSettings state={state} />
        <Care setup={setup} />
        {phone?.admitted && <PhoneCameraCard status={phone} />}
        <Phones />
        <p class="quiet">{say('version', { version: setup.version })}</p>
      </div>
    </div>
  );
}
