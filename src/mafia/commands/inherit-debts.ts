import * as v from "valibot";
import { integer } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { isActor, requireGM } from "../../foundry/documents.ts";
import { phrase } from "../../foundry/text.ts";
import { findDebt } from "../family/debt-book.ts";
import { actorsMentioning } from "../family/mentions.ts";
import { characterAt } from "../family/parties.ts";
import { DEBTS_PER_FAVOUR } from "../rules/terms.ts";
import { party } from "./payload.ts";

const owed = v.strictObject({
  debtor: party,
  count: integer(0, DEBTS_PER_FAVOUR - 1),
  favours: integer(0),
});

/** Keeps debts readable when a party is deleted: what was owed to a character passes to the debtors' own books. */
export const inheritDebts = defineRequest({
  name: "mafia.inheritDebts",
  payload: { deleted: party, owed: v.array(owed) },
  plan({ payload: { deleted, owed }, sender, changes }) {
    requireGM(sender);
    const cause = phrase("FAF.Mafia.Debt.Cause.deleted", { name: deleted.name });
    for (const { debtor, ...tally } of owed) {
      const heir = characterAt(debtor);
      // A GM with two tabs open hears of the deletion in both.
      if (!heir || findDebt({ creditor: deleted, debtor })) continue;
      const record = { party: deleted, role: "debtor", disputed: false, ...tally };
      changes.toOwn(heir, cause).set(`system.debts.${changes.nextId()}`, record, { label: null });
    }
    const holders: unknown[] = actorsMentioning(deleted.uuid ?? "");
    for (const holder of holders.filter((each) => isActor(each, "mafiaCharacter"))) {
      const entry = changes.toOwn(holder, cause);
      for (const [key, record] of Object.entries(holder.system.debts)) {
        if (record.party.uuid === deleted.uuid)
          entry.set(`system.debts.${key}.party.name`, deleted.name, { label: null });
      }
    }
  },
});
