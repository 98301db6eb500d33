// What a mend would change, in sentences.

import type { Preview, TableState } from '../../../api/table.ts';
import { narrateVerdict } from '../../../present/narration.ts';
import type { Game, Verdict } from '../../../rules/types.ts';
import { inPageLanguage, nameOf, namesOf, say } from '../words/words.ts';

function ofThrows({ throws }: Preview, names: readonly string[]): string[] {
  return throws.map(({ before, after }) => {
    const blanks = { name: nameOf(names, before.seat), roll: before.roll };
    if (!after) return say('change.throw-goes', blanks);
    if (after.seat !== before.seat) return say('change.throw-seat', { ...blanks, other: nameOf(names, after.seat) });
    if (after.roll !== before.roll) return say('change.throw-roll', { ...blanks, other: after.roll });
    return say('change.throw-round', { ...blanks, round: after.round });
  });
}

function ofVerdict(before: Game, after: Game, names: readonly string[]): string[] {
  const told = (verdict: Verdict): string =>
    narrateVerdict(verdict, names, after.rules.scoring)
      .filter(({ kind }) => kind !== 'why')
      .map(({ texts }) => inPageLanguage(texts))
      .join(' ');
  const [was, now] = [before.verdict, after.verdict];
  if (was && was.round > (now?.round ?? 0)) return [say('change.reopened', { round: was.round })];
  if (!now || (was?.round === now.round && told(was) === told(now))) return [];
  return [say('change.verdict', { round: now.round, verdict: told(now) })];
}

function ofScores(before: Game, after: Game, names: readonly string[]): string[] {
  const changed = after.players.flatMap(({ score }, index) => {
    const was = before.players[index]?.score ?? score;
    return was === score
      ? []
      : [say(`change.${after.rules.scoring}`, { name: nameOf(names, index + 1), n: score, was })];
  });
  return changed.length > 0 ? changed : [say(`change.no-${after.rules.scoring}`)];
}

function ofWhatFollows(before: TableState, after: TableState): string[] {
  const { names, winners, turn } = after;
  if (String(winners) !== String(before.winners)) {
    return [
      winners.length > 0
        ? say('change.wins', { names: namesOf(names, winners), n: winners.length })
        : say('change.goes-on'),
    ];
  }
  return turn && turn !== before.turn ? [say('change.turn', { name: nameOf(names, turn) })] : [];
}

export function describeChanges(state: TableState, preview: Preview): string[] {
  const { game: after, names } = preview.state;
  if (!state.game || !after) return [];
  return [
    ...ofThrows(preview, names),
    ...ofVerdict(state.game, after, names),
    ...ofScores(state.game, after, names),
    ...ofWhatFollows(state, preview.state),
  ];
}
