import * as v from "valibot";
import { requireCard } from "../../core/card.ts";
import { Refusal } from "../../core/refusal.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { calledBy, noteAnswer } from "../../table/requests/roll-call.ts";
import { MafiaRollCallCard } from "../data/roll-call-card.ts";
import { STATS } from "../rules/terms.ts";

/** The GM asks some characters to roll a stat. */
export const callForRoll = defineRequest({
  name: "mafia.callForRoll",
  payload: { actors: v.array(uuid), stat: v.picklist(STATS), illegal: v.boolean(), stakes: text() },
  plan({ payload: { actors, ...call }, sender, changes }) {
    const called = calledBy(sender, actors, "mafiaCharacter");
    if (called.length === 0) throw new Refusal("FAF.Mafia.Job.nobody");
    changes.post({ type: "mafiaRollCall", system: { ...call, called } });
  },
});

/** Notes that one of those asked has rolled, or that the GM has let them off. */
export const answerCall = defineRequest({
  name: "mafia.answerCall",
  payload: { card: uuid, actor: uuid, state: v.picklist(["rolled", "excused"]) },
  plan(context) {
    const card = requireCard(context.payload.card, MafiaRollCallCard);
    if (!noteAnswer(context, card)) throw new Refusal("FAF.Mafia.Ties.answered");
  },
});
