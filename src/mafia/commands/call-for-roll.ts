import * as v from "valibot";
import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireCard } from "../../foundry/cards/card.ts";
import { requireActor, requireGM, requireOwner } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { RollCallCard } from "../cards/roll-call-card.ts";
import { referenceTo } from "../people.ts";
import { STATS } from "../rules/terms.ts";

/** The GM asks some characters to roll a stat. */
export const callForRoll = defineRequest({
  name: "mafia.callForRoll",
  payload: { actors: v.array(uuid), stat: v.picklist(STATS), illegal: v.boolean(), stakes: text() },
  plan({ payload: { actors, ...call }, sender, changes }) {
    requireGM(sender);
    if (actors.length === 0) throw new Refusal("FAF.Mafia.Job.nobody");
    const called = [...new Set(actors)].map((actor) => ({
      ...referenceTo(requireActor(actor, "mafiaCharacter")),
      state: "waiting" as const,
    }));
    changes.post({ type: "mafiaRollCall", system: { ...call, called } });
  },
});

/** Notes that one of those asked has rolled, or that the GM has let them off. */
export const answerCall = defineRequest({
  name: "mafia.answerCall",
  payload: { card: uuid, actor: uuid, state: v.picklist(["rolled", "excused"]) },
  plan({ payload: { actor, state, ...payload }, sender, changes }) {
    if (state === "excused") requireGM(sender);
    else requireOwner(sender, requireActor(actor));
    const card = requireCard(payload.card, RollCallCard);
    if (!card.awaited.some((each) => each.uuid === actor)) throw new Refusal("FAF.Mafia.Ties.answered");
    changes.amend(card, {
      called: card.called.map((each) => ({ ...each, ...(each.uuid === actor && { state }) })),
    });
  },
});
