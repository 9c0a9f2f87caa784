import type { Changes } from "../../commands/changes.ts";
import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireItem, requireOwner, type ItemOf } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase, signed, type Phrase } from "../../foundry/text.ts";
import { requireParticipant, sideOf, type Participant } from "../stage/cast.ts";
import { stuntsOf } from "../stage/circumstances.ts";
import { named, publicName } from "../stage/names.ts";
import { requireScene } from "../stage/purse.ts";
import { freeInvokesFor } from "./land-advantage.ts";
import { expireTraps } from "./traps.ts";

function carryOut(changes: Changes, actor: Participant, stunt: ItemOf<"stunt">): Phrase[] {
  const { effect, amount, creates, usesLeft } = stunt.system;
  const cause = phrase("FAF.Fate.Cause.stunt", { name: stunt.name });
  const name = creates || stunt.name;
  const obstacle = { kind: "situation", creator: actor.uuid, opposition: amount };
  const made = { aspect: publicName(name), opposition: signed(amount) };
  switch (effect) {
    case "fact":
      if (!usesLeft) throw new Refusal("FAF.Fate.Refused.noUses", { name: stunt.name });
      changes.toOwn(actor, cause).item(stunt).add("system.uses.spent", 1);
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
      changes.toAnother(requireScene(), cause).createItem({ name, type: "aspect", system });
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
    const title = phrase("FAF.Fate.Cause.stunt", { name: stunt.name });
    const system = {
      actor: named(actor),
      title,
      stunt: stunt.uuid,
      effects: carryOut(changes, actor, stunt),
    };
    changes.post({ type: "fateNotice", actor, system });
  },
});
