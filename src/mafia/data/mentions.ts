/**
 * Who keeps a record about whom: a debt, or a place in a crew. Hooks keep this up to date, so that a sheet finds
 * the records that others hold without searching the world. It only says where to look.
 */
import { findActor, isActor } from "../../core/documents.ts";
import type { Reference } from "../../lib/reference.ts";

const holders = new Map<string, Set<string>>();

export function trackMentions(): void {
  Hooks.once("setup", () => game.actors.forEach(note));
  Hooks.on("createActor", note);
  Hooks.on("updateActor", note);
}

/** The actors whose records name this UUID, or once did. */
export function actorsMentioning(subject: string): Actor[] {
  return [...(holders.get(subject) ?? [])].flatMap((uuid) => findActor(uuid) ?? []);
}

export function mentions(holder: Actor, actor: Actor): boolean {
  return holders.get(actor.uuid)?.has(holder.uuid) ?? false;
}

function note(holder: Actor): void {
  // An unlinked token's records are copies of its base actor's.
  if (holder.isToken) return;
  for (const { uuid } of namedBy(holder)) {
    if (uuid) holders.set(uuid, (holders.get(uuid) ?? new Set<string>()).add(holder.uuid));
  }
}

function namedBy(holder: unknown): Reference[] {
  if (isActor(holder, "mafiaCrew")) return holder.system.members;
  return isActor(holder, "mafiaCharacter")
    ? Object.values(holder.system.debts).map(({ party }) => party)
    : [];
}
