import * as v from "valibot";
import { referenceTo, requireItem, requireOwner, type ItemOf } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { signed } from "../../lib/numbers.ts";
import type { Changes } from "../../requests/changes.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { requireApproved } from "../../table/data/application.ts";
import { requireParticipant, sideOf, type Participant } from "../data/cast.ts";
import { stuntsOf } from "../data/circumstances.ts";
import { invokeRulesFor } from "../data/invokable.ts";
import { publicName } from "../data/names.ts";
import { actionOf, PARTIES, throwOf } from "../rules/exchange.ts";
import { isTurnOver } from "../rules/invokes.ts";
import { freeInvokesFor } from "./effects.ts";
import { requireOwnParty, requirePlay } from "./guards.ts";
import { sceneOrMaker } from "./points.ts";
import { bonusesOf, requireFittingStunt } from "./throw.ts";

function titleOf({ name, system }: ItemOf<"stunt">): Phrase {
  return system.hidden ? phrase("FAF.Fate.Card.hiddenStunt") : phrase("FAF.Fate.Cause.stunt", { name });
}

function carryOut(changes: Changes, actor: Participant, stunt: ItemOf<"stunt">): Phrase[] {
  const { effect, amount, creates, usesLeft } = stunt.system;
  const cause = titleOf(stunt);
  const name = creates || stunt.name;
  const obstacle = { kind: "situation", creator: actor.uuid, opposition: amount } as const;
  const made = { aspect: publicName(name), opposition: signed(amount) };
  switch (effect) {
    case "fact":
      if (!usesLeft) throw new Refusal("FAF.Fate.Refused.noUses", { name: stunt.name });
      changes.toOwn(actor, cause).item(stunt).add("system.uses.spent", 1);
      if (stunt.system.hidden) return [];
      return [phrase("FAF.Fate.Effect.usesLeft", { left: usesLeft - 1, max: stunt.system.uses.max })];
    case "trap": {
      const defendedByCreator = stuntsOf(actor).some((known) => known.effect === "defendTraps");
      const system = { ...obstacle, untilCreatorActs: true, defendedByCreator };
      expireTraps(changes, actor);
      changes.toOwn(actor, cause).createItem({ name, type: "aspect", system });
      return [phrase("FAF.Fate.Effect.trap", made)];
    }
    case "aspect": {
      const system = { ...obstacle, freeInvokes: { [sideOf(actor)]: 1 } };
      expireTraps(changes, actor);
      changes.toAnother(sceneOrMaker(actor), cause).createItem({ name, type: "aspect", system });
      return [phrase("FAF.Fate.Effect.obstacle", made), freeInvokesFor(sideOf(actor), 1)];
    }
    default:
      return effect === "custom" ? [] : [phrase("FAF.Fate.Effect.offeredOnCards")];
  }
}

/** A stunt that takes no roll. One that only answers a roll is shown to the table, and costs nothing. */
export const useStunt = defineRequest({
  name: "fate.useStunt",
  payload: { stunt: uuid },
  plan({ payload, sender, changes }) {
    const stunt = requireItem(payload.stunt, "stunt");
    const actor = requireParticipant(stunt.actor?.uuid);
    requireOwner(sender, actor);
    requireApproved(actor);
    const system = {
      actor: referenceTo(actor),
      title: titleOf(stunt),
      stunt: stunt.uuid,
      effects: carryOut(changes, actor, stunt),
    };
    changes.post({ type: "fateNotice", actor, system });
  },
});

/** Adds a bonus stunt to a roll, or takes it off again. */
export const applyStunt = defineRequest({
  name: "fate.applyStunt",
  payload: {
    card: uuid,
    entry: v.optional(text()),
    party: v.picklist(PARTIES),
    stunt: uuid,
    applied: v.boolean(),
  },
  plan({ payload: { party, stunt, applied, ...payload }, sender, changes }) {
    const play = requirePlay(payload.card, payload.entry, sender, changes);
    const { exchange } = play;
    const actor = requireOwnParty(exchange, party, sender);
    const thrown = throwOf(exchange, party);
    if (!thrown) throw new Refusal("FAF.Fate.Refused.awaitsDefence", { name: actor.name });
    if (isTurnOver(exchange, party, invokeRulesFor(sender))) throw new Refusal("FAF.Fate.Refused.turnOver");

    const added = applied
      ? requireFittingStunt(actor, stunt, thrown.approach, actionOf(exchange, party))
      : null;
    const stunts = [...thrown.stunts.filter((used) => used.uuid !== stunt), ...bonusesOf(added)];
    play.amend({ [party === "acting" ? "roll" : "defence"]: { ...thrown, stunts } });
  },
});

/** A trap lasts until its maker's next action. It is kept on the maker, so that acting never needs a GM. */
export function expireTraps(changes: Changes, actor: Participant): void {
  for (const trap of actor.system.aspects.filter(({ system }) => system.untilCreatorActs)) {
    changes.toOwn(actor, phrase("FAF.Fate.Cause.nextTurn")).deleteItem(trap, { secret: trap.system.hidden });
  }
}
