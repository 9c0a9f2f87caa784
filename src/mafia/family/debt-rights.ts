/** Who may do what about a debt. Sheets and cards offer by this, and the writer refuses by it. */
import { owns } from "../../foundry/documents.ts";
import type { Party } from "../rules/debts.ts";
import { isOutstanding, type Debt } from "./debt-book.ts";
import { characterAt } from "./parties.ts";

export const VERDICTS = ["done", "betrayed", "strike", "uphold"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What a side can bring to the GM: that the count is wrong, or that the favour was betrayed. */
export const COMPLAINTS = ["dispute", "accuse"] as const;
export type Complaint = (typeof COMPLAINTS)[number];

export type Step = Verdict | Complaint;

export function speaksFor(user: User, party: Party): boolean {
  const character = characterAt(party);
  return user.isGM || (character !== null && owns(user, character));
}

/** Whether the debt is in a state for this step at all. */
export function isDue(debt: Debt, step: Step): boolean {
  const favourOwed = debt.favours > 0;
  return {
    done: favourOwed,
    betrayed: favourOwed,
    strike: isOutstanding(debt),
    uphold: debt.disputed,
    dispute: isOutstanding(debt) && !debt.disputed,
    accuse: favourOwed && !debt.disputed,
  }[step];
}

/** A record is its keeper's to forge, so nothing in it can cost another player's character anything. */
export function mayTake(user: User, debt: Debt, step: Step): boolean {
  const keeps = owns(user, debt.keeper);
  const mayBetray = keeps && (!characterAt(debt.debtor) || speaksFor(user, debt.debtor));
  const isSide = speaksFor(user, debt.creditor) || speaksFor(user, debt.debtor);
  return {
    done: keeps,
    betrayed: mayBetray,
    strike: speaksFor(user, debt.creditor),
    uphold: user.isGM,
    dispute: isSide && !speaksFor(user, debt.creditor),
    accuse: isSide && !mayBetray,
  }[step];
}
