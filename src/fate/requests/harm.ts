/** Harm done, and harm mended. */
import { findItem, nameOf } from "../../core/documents.ts";
import { phrase, t, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { isMob, requireParticipant, sideOf, type Participant } from "../data/cast.ts";
import { capacityOf } from "../data/circumstances.ts";
import { publicReference, publicName } from "../data/names.ts";
import type { Marking } from "../data/roll-card.ts";
import {
  absorptionObstacle,
  cheapestAbsorption,
  fellsLastMember,
  type Absorption,
} from "../rules/absorption.ts";
import { lighterThan } from "../rules/choices.ts";
import { otherParty, personOf, type Party } from "../rules/exchange.ts";
import { NEWLY_TAKEN } from "../rules/recovery.ts";
import type { Hit } from "../rules/settlement.ts";
import type { Severity } from "../rules/terms.ts";
import { requireAvailable, requireOwnParty, type Settling } from "./guards.ts";

/** It comes with a free invoke for the side that dealt it. `nth` counts this roll's consequences of one severity. */
export function giveConsequence(settling: Settling, party: Party, severity: Severity, nth = 0): Phrase {
  const { card, sender, changes, cause, names } = settling;
  const victim = requireOwnParty(card, party, sender);
  const side = sideOf(requireParticipant(personOf(card, otherParty(party))?.uuid));
  const typed = names.consequenceNames[severity].at(nth) ?? "";
  const name = typed || t(`FAF.Fate.Unnamed.${severity}`);
  const system = { severity, freeInvokes: { [side]: 1 } };
  changes.toOwn(victim, cause).createItem({ name, type: "consequence", system });
  const consequence = phrase(`FAF.Fate.Stunt.Consequence.${severity}`);
  return phrase("FAF.Fate.Effect.consequence", {
    name: nameOf(victim),
    consequence,
    aspect: publicName(name),
  });
}

function takeOut({ card, sender, changes, cause }: Settling, party: Party): Phrase {
  const victim = requireOwnParty(card, party, sender);
  const victor = personOf(card, otherParty(party))?.name ?? "";
  changes.toOwn(victim, cause).set("system.status", "takenOut");
  return phrase("FAF.Fate.Effect.takenOut", { name: nameOf(victim), victor });
}

/** With nothing chosen, the hit is absorbed in the cheapest way. */
export function absorbHit(
  settling: Settling,
  { party, shifts }: Hit,
  chosen: Absorption | null,
): { marking: Marking | null; lines: Phrase[] } {
  const { card, sender, changes, cause } = settling;
  const victim = requireOwnParty(card, party, sender);
  const capacity = capacityOf(victim);
  const cheapest = cheapestAbsorption(capacity, shifts);
  if (!cheapest) return { marking: null, lines: [takeOut(settling, party)] };

  const { boxes, slots } = chosen ?? cheapest;
  const obstacle = absorptionObstacle(capacity, shifts, { boxes, slots });
  if (obstacle) throw new Refusal(`FAF.Fate.Refused.${obstacle}`, { name: nameOf(victim), shifts });

  const marked = victim.system.stressBoxes.filter(({ index }) => boxes.includes(index + 1));
  const entry = changes.toOwn(victim, cause);
  for (const { path } of marked) entry.set(path, true);
  const nth = (index: number): number => slots.slice(0, index).filter((slot) => slot === slots[index]).length;
  const lines = [
    ...(marked.length > 0 ? [stressLine(victim, marked, capacity.boxes.length)] : []),
    ...slots.map((severity, index) => giveConsequence(settling, party, severity, nth(index))),
    ...(isMob(victim) && fellsLastMember(capacity, { boxes }) ? [takeOut(settling, party)] : []),
  ];
  return { marking: { shifts, boxes, slots }, lines };
}

function stressLine(victim: Participant, marked: { value: number }[], free: number): Phrase {
  const name = nameOf(victim);
  return isMob(victim)
    ? phrase("FAF.Fate.Effect.felled", { name, count: marked.length, left: free - marked.length })
    : phrase("FAF.Fate.Effect.stress", { name, boxes: marked.map(({ value }) => value).join(" + ") });
}

/** An Overcome aimed at a consequence gives grounds for it to go; one that heals also moves it a slot down. */
export function applyTreatment({ card, sender, changes, cause }: Settling, heals: boolean): Phrase[] {
  const consequence = findItem(card.aim?.uuid, "consequence");
  if (!consequence?.actor) return [];
  requireAvailable(card, consequence.uuid, sender);
  const sufferer = changes.toAnother(consequence.actor, cause);
  const wording = { secret: consequence.system.hidden };
  const data = { name: nameOf(consequence.actor), aspect: publicName(publicReference(consequence).name) };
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
