import type { VNode } from 'preact';
import { FEWEST_TO_TRUST } from '../../../odds/fairness.ts';
import type { Statistics } from '../../statistics.ts';
import { DieFace, VALUES } from '../dice.tsx';
import { decimal, percent, say } from '../words/words.ts';

/** Explains why fewer dice were tested than the list of games has throws for. */
function Sum({ statistics: { throws, leftOut, fairness } }: { statistics: Statistics }): VNode {
  const rows = [
    { phrase: 'faces.sum.throws', n: throws, dice: `${2 * throws}` },
    { phrase: 'faces.sum.typed', n: leftOut.typed, dice: `−${2 * leftOut.typed}` },
    { phrase: 'faces.sum.kept', n: leftOut.kept, dice: `−${leftOut.kept}` },
  ] as const;
  return (
    <>
      <table class="sum">
        <thead>
          <tr>
            <th scope="col">{say('faces.sum')}</th>
            <th scope="col">{say('faces.sum.dice')}</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .filter(({ n }) => n > 0)
            .map(({ phrase, n, dice }) => (
              <tr key={phrase}>
                <th scope="row">{say(phrase, { n })}</th>
                <td>{dice}</td>
              </tr>
            ))}
          <tr>
            <th scope="row">{say('faces.sum.total')}</th>
            <td>{fairness.dice}</td>
          </tr>
        </tbody>
      </table>
      {leftOut.undone > 0 && <p class="quiet">{say('faces.undone', { n: leftOut.undone })}</p>}
    </>
  );
}

/** How often each value was thrown, and what a chi-squared test makes of it. */
export function Faces({ statistics }: { statistics: Statistics }): VNode {
  const { faces } = statistics;
  const { dice, chiSquared, p, verdict } = statistics.fairness;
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
      <Sum statistics={statistics} />
    </section>
  );
}
