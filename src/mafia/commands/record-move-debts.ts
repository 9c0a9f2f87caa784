import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { titleOf } from "../cards/wording.ts";
import { current } from "../family/parties.ts";
import { referenceTo, requirePerson } from "../people.ts";
import { sumOf } from "../rules/move.ts";
import { effectsOn } from "../rules/play.ts";
import { changeDebt } from "./change-debt.ts";
import { requireOwnMove } from "./move-in-play.ts";
import { party } from "./payload.ts";

/** A move says that there is a debt, and the roller says with whom. */
export const recordMoveDebts = defineRequest({
  name: "mafia.recordMoveDebts",
  payload: { card: uuid, party },
  plan({ payload, sender, changes }) {
    const { card, roller } = requireOwnMove(payload.card, sender);
    if (!card.awaitsDebtParty) throw new Refusal("FAF.Mafia.Refusal.alreadyApplied");
    if (payload.party.uuid !== null) requirePerson(payload.party.uuid);
    const other = current(payload.party);
    if (!other.name) throw new Refusal("FAF.Mafia.Debt.Refusal.nameless");
    changes.amend(card, { debtParty: other.name });

    // What an NPC is owed is kept on the debtor, whose sheet a forged card must not reach.
    const own = referenceTo(requireActor(roller.uuid, "mafiaCharacter"));
    const pairs = { debt: { creditor: other, debtor: own }, credit: { creditor: own, debtor: other } };
    for (const kind of ["debt", "credit"] as const) {
      const by = sumOf(effectsOn("debts", card.play), kind);
      if (by !== 0) changeDebt(changes, { ...pairs[kind], by, cause: titleOf(card) });
    }
  },
});
