import * as v from "valibot";
import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireActor, requireGM } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import { afterBreakOut, awaitsBreakOut } from "../rules/heat.ts";
import { postEvent } from "./post-event.ts";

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
