import * as v from "valibot";
import { requireCard } from "../../core/card.ts";
import { isActor, referenceTo, requireActor, requireGM } from "../../core/documents.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Changes } from "../../requests/changes.ts";
import { integer, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { TransferCard } from "../data/cards.ts";
import { maySpend, purseOf, type Holder } from "../data/funds.ts";
import { PARTY_TYPES } from "../data/people.ts";
import { balancesAfter, needsGM } from "../rules/money.ts";
import { causeOf, requireInGame } from "./events.ts";

export const MOST_BUCKS_AT_ONCE = 999;

interface Transfer {
  from: Holder;
  to: Holder;
  amount: number;
  reason: string;
}

/** Pays at once, or with an NPC on either side posts a deal for the GM to confirm. */
export const transferBucks = defineRequest({
  name: "mafia.transfer",
  payload: { from: uuid, to: uuid, amount: integer(1, MOST_BUCKS_AT_ONCE), reason: text() },
  plan({ payload, sender, changes }) {
    const checked = requireTransfer(payload, sender);
    const { from, to, amount, reason } = checked;
    const pending = !sender.isGM && needsGM(purseOf(from), purseOf(to));
    if (!pending) pay(changes, checked);
    // What an NPC has in their pocket is not for a player to find out by asking.
    else if (from.type !== "mafiaNpc") requireBalances(checked);
    changes.post({
      type: "mafiaTransfer",
      system: {
        from: referenceTo(from),
        to: referenceTo(to),
        amount,
        reason,
        state: pending ? "pending" : "paid",
      },
    });
  },
});

export const answerTransfer = defineRequest({
  name: "mafia.answerTransfer",
  /** `terms` are those that the GM saw, since the author could rewrite the card under their click. */
  payload: { card: uuid, terms: text(), confirmed: v.boolean() },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const card = requireCard(payload.card, TransferCard);
    if (card.settled) throw new Refusal("FAF.Mafia.Ties.answered");
    changes.amend(card, { state: payload.confirmed ? "paid" : "declined" });
    if (!payload.confirmed) return;

    const { author } = card.parent;
    if (!author || card.terms !== payload.terms) throw new Refusal("FAF.Refusal.cardChanged");
    const { from, to, amount, reason } = card;
    pay(changes, requireTransfer({ from: from.uuid, to: to.uuid, amount, reason }, author));
  },
});

/** Refuses unless the user may offer this money. Anyone may ask for an NPC's. */
function requireTransfer(
  terms: Omit<Transfer, "from" | "to"> & Record<"from" | "to", string | null>,
  user: User,
): Transfer {
  const from = requireActor(terms.from, ...PARTY_TYPES);
  const to = requireActor(terms.to, ...PARTY_TYPES);
  const { name } = from;
  if (from === to) throw new Refusal("FAF.Mafia.Transfer.Refusal.samePurse");
  if (from.type !== "mafiaNpc" && !maySpend(user, from)) {
    const isFund = from.type === "mafiaCrew";
    throw new Refusal(
      isFund ? "FAF.Mafia.Transfer.Refusal.closedFund" : "FAF.Mafia.Transfer.Refusal.pocket",
      { name },
    );
  }
  for (const side of user.isGM ? [] : [from, to]) {
    if (isActor(side, "mafiaCharacter")) requireInGame(side);
  }
  return { ...terms, from, to };
}

export function requireBalances({ from, to, amount }: Omit<Transfer, "reason">): {
  from: number;
  to: number;
} {
  const balances = balancesAfter(purseOf(from), purseOf(to), amount);
  if (balances) return balances;
  throw new Refusal("FAF.Mafia.Transfer.Refusal.overdraft", {
    name: from.name,
    has: from.system.bucks,
    amount,
  });
}

function pay(changes: Changes, checked: Transfer): void {
  const { from, to, reason } = checked;
  const after = requireBalances(checked);
  const cause = causeOf("FAF.Mafia.Transfer.cause", reason, { from: from.name, to: to.name });
  changes.toAnother(from, cause).add("system.bucks", after.from - from.system.bucks);
  changes.toAnother(to, cause).add("system.bucks", after.to - to.system.bucks);
}
