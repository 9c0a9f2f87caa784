import * as v from "valibot";
import { requireActor, requireGM } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { isSameName } from "../../lib/reference.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { afterBreakOut, awaitsBreakOut, awaitsNewName } from "../rules/heat.ts";
import { postEvent } from "./events.ts";

export const judgeBreakOut = defineRequest({
  name: "mafia.judgeBreakOut",
  payload: { actor: uuid, succeeded: v.boolean() },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const actor = requireActor(payload.actor, "mafiaCharacter");
    if (!awaitsBreakOut(actor.system))
      throw new Refusal("FAF.Mafia.Refusal.noBreakOut", { name: actor.name });

    const verdict = payload.succeeded ? "succeeded" : "failed";
    const title = phrase(`FAF.Mafia.BreakOut.${verdict}`);
    const { status, brokenOut } = afterBreakOut(payload.succeeded);
    changes
      .toOwn(actor, title)
      .relyOn("system.heat.value")
      .set("system.status", status)
      .set("system.brokenOut", brokenOut);
    postEvent(changes, actor, {
      title,
      lines: [phrase(`FAF.Mafia.BreakOut.After.${verdict}`)],
      ...(!payload.succeeded && { stamp: phrase("FAF.Mafia.Status.gone") }),
    });
  },
});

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
