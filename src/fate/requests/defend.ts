import * as v from "valibot";
import { findItem, nameOf, referenceTo, requireOwner } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Changes } from "../../requests/changes.ts";
import { uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { requireApproved } from "../../table/data/application.ts";
import { requireParticipant, type Participant } from "../data/cast.ts";
import { isCornered } from "../data/open-rolls.ts";
import type { RollCard } from "../data/roll-card.ts";
import { canConcedeTo } from "../rules/concession.ts";
import type { Throw } from "../rules/exchange.ts";
import { pointsForSuffering } from "../rules/settlement.ts";
import { applyEffect } from "./effects.ts";
import { requireOpenRoll, requireOwnParty, settlingOf } from "./guards.ts";
import { earnPoints } from "./points.ts";
import { readThrow, throwPayload } from "./throw.ts";

function requireDefender(card: RollCard, sender: User): Participant {
  const defender = requireOwnParty(card, "opposing", sender);
  if (card.defence) throw new Refusal("FAF.Fate.Refused.defended");
  return defender;
}

export const defend = defineRequest({
  name: "fate.defend",
  payload: { card: uuid, ...throwPayload },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    const { thrown, roll } = readThrow(requireDefender(card, sender), "defend", payload);
    addDefence(changes, card, thrown, roll);
  },
});

export function addDefence(changes: Changes, card: RollCard, defence: Throw, roll: Roll | undefined): void {
  if (card.invokes.some(({ party, aspect }) => party === "acting" && aspect.uuid === defence.burden?.uuid)) {
    throw new Refusal("FAF.Fate.Refused.aspectUsed");
  }
  changes.amend(card, { defence }, roll);
}

/** With no defence, the roll meets the passive opposition of what it is aimed at, or else a difficulty of 0. */
export const waiveDefence = defineRequest({
  name: "fate.waiveDefence",
  payload: { card: uuid },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    requireDefender(card, sender);
    const obstacle = card.action === "overcome" ? findItem(card.aim?.uuid, "aspect") : null;
    changes.amend(card, { difficulty: obstacle?.system.opposition ?? 0 });
  },
});

/** On the card of the attack that it escapes, or with a card of its own. */
export const concede = defineRequest({
  name: "fate.concede",
  payload: { actor: uuid, card: v.optional(uuid) },
  plan({ payload, sender, changes }) {
    const actor = requireParticipant(payload.actor);
    const name = nameOf(actor);
    requireOwner(sender, actor);
    requireApproved(actor);
    if (actor.system.status !== "active") throw new Refusal("FAF.Fate.Refused.alreadyOut", { name });
    const card = payload.card ? requireOpenRoll(payload.card, sender) : null;
    if (
      isCornered(actor) ||
      (card && !(canConcedeTo(card) && requireOwnParty(card, "opposing", sender) === actor))
    ) {
      throw new Refusal("FAF.Fate.Refused.tooLateToConcede", { name });
    }

    const cause = phrase("FAF.Fate.Cause.concede");
    const { consequences, pointsForConceding: count } = actor.system;
    const entry = changes.toOwn(actor, cause).set("system.status", "conceded");
    entry.add("system.concessionPoints", count, { label: null });
    for (const paying of consequences.filter(({ system }) => system.fresh))
      entry.item(paying).relyOn("system.fresh");
    earnPoints(changes, actor, count, cause);
    const conceded = phrase(`FAF.Fate.Effect.${count > 0 ? "conceded" : "concededAgain"}`, { name, count });
    if (!card) {
      const system = { actor: referenceTo(actor), title: cause, effects: [conceded] };
      return void changes.post({ type: "fateNotice", actor, system });
    }
    const settling = settlingOf(card, sender, changes);
    const earned = pointsForSuffering(card).flatMap((effect) => applyEffect(settling, effect));
    changes.amend(card, { state: "conceded", effects: [conceded, ...earned] });
  },
});
