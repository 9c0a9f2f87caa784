import { debtsKeptBy, isOutstanding, type Debt } from "../family/debt-book.ts";
import { debtRow } from "../family/debt-view.ts";
import { partyView } from "../family/parties.ts";
import type { Character } from "../people.ts";
import { isSameParty, weightOf, type Party } from "../rules/debts.ts";

/** Each debtor once, with an arrow to each of their creditors. The heaviest debts come first. */
export function debtMap(characters: Character[]): object[] {
  const debts = characters
    .flatMap((character) => debtsKeptBy(character))
    .filter(isOutstanding)
    .sort((first, second) => weightOf(second) - weightOf(first));
  const debtors: { debtor: Party; debts: Debt[] }[] = [];
  for (const debt of debts) {
    const known = debtors.find(({ debtor }) => isSameParty(debtor, debt.debtor));
    if (known) known.debts.push(debt);
    else debtors.push({ debtor: debt.debtor, debts: [debt] });
  }
  return debtors.map(({ debtor, debts: own }) => ({
    debtor: partyView(debtor),
    arrows: own.map((debt) => debtRow(debt, "creditor")),
  }));
}
