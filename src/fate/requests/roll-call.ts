import * as v from "valibot";
import { requireCard } from "../../core/card.ts";
import { requireGM } from "../../core/documents.ts";
import { integer, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { calledBy, noteAnswer } from "../../table/requests/roll-call.ts";
import { FateRollCallCard } from "../data/roll-call-card.ts";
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
    const called = calledBy(sender, actors, "fateCharacter");
    const asked = called.map(({ uuid: actor, name }) => ({ actor, name, answered: false }));
    changes.post({ type: "fateRollCall", system: { ...call, asked } });
  },
});

export const answerRollCall = defineRequest({
  name: "fate.answerRollCall",
  payload: { card: uuid, actor: uuid },
  plan(context) {
    noteAnswer(context, requireCard(context.payload.card, FateRollCallCard));
  },
});

export const closeRollCall = defineRequest({
  name: "fate.closeRollCall",
  payload: { card: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    changes.amend(requireCard(payload.card, FateRollCallCard), { closed: true });
  },
});
