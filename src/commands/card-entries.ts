import type { AnyCard } from "../foundry/cards/card.ts";
import { findActor } from "../foundry/documents.ts";
import { standingEntries, type Entry } from "./ledger.ts";

export interface CardEntries {
  actor: Actor;
  entries: Entry[];
}

/** The card's entries that are still in force, by actor. The card only says where to look. */
export function entriesOfCard(card: AnyCard, alsoSearch: Iterable<Actor> = []): CardEntries[] {
  const named = card.trail.receipts.flatMap(({ actor }) => findActor(actor) ?? []);
  return [...new Set([...named, ...alsoSearch])]
    .map((actor) => ({ actor, entries: standingEntries(actor).filter((entry) => entry.card === card.id) }))
    .filter(({ entries }) => entries.length > 0);
}
