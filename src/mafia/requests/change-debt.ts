/** How a plan changes a debt. */
import { phrase, type Phrase } from "../../core/i18n.ts";
import { openCards } from "../../core/open-cards.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Changes } from "../../requests/changes.ts";
import { DebtCard, type DebtEvent } from "../data/debt-card.ts";
import { findDebt, isSamePair, keeperOf, type Debt, type HeldRecord } from "../data/debts.ts";
import { identifyPair, isSameParty } from "../data/parties.ts";
import { namesOf, otherRole, tallyAfter, weightOf, type Pair } from "../rules/debts.ts";

export interface DebtChange extends Pair {
  /** How many debts to add, or to strike off. */
  by: number;
  cause: Phrase;
  reason?: string;
}

export interface ChangedDebt {
  debt: Debt;
  calledIn: boolean;
  /** How far the debt really moved. */
  moved: number;
}

/**
 * Records the change on whoever keeps the debt, and posts a card if a favour comes to be owed.
 * Anyone may add to a debt of their own, but only the keeper's owner may lower one.
 */
export function changeDebt(changes: Changes, change: DebtChange): ChangedDebt {
  const { by, cause, reason = "" } = change;
  const pair = identifyPair(change);
  if (isSameParty(pair.creditor, pair.debtor)) throw new Refusal("FAF.Mafia.Debt.Refusal.self");
  const kept = keeperOf(pair);
  if (!kept) throw new Refusal("FAF.Mafia.Debt.Refusal.noCharacter");
  const { keeper, role } = kept;

  const party = pair[otherRole(role)];
  const blank = { party, role, count: 0, favours: 0, disputed: false };
  const before = findDebt(pair, (holder) => changes.preview(holder).debts) ?? { ...blank, records: [] };
  const after = { ...tallyAfter(before, by), disputed: before.disputed };
  const known = before.records.find(({ holder }) => holder === keeper);
  const record = known ?? { ...blank, holder: keeper, path: `system.debts.${changes.nextId()}` as const };
  const debt = { ...pair, ...after, keeper, records: [{ ...record, ...after }] };
  const moved = weightOf(after) - weightOf(before);
  if (moved === 0 && before.records.length === 0) return { debt, calledIn: false, moved };

  const { path } = record;
  const entry = by < 0 ? changes.toOwn(keeper, cause) : changes.toAnother(keeper, cause);
  if (!known) entry.set(path, blank, { label: null });
  else if (known.party.uuid !== party.uuid) entry.set(`${path}.party`, party, { label: null });
  for (const field of ["count", "favours"] as const) {
    const label = phrase(`FAF.Mafia.Debt.Line.${field}`, { ...namesOf(pair), total: after[field] });
    entry.add(`${path}.${field}`, after[field] - record[field], { label });
  }
  entry.set(`${path}.disputed`, after.disputed, { label: null });
  const duplicates = before.records.filter((each) => each !== known);
  removeRecords(changes, duplicates, phrase("FAF.Mafia.Debt.Event.merged"));

  const calledIn = after.favours > before.favours;
  if (calledIn) postDebt(changes, debt, "calledIn", reason);
  return { debt, calledIn, moved };
}

export function removeRecords(changes: Changes, records: HeldRecord[], cause: Phrase): void {
  for (const { holder, path } of records)
    changes.toAnother(holder, cause).set(path, undefined, { label: null });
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
      card instanceof DebtCard &&
      isSamePair(identifyPair(card), debt) &&
      card.parent.canUserModify(game.user, "update"),
  );
  const favours = cards.filter(({ event }) => event === "calledIn");
  const complaints = cards.filter(({ event }) => event !== "calledIn" && !debt.disputed);
  const answered = [...favours.slice(0, Math.max(0, favours.length - debt.favours)), ...complaints];
  for (const card of answered) changes.amend(card, { closed: true });
}
