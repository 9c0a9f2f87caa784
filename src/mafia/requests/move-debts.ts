/** The debts that a move brings, once its roller has said with whom. */
import * as v from "valibot";
import { owns, referenceTo, requireActor, requireGM, requireOwner } from "../../core/documents.ts";
import { Refusal } from "../../core/refusal.ts";
import { uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { findDebt, isOutstanding } from "../data/debts.ts";
import { identify } from "../data/parties.ts";
import { characterAt, PARTY_TYPES } from "../data/people.ts";
import { titleOf } from "../data/wording.ts";
import { changeDebt, closeAnsweredCards } from "./change-debt.ts";
import { party } from "./debts.ts";
import { requireAsSeen, requireMoveCard, requireOwnMove, stakes } from "./move-card.ts";

export const recordMoveDebts = defineRequest({
  name: "mafia.recordMoveDebts",
  payload: { card: uuid, party },
  plan({ payload, sender, changes }) {
    const { card, roller } = requireOwnMove(payload.card, sender);
    if (!card.awaitsDebtParty) throw new Refusal("FAF.Mafia.Refusal.alreadyApplied");
    if (payload.party.uuid !== null) requireActor(payload.party.uuid, ...PARTY_TYPES);
    const other = identify(payload.party, roller);
    if (!other.name) throw new Refusal("FAF.Mafia.Debt.Refusal.nameless");
    changes.amend(card, { debtParty: other.name });

    // What an NPC is owed is kept on the debtor, whose sheet a forged card must not reach.
    const own = referenceTo(requireActor(roller.uuid, "mafiaCharacter"));
    const [owing, owed] = [
      { creditor: other, debtor: own },
      { creditor: own, debtor: other },
    ];
    const { debt, credit } = card.statedDebts;
    const book = (pair: typeof owing | typeof owed, by: number): number =>
      by && changeDebt(changes, { ...pair, by, cause: titleOf(card) }).moved;

    const creditor = characterAt(other);
    const isAnothers = debt < 0 && creditor && !owns(sender, creditor);
    const standing = findDebt(owing);
    const asks = isAnothers && standing && isOutstanding(standing);
    changes.amend(card, {
      creditor: asks ? creditor.uuid : null,
      debtsBooked: { debt: asks ? null : book(owing, isAnothers ? 0 : debt), credit: book(owed, credit) },
    });
  },
});

/** Only its creditor or the GM lowers a debt to a player character. The roller may also give the claim up. */
export const answerRelief = defineRequest({
  name: "mafia.answerRelief",
  payload: { card: uuid, seen: stakes, confirmed: v.boolean() },
  plan({ payload: { confirmed, ...payload }, sender, changes }) {
    const card = requireMoveCard(payload.card, sender);
    if (!card.awaitsCreditor) throw new Refusal("FAF.Mafia.Ties.answered");
    const creditor = requireActor(card.creditor, "mafiaCharacter");
    const debtor = requireActor(card.roller.uuid, "mafiaCharacter");
    const { credit } = card.debtsBooked;
    if (confirmed || !owns(sender, debtor)) {
      if (card.visibility !== "public") requireGM(sender);
      requireOwner(sender, creditor);
    }
    if (!confirmed) return changes.amend(card, { debtsBooked: { debt: 0, credit } });

    requireAsSeen(card, payload.seen);
    changes.amend(card, { creditor: null });
    const pair = { creditor: referenceTo(creditor), debtor: referenceTo(debtor) };
    const by = Math.min(0, card.statedDebts.debt);
    const { debt, moved } = changeDebt(changes, { ...pair, by, cause: titleOf(card) });
    changes.amend(card, { debtsBooked: { debt: moved, credit } });
    closeAnsweredCards(changes, debt);
  },
});
