import type { ComponentChildren, VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import type { TraySize } from '../../../ports/virtual.ts';
import type { StripLayout } from '../../../present/layout.ts';
import { Camera } from '../camera.tsx';
import { client } from '../client/client.ts';
import { TableFrame } from '../table/table-frame.tsx';
import { ThrowingHand, throwOnClick } from './throwing-hand.tsx';
import { TumblingDice } from './tumbling-dice.tsx';

const VIEW_EVERY_MS = { rolling: 80, still: 1000 };

interface Props {
  readonly state: TableState;
  readonly size: TraySize;
  readonly layout: StripLayout;
  /** One line above the score. */
  readonly offer?: ComponentChildren;
}

/** The Table tab with virtual dice. */
export function VirtualPage({ state, size, layout, offer }: Props): VNode {
  const rolling = client.rolling.value;
  const everyMs = rolling ? VIEW_EVERY_MS.rolling : VIEW_EVERY_MS.still;
  return (
    <TableFrame
      {...{ state, size, layout, offer, rolling }}
      hand={<ThrowingHand state={state} />}
      dice={<TumblingDice size={size} />}
      onTableClick={(event) => throwOnClick(event)}
      beside={
        <div class="spare-room">
          <Camera path="virtual/view" moving={rolling} everyMs={everyMs} />
        </div>
      }
    />
  );
}
