export interface Transfer<Who> {
  readonly from: Who;
  readonly to: Who;
  readonly chips: number;
}

/**
 * Payments that bring every balance to nothing. The balances must add up to nothing; a debtor's is below it. Each payment
 * clears one person, or two where a debt matches a claim, so there are always fewer payments than people.
 */
export function paymentsFor<Who>(balances: Iterable<readonly [Who, number]>): Transfer<Who>[] {
  const open = [...balances].map(([who, chips]) => ({ who, left: Math.abs(chips), owes: chips < 0 }));
  const payments: Transfer<Who>[] = [];
  for (;;) {
    const largest = open.filter(({ left }) => left > 0).sort((one, other) => other.left - one.left);
    const [debtors, creditors] = [largest.filter(({ owes }) => owes), largest.filter(({ owes }) => !owes)];
    const claims = new Map(creditors.map((creditor) => [creditor.left, creditor]));
    const from = debtors.find(({ left }) => claims.has(left)) ?? debtors[0];
    const to = claims.get(from?.left ?? 0) ?? creditors[0];
    if (!from || !to) return payments;
    const chips = Math.min(from.left, to.left);
    from.left -= chips;
    to.left -= chips;
    payments.push({ from: from.who, to: to.who, chips });
  }
}
