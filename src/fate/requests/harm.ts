/** Harm done, and harm mended. */
import { findItem } from "../../core/documents.ts";
import { phrase, t, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { requireParticipant, sideOf } from "../data/cast.ts";
import { capacityOf } from "../data/circumstances.ts";
import { namedAspect, publicName } from "../data/names.ts";
import { absorptionObstacle, cheapestAbsorption, fellsLastMember } from "../rules/absorption.ts";
import { lighterThan } from "../rules/choices.ts";
import { otherParty, personOf, type Party } from "../rules/exchange.ts";
import { NEWLY_TAKEN } from "../rules/recovery.ts";
import type { Hit } from "../rules/settlement.ts";
import type { Severity } from "../rules/terms.ts";
import { requireAvailable, requireOwnParty, type Settling } from "./guards.ts";

export interface NewConsequence {
  severity: Severity;
  name: string;
}

/** It comes with a free invoke for the side that dealt it. */
export function giveConsequence(
  settling: Settling,
  party: Party,
  { severity, ...typed }: NewConsequence,
): Phrase {
  const { card, sender, changes, cause } = settling;
  const victim = requireOwnParty(card, party, sender);
  const side = sideOf(requireParticipant(personOf(card, otherParty(party))?.uuid));
  const name = typed.name || t(`FAF.Fate.Unnamed.${severity}`);
  const system = { severity, freeInvokes: { [side]: 1 } };
  changes.toOwn(victim, cause).createItem({ name, type: "consequence", system });
  const consequence = phrase(`FAF.Fate.Stunt.Consequence.${severity}`);
  return phrase("FAF.Fate.Effect.consequence", { name: victim.name, consequence, aspect: publicName(name) });
}

function takeOut({ card, sender, changes, cause }: Settling, party: Party): Phrase {
  const victim = requireOwnParty(card, party, sender);
  const victor = personOf(card, otherParty(party))?.name ?? "";
  changes.toOwn(victim, cause).set("system.status", "takenOut");
  return phrase("FAF.Fate.Effect.takenOut", { name: victim.name, victor });
}

/** With nothing chosen, the hit is absorbed in the cheapest way. */
export function absorbHit(
  settling: Settling,
  { party, shifts }: Hit,
  chosen: { boxes?: number[] | undefined; consequences?: NewConsequence[] | undefined },
): Phrase[] {
  const { card, sender, changes, cause } = settling;
  const victim = requireOwnParty(card, party, sender);
  const { name } = victim;
  const capacity = capacityOf(victim);
  const cheapest = cheapestAbsorption(capacity, shifts);
  if (!cheapest) return [takeOut(settling, party)];

  const isChosen = chosen.boxes ?? chosen.consequences;
  const { boxes = [], consequences = [] } = isChosen
    ? chosen
    : { boxes: cheapest.boxes, consequences: cheapest.slots.map((severity) => ({ severity, name: "" })) };
  const obstacle = absorptionObstacle(capacity, shifts, {
    boxes,
    slots: consequences.map(({ severity }) => severity),
  });
  if (obstacle) throw new Refusal(`FAF.Fate.Refused.${obstacle}`, { name, shifts });

  const marked = victim.system.stressBoxes.filter(({ index }) => boxes.includes(index + 1));
  const entry = changes.toOwn(victim, cause);
  for (const { path, value } of marked)
    entry.set(path, true, { label: phrase("FAF.Fate.Cause.box", { value }) });
  const stress = phrase("FAF.Fate.Effect.stress", {
    name,
    boxes: marked.map(({ value }) => value).join(" + "),
  });
  const isWipedOut = victim.type === "fateNpc" && victim.system.mob && fellsLastMember(capacity, { boxes });
  return [
    ...(marked.length > 0 ? [stress] : []),
    ...consequences.map((each) => giveConsequence(settling, party, each)),
    ...(isWipedOut ? [takeOut(settling, party)] : []),
  ];
}

/** An Overcome aimed at a consequence gives grounds for it to go; one that heals also moves it a slot down. */
export function applyTreatment({ card, sender, changes, cause }: Settling, heals: boolean): Phrase[] {
  const consequence = findItem(card.aim?.uuid, "consequence");
  if (!consequence?.actor) return [];
  requireAvailable(card, consequence.uuid, sender);
  const sufferer = changes.toAnother(consequence.actor, cause);
  const wording = { secret: consequence.system.hidden };
  const data = { name: consequence.actor.name, aspect: publicName(namedAspect(consequence).name) };
  const severity = lighterThan(consequence.system.severity);
  if (heals && !severity) {
    sufferer.deleteItem(consequence, wording);
    return [phrase("FAF.Fate.Effect.healed", data)];
  }

  const entry = sufferer.item(consequence, wording).set("system.treated", true);
  if (!heals || !severity) return [phrase("FAF.Fate.Effect.treated", data)];
  entry.set("system.severity", severity).set("system.age", NEWLY_TAKEN, { label: null });
  return [
    phrase("FAF.Fate.Effect.lighter", {
      ...data,
      consequence: phrase(`FAF.Fate.Stunt.Consequence.${severity}`),
    }),
  ];
}
