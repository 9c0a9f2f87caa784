import * as v from "valibot";
import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import { requirePerson } from "../people.ts";
import { conditionOf, isRescue, treatmentObstacle, TREATMENTS } from "../rules/wounds.ts";
import { changeWounds } from "./bookkeeping.ts";
import { postEvent } from "./post-event.ts";

export const treatWound = defineRequest({
  name: "mafia.treatWound",
  payload: { actor: uuid, treatment: v.picklist(TREATMENTS) },
  plan({ payload, changes }) {
    const actor = requirePerson(payload.actor);
    const { wounds, status } = actor.system;
    const title = phrase(`FAF.Mafia.Treatment.${isRescue(wounds, -1) ? "rescue" : payload.treatment}`);
    const entry = changes.toOwn(actor, title);
    const obstacle = status === "dead" ? "dead" : treatmentObstacle(wounds, payload.treatment);
    if (obstacle) throw new Refusal(`FAF.Mafia.Obstacle.${obstacle}`, { name: actor.name });

    changeWounds(entry, actor, -1);
    const lines = [
      phrase("FAF.Mafia.Event.healed", {
        condition: phrase(`FAF.Mafia.Condition.${conditionOf(changes.preview(actor).wounds)}`),
      }),
    ];
    if (isRescue(wounds, -1) && actor.type === "mafiaCharacter")
      lines.push(phrase("FAF.Mafia.Event.traumaDue"));
    postEvent(changes, actor, { title, lines });
  },
});
