import * as v from "valibot";
import { integer, text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireCard } from "../../foundry/cards/card.ts";
import { requireActor, requireGM, requireOwner } from "../../foundry/documents.ts";
import { RollCallCard } from "../cards/roll-call-card.ts";
import { ACTIONS, APPROACHES } from "../rules/terms.ts";

export const CALL_DIFFICULTY = { min: -4, max: 12 };

export const callForRoll = defineRequest({
  name: "fate.callForRoll",
  payload: {
    actors: v.pipe(v.array(uuid), v.nonEmpty()),
    action: v.picklist(ACTIONS),
    approach: v.nullable(v.picklist(APPROACHES)),
    difficulty: integer(CALL_DIFFICULTY.min, CALL_DIFFICULTY.max),
    reason: text(),
  },
  plan({ payload: { actors, ...call }, sender, changes }) {
    requireGM(sender);
    const asked = [...new Set(actors)].map((actor) => {
      return { actor, name: requireActor(actor, "fateCharacter").name, answered: false };
    });
    changes.post({ type: "fateRollCall", system: { ...call, asked } });
  },
});

export const answerRollCall = defineRequest({
  name: "fate.answerRollCall",
  payload: { card: uuid, actor: uuid },
  plan({ payload, sender, changes }) {
    const card = requireCard(payload.card, RollCallCard);
    requireOwner(sender, requireActor(payload.actor));
    if (!card.awaits(payload.actor)) return;
    const asked = card.asked.map((each) =>
      each.actor === payload.actor ? { ...each, answered: true } : each,
    );
    changes.amend(card, { asked });
  },
});

export const closeRollCall = defineRequest({
  name: "fate.closeRollCall",
  payload: { card: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    changes.amend(requireCard(payload.card, RollCallCard), { closed: true });
  },
});
