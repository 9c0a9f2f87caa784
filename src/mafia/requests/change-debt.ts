/** How a plan changes a debt. */
import { phrase, type Phrase } from "../../core/i18n.ts";
import { openCards } from "../../core/open-cards.ts";
import { Refusal } from "../../core/refusal.ts";
import { isSameReference } from "../../lib/reference.ts";
import type { Changes } from "../../requests/changes.ts";
import { DebtCard, type DebtEvent } from "../data/debt-card.ts";
import { debtsKeptBy, isSamePair, keeperOf, type Debt } from "../data/debts.ts";
import { current } from "../data/people.ts";
import { otherRole, tallyAfter, type Pair } from "../rules/debts.ts";

export interface DebtChange extends Pair {
  /** How many debts to add, or to strike off. */
  by: number;
  cause: Phrase;
  reason?: string;
}

/**
 * Records the change on whoever keeps the debt, and posts a card if a favour comes to be owed.
 * Anyone may add to a debt of their own, but only the keeper's owner may lower one.
 */
export function changeDebt(changes: Changes, change: DebtChange): { debt: Debt; calledIn: boolean } {
  const { by, cause, reason = "" } = change;
  if (isSameReference(change.creditor, change.debtor)) throw new Refusal("FAF.Mafia.Debt.Refusal.self");
  const kept = keeperOf(change);
  if (!kept) throw new Refusal("FAF.Mafia.Debt.Refusal.noCharacter");
  const { keeper, role } = kept;
  const entry = by < 0 ? changes.toOwn(keeper, cause) : changes.toAnother(keeper, cause);

  const blank = { party: current(change[otherRole(role)]), role, count: 0, favours: 0, disputed: false };
  const known = debtsKeptBy(keeper, changes.preview(keeper).debts).find((debt) => isSamePair(debt, change));
  const path = known?.path ?? `system.debts.${changes.nextId()}`;
  if (!known) entry.set(path, blank, { label: null });

  const before = known ?? blank;
  const after = tallyAfter(before, by);
  const pair = { creditor: current(change.creditor), debtor: current(change.debtor) };
  const line = (key: string, data: object): { label: Phrase } => ({
    label: phrase(key, { ...namesOf(pair), ...data }),
  });
  entry.add(
    `${path}.count`,
    after.count - before.count,
    line("FAF.Mafia.Debt.Line.count", { total: after.count }),
  );
  entry.add(
    `${path}.favours`,
    after.favours - before.favours,
    line("FAF.Mafia.Debt.Line.favours", { total: after.favours }),
  );

  const debt = { ...pair, ...after, disputed: before.disputed, keeper, path };
  const calledIn = after.favours > before.favours;
  if (calledIn) postDebt(changes, debt, "calledIn", reason);
  return { debt, calledIn };
}

export function namesOf({ creditor, debtor }: Pair): { creditor: string; debtor: string } {
  return { creditor: creditor.name, debtor: debtor.name };
}

export function postDebt(changes: Changes, debt: Debt, event: DebtEvent, reason = ""): void {
  const { creditor, debtor, count } = debt;
  changes.post({ type: "mafiaDebt", system: { creditor, debtor, count, event, reason } });
}

/** Closes the cards that ask for more than the debt now does, oldest first. */
export function closeAnsweredCards(changes: Changes, debt: Debt): void {
  // With no GM online a player can write only to their own cards; the others find out from the record.
  const cards = openCards().filter(
    (card): card is DebtCard =>
      card instanceof DebtCard && isSamePair(card, debt) && card.parent.canUserModify(game.user, "update"),
  );
  const favours = cards.filter(({ event }) => event === "calledIn");
  const complaints = cards.filter(({ event }) => event !== "calledIn" && !debt.disputed);
  const answered = [...favours.slice(0, Math.max(0, favours.length - debt.favours)), ...complaints];
  for (const card of answered) changes.amend(card, { closed: true });
}
