import { isActor } from "../../foundry/documents.ts";
import { attempt } from "../../foundry/refusal.ts";
import { send } from "../on-demand.ts";
import { referenceTo } from "../people.ts";
import { isOutstanding } from "./debt-book.ts";
import { actorsMentioning } from "./mentions.ts";

export function keepDebtsOfDeleted(): void {
  Hooks.on("deleteActor", (actor, _options, userId) => {
    if (userId !== game.user.id || actor.pack) return;
    const records = isActor(actor, "mafiaCharacter") ? Object.values(actor.system.debts) : [];
    const owed = records
      .filter((record) => record.role === "creditor" && isOutstanding(record))
      .map(({ party: debtor, count, favours }) => ({ debtor, count, favours }));
    if (owed.length > 0 || actorsMentioning(actor.uuid).length > 0)
      void attempt(() => send.inheritDebts({ deleted: referenceTo(actor), owed }));
  });
}
