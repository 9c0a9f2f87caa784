import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import { awaitsNewName } from "../rules/heat.ts";
import { isSameName } from "../rules/names.ts";
import { postEvent } from "./post-event.ts";

export const takeNewName = defineRequest({
  name: "mafia.takeNewName",
  payload: { actor: uuid, name: text(200) },
  plan({ payload: { actor: actorUuid, name }, changes }) {
    const actor = requireActor(actorUuid, "mafiaCharacter");
    const title = phrase("FAF.Mafia.NewName.title");
    const entry = changes.toOwn(actor, title);
    const { heat, formerNames } = actor.system;
    if (!awaitsNewName(actor.system))
      throw new Refusal("FAF.Mafia.Refusal.notBrokenOut", { name: actor.name });
    requireUnusedName(name, [...formerNames, actor.name]);

    entry
      .set("name", name)
      .set("system.formerNames", [...formerNames, actor.name], { label: null })
      .relyOn("system.heat.value")
      .add("system.heat.value", -heat.value)
      .set("system.status", "active")
      .set("system.brokenOut", false, { label: null });
    const line = phrase("FAF.Mafia.NewName.taken", { former: actor.name, name });
    postEvent(changes, actor, { title, lines: [line] });
  },
});

export function requireUnusedName(name: string, used: readonly string[]): void {
  if (["", ...used].some((each) => isSameName(each, name))) throw new Refusal("FAF.Mafia.Refusal.oldName");
}
