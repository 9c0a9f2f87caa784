import * as v from "valibot";
import { uuid, visibility } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireOwner } from "../../foundry/documents.ts";
import { ACTIONS } from "../rules/terms.ts";
import { requireParticipant } from "../stage/cast.ts";
import { named } from "../stage/names.ts";
import { arranged, arrangementPayload } from "./arrangement.ts";
import { requireReadableBy } from "./guards.ts";
import { readThrow, throwPayload } from "./throw.ts";
import { expireTraps } from "./traps.ts";

export const roll = defineRequest({
  name: "fate.roll",
  payload: { actor: uuid, visibility, ...throwPayload, ...arrangementPayload, action: v.picklist(ACTIONS) },
  plan({ payload, sender, changes }) {
    const { action, visibility } = payload;
    const actor = requireParticipant(payload.actor);
    requireOwner(sender, actor);
    const { thrown, roll: dice, stunt } = readThrow(actor, action, payload);
    const bare = { actor: named(actor), action, roll: thrown, defence: null, invokes: [] };
    const plan = arranged(
      { ...bare, intent: "create", aim: null, target: null, difficulty: null },
      payload,
      sender,
    );
    if (plan.target) requireReadableBy([requireParticipant(plan.target.uuid), actor], visibility, sender);

    // Whoever rolls by clicking a stunt has chosen it for the outcome that it is meant for.
    const choice = stunt && stunt.effect !== "bonus" ? stunt.uuid : "";
    changes.post({ type: "fateRoll", actor, roll: dice, visibility, system: { ...bare, ...plan, choice } });
    if (visibility === "public" && action !== "defend") expireTraps(changes, actor);
  },
});
