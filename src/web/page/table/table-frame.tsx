// The Table tab without its dice: the headline, the deck with its strip, the buttons and the score.
import type { ComponentChildren, VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import type { TraySize } from '../../../ports/virtual.ts';
import type { StripLayout } from '../../../present/layout.ts';
import { useFit } from '../score/fit.ts';
import { Players } from '../score/players.tsx';
import { Switches } from '../score/switches.tsx';
import { CurrentDice, Figures, Headline, LastVerdict } from '../score/turn.tsx';
import { useWakeLock } from '../score/wake-lock.ts';
import { say } from '../words/words.ts';
import { Cabinet, viewBoxOf, windowOf } from './cabinet.tsx';
import { PushButtons } from './push-buttons.tsx';
import { Start } from './start.tsx';
import { Strip, StripLabels } from './strip.tsx';

/** A deck for a picture of real dice, whose tray may have any size. */
const ANY_TRAY: TraySize = { trayWidth: 240, trayDepth: 200, wallHeight: 40, dieSize: 16 };

interface Props {
  readonly state: TableState;
  readonly layout: StripLayout;
  readonly size?: TraySize;
  /** Stands beside the buttons while a game or a calibration runs. */
  readonly hand?: ComponentChildren;
  /** Above the score, and below it. */
  readonly offer?: ComponentChildren;
  readonly beside?: ComponentChildren;
  /** SVG, drawn on the glass in the table's perspective. */
  readonly dice?: VNode;
  readonly rolling?: boolean;
  readonly onTableClick?: (event: MouseEvent) => void;
  /** HTML, such as a video, which fills the deck's opening. */
  readonly children?: ComponentChildren;
}

export function TableFrame({ state, layout, size = ANY_TRAY, rolling = false, ...parts }: Props): VNode {
  useWakeLock();
  return (
    <div class="table-page">
      <div class="play">
        <div class="call" ref={useFit()}>
          <CurrentDice state={state} />
          <Headline state={state} startButton />
        </div>
        <div class={parts.onTableClick ? 'cabinet throwable' : 'cabinet'}>
          <Cabinet size={size} />
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the Throw button and its key do the same */}
          <svg
            class="lit-parts"
            viewBox={viewBoxOf(size)}
            role="img"
            aria-label={say('table.picture')}
            onClick={parts.onTableClick}
          >
            <StripLabels {...{ state, size, layout }} />
            <Strip {...{ size, layout }} />
            {parts.dice}
          </svg>
          {parts.children && (
            <div class="window" style={windowOf(size)}>
              {parts.children}
            </div>
          )}
        </div>
        <div class="panel">
          <div class="hand">
            {state.phase === 'playing' || state.calibrating ? parts.hand : <Start state={state} />}
          </div>
          <PushButtons state={state} rolling={rolling} />
        </div>
      </div>
      <div class="beside" ref={useFit()}>
        {parts.offer}
        <section class="card">
          <Figures state={state} />
          <Players state={state} />
          <LastVerdict state={state} />
          <Switches state={state} />
        </section>
        {parts.beside}
      </div>
    </div>
  );
}
