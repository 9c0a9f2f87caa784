import * as v from "valibot";
import { findActor, isActor, requireActor, requireGM } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Reference } from "../../lib/reference.ts";
import type { Changes } from "../../requests/changes.ts";
import { integer, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { requireApproved } from "../../table/data/application.ts";
import {
  COMPLAINTS,
  findDebt,
  isDue,
  isOutstanding,
  mayTake,
  speaksFor,
  VERDICTS,
  type Debt,
  type Step,
} from "../data/debts.ts";
import { actorsMentioning } from "../data/mentions.ts";
import { identify, identifyPair } from "../data/parties.ts";
import { characterAt, PARTY_TYPES } from "../data/people.ts";
import { namesOf, weightOf, type Pair } from "../rules/debts.ts";
import { respectObstacle } from "../rules/standing.ts";
import { DEBTS_PER_FAVOUR } from "../rules/terms.ts";
import { changeDebt, closeAnsweredCards, postDebt, removeRecords } from "./change-debt.ts";
import { causeOf } from "./events.ts";
import { planRespect } from "./respect.ts";

export const party = v.strictObject({ uuid: v.nullable(uuid), name: text() });

/** A favour puts one debt on whoever received it. Either side may write it down. */
export const recordFavour = defineRequest({
  name: "mafia.recordFavour",
  payload: { creditor: party, debtor: party, reason: text() },
  plan({ payload: { creditor, debtor, reason }, sender, changes }) {
    [creditor, debtor].forEach(requireParty);
    if (!speaksFor(sender, creditor) && !speaksFor(sender, debtor))
      throw new Refusal("FAF.Mafia.Debt.Refusal.notYours");

    const cause = causeOf("FAF.Mafia.Debt.Event.recorded", reason);
    const { debt, calledIn } = changeDebt(changes, { creditor, debtor, by: 1, cause, reason });
    if (!calledIn) postDebt(changes, debt, "recorded", reason);
  },
});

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

/** The GM says that one side of a debt, a mere name or someone deleted, is another party. The tallies add up. */
export const mergeDebt = defineRequest({
  name: "mafia.mergeDebt",
  payload: { creditor: party, debtor: party, into: party },
  plan({ payload: { into, ...pair }, sender, changes }) {
    requireGM(sender);
    const former = findDebt(pair);
    const role = (["creditor", "debtor"] as const).find((side) => former && !findActor(former[side].uuid));
    if (!former || !role) throw new Refusal("FAF.Mafia.Debt.Refusal.stale");
    requireParty(into);

    const cause = phrase("FAF.Mafia.Debt.Event.merged");
    removeRecords(changes, former.records, cause);
    const merged = identifyPair({ ...former, [role]: into });
    const { debt, calledIn } = changeDebt(changes, { ...merged, by: weightOf(former), cause });
    if (!calledIn) postDebt(changes, debt, "merged");
  },
});

function requireParty({ uuid, name }: Reference): void {
  if (uuid !== null) requireApproved(requireActor(uuid, ...PARTY_TYPES));
  else if (!name) throw new Refusal("FAF.Mafia.Debt.Refusal.nameless");
}

function requireStep(pair: Pair, step: Step, sender: User): Debt {
  const debt = findDebt(pair);
  if (!debt || !isDue(debt, step)) throw new Refusal("FAF.Mafia.Debt.Refusal.stale");
  if (!mayTake(sender, debt, step)) throw new Refusal("FAF.Mafia.Debt.Refusal.notYourCall");
  return debt;
}

function markDisputed(changes: Changes, debt: Debt, disputed: boolean, reason: string): void {
  const key = disputed ? "FAF.Mafia.Debt.Cause.disputed" : "FAF.Mafia.Debt.Cause.resolved";
  for (const { holder, path } of debt.records)
    changes
      .toAnother(holder, causeOf(key, reason, namesOf(debt)))
      .set(`${path}.disputed`, disputed, { label: null });
}

function loseRespect(changes: Changes, debt: Debt): void {
  const debtor = characterAt(debt.debtor);
  if (!debtor || respectObstacle(debtor.system, "suspect")) return;
  planRespect(changes, debtor, "suspect", phrase("FAF.Mafia.Debt.Cause.betrayed", namesOf(debt)));
}

const owed = v.strictObject({
  debtor: party,
  count: integer(0, DEBTS_PER_FAVOUR - 1),
  favours: integer(0),
});

/** Keeps debts readable when a party is deleted: what was owed to a character is stored on the debtors instead. */
export const inheritDebts = defineRequest({
  name: "mafia.inheritDebts",
  payload: { deleted: party, owed: v.array(owed) },
  plan({ payload: { deleted, owed }, sender, changes }) {
    requireGM(sender);
    const cause = phrase("FAF.Mafia.Debt.Cause.deleted", { name: deleted.name });
    for (const { debtor, ...tally } of owed) {
      const heir = characterAt(identify(debtor));
      // A GM with two tabs open hears of the deletion in both.
      if (!heir || findDebt({ creditor: deleted, debtor })) continue;
      const record = { party: deleted, role: "debtor", disputed: false, ...tally } as const;
      changes.toOwn(heir, cause).set(`system.debts.${changes.nextId()}`, record, { label: null });
    }
    const holders: unknown[] = actorsMentioning(deleted);
    for (const holder of holders.filter((each) => isActor(each, "mafiaCharacter"))) {
      const entry = changes.toOwn(holder, cause);
      for (const [key, record] of Object.entries(holder.system.debts)) {
        if (record.party.uuid === deleted.uuid)
          entry.set(`system.debts.${key}.party.name`, deleted.name, { label: null });
      }
    }
  },
});
