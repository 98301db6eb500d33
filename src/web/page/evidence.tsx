import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Roll } from '../../rules/types.ts';
import { say } from './words/words.ts';

/** A throw's stored picture, which a tap enlarges. Show it only for a throw that has one; it may have been tidied away since. */
export function Evidence({ game, move, roll }: { game: number; move: number; roll: Roll }): VNode {
  const src = `api/games/${game}/pictures/${move}`;
  const alt = say('evidence', { roll });
  const [gone, setGone] = useState<string | null>(null);
  const [enlarged, setEnlarged] = useState(false);
  if (gone === src) return <span class="evidence none">{say('evidence.none')}</span>;
  return (
    <>
      <button type="button" class="picture" aria-haspopup="dialog" onClick={() => setEnlarged(true)}>
        <img class="evidence" loading="lazy" src={src} alt={alt} onError={() => setGone(src)} />
      </button>
      {enlarged && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: Escape and the button close it too
        <dialog
          class="enlarged"
          aria-label={alt}
          ref={(dialog) => void (dialog?.open || dialog?.showModal())}
          onClick={(event) => event.currentTarget.close()}
          onClose={() => setEnlarged(false)}
        >
          <img src={src} alt="" />
          <p>{alt}</p>
          <button type="button">{say('evidence.close')}</button>
        </dialog>
      )}
    </>
  );
}
