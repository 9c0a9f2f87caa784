import * as v from "valibot";
import type { Changes } from "../../commands/changes.ts";
import { text } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import { findDebt, isOutstanding, type Debt } from "../family/debt-book.ts";
import { COMPLAINTS, isDue, mayTake, VERDICTS, type Step } from "../family/debt-rights.ts";
import { characterAt } from "../family/parties.ts";
import type { Pair } from "../rules/debts.ts";
import { respectObstacle } from "../rules/respect.ts";
import { DEBTS_PER_FAVOUR } from "../rules/terms.ts";
import { causeOf } from "./cause.ts";
import { changeDebt, closeAnsweredCards, namesOf, postDebt } from "./change-debt.ts";
import { planRespect } from "./change-respect.ts";
import { party } from "./payload.ts";

const DEBTS_CLEARED = { done: DEBTS_PER_FAVOUR, betrayed: DEBTS_PER_FAVOUR, strike: 1, uphold: 0 };

/** Closes a favour owed, strikes one debt off, or lets a disputed debt stand. */
export const settleDebt = defineRequest({
  name: "mafia.settleDebt",
  payload: { creditor: party, debtor: party, verdict: v.picklist(VERDICTS) },
  plan({ payload: { verdict, ...pair }, sender, changes }) {
    const before = requireStep(pair, verdict, sender);
    const cause = phrase(`FAF.Mafia.Debt.Event.${verdict}`);
    const { debt } = changeDebt(changes, { ...pair, by: -DEBTS_CLEARED[verdict], cause });
    // A complaint lasts until the GM rules, the creditor gives way, or nothing is left to argue over.
    const answers = sender.isGM || verdict === "strike" || !isOutstanding(debt);
    const after = { ...debt, disputed: debt.disputed && !answers };
    if (after.disputed !== before.disputed) markDisputed(changes, after, false, "");
    if (verdict === "betrayed") loseRespect(changes, after);
    postDebt(changes, after, verdict);
    closeAnsweredCards(changes, after);
  },
});

/** Brings a debt to the GM. Nothing is owed more or less until they rule. */
export const disputeDebt = defineRequest({
  name: "mafia.disputeDebt",
  payload: { creditor: party, debtor: party, complaint: v.picklist(COMPLAINTS), reason: text() },
  plan({ payload: { complaint, reason, ...pair }, sender, changes }) {
    const debt = requireStep(pair, complaint, sender);
    markDisputed(changes, debt, true, reason);
    postDebt(changes, debt, complaint, reason);
  },
});

function requireStep(pair: Pair, step: Step, sender: User): Debt {
  const debt = findDebt(pair);
  if (!debt || !isDue(debt, step)) throw new Refusal("FAF.Mafia.Debt.Refusal.stale");
  if (!mayTake(sender, debt, step)) throw new Refusal("FAF.Mafia.Debt.Refusal.notYourCall");
  return debt;
}

function markDisputed(changes: Changes, debt: Debt, disputed: boolean, reason: string): void {
  const key = disputed ? "FAF.Mafia.Debt.Cause.disputed" : "FAF.Mafia.Debt.Cause.resolved";
  changes
    .toAnother(debt.keeper, causeOf(key, reason, namesOf(debt)))
    .set(`${debt.path}.disputed`, disputed, { label: null });
}

function loseRespect(changes: Changes, debt: Debt): void {
  const debtor = characterAt(debt.debtor);
  if (!debtor || respectObstacle(debtor.system, "suspect")) return;
  planRespect(changes, debtor, "suspect", phrase("FAF.Mafia.Debt.Cause.betrayed", namesOf(debt)));
}
