import * as v from "valibot";
import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireOwner } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import { openRollCards } from "../cards/open-rolls.ts";
import { canConcedeTo, cornered, pointsForConceding } from "../rules/concession.ts";
import { pointsForSuffering } from "../rules/settlement.ts";
import { requireParticipant } from "../stage/cast.ts";
import { named } from "../stage/names.ts";
import { earnPoints } from "../stage/purse.ts";
import { requireOpenRoll, requireOwnParty } from "./guards.ts";
import { land } from "./land.ts";
import { landingOf } from "./landing.ts";

/** On the card of the attack that it escapes, or with a card of its own. */
export const concede = defineRequest({
  name: "fate.concede",
  payload: { actor: uuid, card: v.optional(uuid) },
  plan({ payload, sender, changes }) {
    const actor = requireParticipant(payload.actor);
    const { name } = actor;
    requireOwner(sender, actor);
    if (actor.system.status !== "active") throw new Refusal("FAF.Fate.Refused.alreadyOut", { name });
    const card = payload.card ? requireOpenRoll(payload.card, sender) : null;
    const isHit = openRollCards().some((open) => cornered(open, open.hit) === actor.uuid);
    if (isHit || (card && !(canConcedeTo(card) && requireOwnParty(card, "opposing", sender) === actor))) {
      throw new Refusal("FAF.Fate.Refused.tooLateToConcede", { name });
    }

    const cause = phrase("FAF.Fate.Cause.concede");
    const { consequences } = actor.system;
    const count = pointsForConceding(consequences.map(({ system }) => system));
    const entry = changes.toOwn(actor, cause).set("system.status", "conceded");
    for (const paying of consequences.filter(({ system }) => system.fresh))
      entry.item(paying).relyOn("system.fresh");
    earnPoints(changes, actor, count, cause);
    const conceded = phrase("FAF.Fate.Effect.conceded", { name, count });
    if (!card) {
      const system = { actor: named(actor), title: cause, effects: [conceded] };
      return void changes.post({ type: "fateNotice", actor, system });
    }
    const landing = landingOf(card, sender, changes);
    const earned = pointsForSuffering(card).flatMap((effect) => land(landing, effect));
    changes.amend(card, { state: "conceded", effects: [conceded, ...earned] });
  },
});
