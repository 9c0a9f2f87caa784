import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { phrase } from "../../foundry/text.ts";
import { requirePerson } from "../people.ts";
import { EXPOSED } from "../rules/modifiers.ts";
import { removeModifier } from "./bookkeeping.ts";

/** Strikes out a modifier that the story has overtaken. */
export const dropModifier = defineRequest({
  name: "mafia.dropModifier",
  payload: { actor: uuid, id: text(40) },
  plan({ payload: { actor: actorUuid, id }, changes }) {
    const actor = requirePerson(actorUuid);
    const entry = changes.toOwn(actor, phrase("FAF.Ledger.byHand"));
    if (id === EXPOSED) entry.set("system.exposed", false);
    else if (Object.hasOwn(actor.system.modifiers, id)) removeModifier(entry, actor, id);
  },
});
