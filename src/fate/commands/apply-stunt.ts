import * as v from "valibot";
import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { actionOf, PARTIES, throwOf } from "../rules/exchange.ts";
import { isTurnOver } from "../rules/invokes.ts";
import { invokeRulesFor } from "../stage/reach.ts";
import { requireOpenRoll, requireOwnParty } from "./guards.ts";
import { bonusesOf, requireFittingStunt } from "./throw.ts";

/** Adds a bonus stunt to a roll, or takes it off again. */
export const applyStunt = defineRequest({
  name: "fate.applyStunt",
  payload: { card: uuid, party: v.picklist(PARTIES), stunt: uuid, applied: v.boolean() },
  plan({ payload: { party, stunt, applied, ...payload }, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    const actor = requireOwnParty(card, party, sender);
    const thrown = throwOf(card, party);
    if (!thrown) throw new Refusal("FAF.Fate.Refused.awaitsDefence", { name: actor.name });
    if (isTurnOver(card, party, invokeRulesFor(sender))) throw new Refusal("FAF.Fate.Refused.turnOver");

    const added = applied ? requireFittingStunt(actor, stunt, thrown.approach, actionOf(card, party)) : null;
    const stunts = [...thrown.stunts.filter((used) => used.uuid !== stunt), ...bonusesOf(added)];
    changes.amend(card, { [party === "acting" ? "roll" : "defence"]: { ...thrown, stunts } });
  },
});
