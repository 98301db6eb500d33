import type { VNode } from 'preact';
import { FEWEST_TO_TRUST, fairness } from '../../../odds/fairness.ts';
import { DieFace, VALUES } from '../dice.tsx';
import { decimal, percent, say } from '../words/words.ts';

/** How often each value was thrown, and what a chi-squared test makes of it. */
export function Faces({ faces }: { faces: readonly number[] }): VNode {
  const { dice, chiSquared, p, verdict } = fairness(faces);
  const most = Math.max(1, ...faces);
  return (
    <section class="card">
      <h2>{say('faces.title')}</h2>
      <ul class="faces" style={{ '--expected': dice / 6 / most }}>
        {VALUES.map((face) => (
          <li key={face} style={{ '--share': faces[face - 1]! / most }}>
            <span class="unseen">{say('faces.count', { face, n: faces[face - 1]! })}</span>
            <span class="bar" />
            <DieFace value={face} />
            <b aria-hidden="true">{faces[face - 1]}</b>
          </li>
        ))}
      </ul>
      <p>{say(`faces.${verdict}`, { dice, needed: FEWEST_TO_TRUST })}</p>
      <p class="quiet">
        {say('faces.expected')}{' '}
        {p !== null && say('faces.test', { chi: decimal(chiSquared), p: percent(Math.max(p, 1e-9)) })}
      </p>
    </section>
  );
}
