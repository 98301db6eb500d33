import type { ComponentChildren, VNode } from 'preact';
import type { PlayerId } from '../../../api/table.ts';
import { MAX_NAME_LENGTH } from '../../../rules/names.ts';
import type { Seat } from '../../../rules/types.ts';
import { SeatBadge } from '../score/seat-badge.tsx';
import { say } from '../words/words.ts';
import { Field } from './field.tsx';

interface Props {
  readonly player: PlayerId;
  readonly seat: Seat;
  readonly name: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Key it by `player`, so that a name which is being typed follows its person to another seat. */
export function SeatRow({ player, seat, name, children, ...attributes }: Props): VNode {
  return (
    <li {...attributes}>
      <SeatBadge seat={seat} />
      <Field
        value={name}
        aria-label={say('host.name', { seat })}
        placeholder={say('seat', { seat })}
        maxLength={MAX_NAME_LENGTH}
        command={(typed) => ({ kind: 'rename', player, name: typed })}
      />
      {children}
    </li>
  );
}
