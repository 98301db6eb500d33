import { useRef } from 'preact/hooks';

interface Landing {
  /** For the control, or whatever holds it. */
  readonly handlers: Readonly<Record<'onPointerDown' | 'onPointerCancel', (event: Event) => void>>;
  /** When the finger behind a click landed. A key or a screen reader clicks with none, and so sees what is there now. */
  landedAt(click: Event): number;
}

/** A tap is meant for what was on the screen when the finger landed, and not when it lifted. */
export function useLanding(): Landing {
  const landed = useRef<number | null>(null);
  function note({ type, timeStamp }: Event): void {
    landed.current = type === 'pointerdown' ? timeStamp : null;
  }
  function landedAt(click: Event): number {
    const at = landed.current ?? click.timeStamp;
    landed.current = null;
    return at;
  }
  return { handlers: { onPointerDown: note, onPointerCancel: note }, landedAt };
}
