import { text } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { speaksFor } from "../family/debt-rights.ts";
import { PARTY_TYPES } from "../family/parties.ts";
import { causeOf } from "./cause.ts";
import { changeDebt, postDebt } from "./change-debt.ts";
import { party } from "./payload.ts";

/** A favour puts one debt on whoever received it. Either side may write it down. */
export const recordFavour = defineRequest({
  name: "mafia.recordFavour",
  payload: { creditor: party, debtor: party, reason: text() },
  plan({ payload: { creditor, debtor, reason }, sender, changes }) {
    for (const { uuid, name } of [creditor, debtor]) {
      if (uuid !== null) requireActor(uuid, ...PARTY_TYPES);
      else if (!name) throw new Refusal("FAF.Mafia.Debt.Refusal.nameless");
    }
    if (!speaksFor(sender, creditor) && !speaksFor(sender, debtor))
      throw new Refusal("FAF.Mafia.Debt.Refusal.notYours");

    const cause = causeOf("FAF.Mafia.Debt.Event.recorded", reason);
    const { debt, calledIn } = changeDebt(changes, { creditor, debtor, by: 1, cause, reason });
    if (!calledIn) postDebt(changes, debt, "recorded", reason);
  },
});
