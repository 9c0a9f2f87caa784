import * as v from "valibot";
import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase, signed } from "../../foundry/text.ts";
import { STATS } from "../rules/terms.ts";
import { statAfterTrauma, traumaChoices } from "../rules/trauma.ts";
import { postEvent } from "./post-event.ts";

export const takeTrauma = defineRequest({
  name: "mafia.takeTrauma",
  payload: { actor: uuid, stat: v.picklist(STATS) },
  plan({ payload: { actor: actorUuid, stat }, changes }) {
    const actor = requireActor(actorUuid, "mafiaCharacter");
    const title = phrase("FAF.Mafia.Trauma.title");
    const entry = changes.toOwn(actor, title);
    const { stats, traumasDue } = actor.system;
    const label = phrase(`FAF.Mafia.Stat.${stat}`);
    if (traumasDue === 0) throw new Refusal("FAF.Mafia.Refusal.noTrauma", { name: actor.name });
    if (!traumaChoices(stats).includes(stat))
      throw new Refusal("FAF.Mafia.Refusal.statAtFloor", { stat: label });

    const lowered = statAfterTrauma(stats[stat]);
    entry
      .add("system.traumasDue", -1, { label: null })
      .add(`system.traumas.${stat}`, 1, { label: null })
      .add(`system.stats.${stat}`, lowered - stats[stat]);
    const line = phrase("FAF.Mafia.Trauma.taken", {
      stat: label,
      from: signed(stats[stat]),
      to: signed(lowered),
    });
    postEvent(changes, actor, { title, lines: [line] });
  },
});
