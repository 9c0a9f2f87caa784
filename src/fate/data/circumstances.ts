/** What the rules need to know about a roll besides its card, read afresh from the documents. */
import { findItem, isItem, itemsOf } from "../../core/documents.ts";
import type { Reference } from "../../lib/reference.ts";
import type { Capacity } from "../rules/absorption.ts";
import { chosenBy, type Circumstances } from "../rules/choices.ts";
import { personOf, type Exchange, type Party } from "../rules/exchange.ts";
import { settlementOf, type Effect } from "../rules/settlement.ts";
import { scopeOf, type KnownStunt } from "../rules/stunts.ts";
import type { Severity } from "../rules/terms.ts";
import { findParticipant, isParticipant, type Participant } from "./cast.ts";

/** A roll card, as far as the rules read it. */
type Played = Exchange & { aim: Reference | null; choice: string };

export function participantOf(exchange: Exchange, party: Party): Participant | null {
  return findParticipant(personOf(exchange, party));
}

export function stuntsOf(actor: Participant | null): KnownStunt[] {
  return actor ? itemsOf(actor, "stunt").map(({ system }) => system.known) : [];
}

/** The approach and the action that a stunt is for. Null if it is no stunt. */
export function stuntScope(item: Item | undefined): ReturnType<typeof scopeOf> | null {
  return isItem(item, "stunt") ? scopeOf(item.system.known) : null;
}

function freeSlotsOf(actor: unknown): Severity[] {
  const slots = isParticipant(actor) ? actor.system.slots : [];
  return slots.filter(({ consequence }) => !consequence).map(({ severity }) => severity);
}

export function capacityOf(actor: Participant): Capacity {
  const { stressBoxes, oneBoxPerHit } = actor.system;
  const boxes = stressBoxes
    .filter(({ marked }) => !marked)
    .map(({ index, value }) => ({ number: index + 1, value }));
  return { boxes, slots: freeSlotsOf(actor), oneBoxPerHit };
}

export function circumstancesOf(card: Played): Circumstances {
  const target = findParticipant(card.target);
  const aim = findItem(card.aim?.uuid, "consequence");
  return {
    stunts: { acting: stuntsOf(findParticipant(card.actor)), opposing: stuntsOf(target) },
    targetSlots: freeSlotsOf(target),
    patient: aim && { severity: aim.system.severity, freeSlots: freeSlotsOf(aim.actor) },
  };
}

/** What would happen if the card were settled now. */
export function effectsOf(card: Played, { acting = card.choice, opposing = "" } = {}): Effect[] {
  const around = circumstancesOf(card);
  return settlementOf(card, {
    acting: chosenBy(card, "acting", around, acting),
    opposing: chosenBy(card, "opposing", around, opposing),
  });
}
