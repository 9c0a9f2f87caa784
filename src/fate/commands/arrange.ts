import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { fits } from "../rules/stunts.ts";
import { requireParticipant } from "../stage/cast.ts";
import { stuntsOf } from "../stage/circumstances.ts";
import { arranged, arrangementPayload } from "./arrangement.ts";
import { requireOpenRoll, requireOwnParty, requireReadableBy } from "./guards.ts";
import { expireTraps } from "./traps.ts";

/** Sets the action, the aim or the opposition of a roll that is already made. */
export const arrange = defineRequest({
  name: "fate.arrange",
  payload: { card: uuid, ...arrangementPayload },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    const actor = requireOwnParty(card, "acting", sender);
    if (card.defence) throw new Refusal("FAF.Fate.Refused.defended");
    const { action, intent, aim, target, difficulty, roll, invokes } = card;
    const current = {
      actor: card.actor,
      action,
      intent,
      aim,
      target,
      difficulty,
      roll,
      invokes,
      defence: null,
    };
    const next = arranged(current, payload, sender);
    if (next.target) {
      requireReadableBy([requireParticipant(next.target.uuid), actor], card.visibility, card.parent.author);
    }

    const fitting = stuntsOf(actor).filter((stunt) => fits(stunt, roll.approach, next.action));
    const stunts = roll.stunts.filter((used) => fitting.some((stunt) => stunt.uuid === used.uuid));
    changes.amend(card, { ...next, roll: { ...roll, stunts } });

    // Traps outlast a defence and nothing else, and expiring them is all that rolling or arranging writes.
    if (card.visibility !== "public" || (action === "defend") === (next.action === "defend")) return;
    if (action === "defend") expireTraps(changes, actor);
    else
      changes.takeBack(card, {
        where: ({ request }) => ["fate.roll", "fate.arrange"].includes(request.name),
      });
  },
});
