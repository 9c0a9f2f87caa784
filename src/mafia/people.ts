import { findActor, isActor, requireActor, type ActorOf } from "../foundry/documents.ts";

export type Character = ActorOf<"mafiaCharacter">;

/** Anyone who can roll or be aimed at. */
export type Person = ActorOf<"mafiaCharacter" | "mafiaNpc">;

export function isPerson(actor: unknown): actor is Person {
  return isActor(actor, "mafiaCharacter", "mafiaNpc");
}

export function findPerson(uuid: string | null | undefined): Person | null {
  return findActor(uuid, "mafiaCharacter", "mafiaNpc");
}

export function requirePerson(uuid: string | null | undefined): Person {
  return requireActor(uuid, "mafiaCharacter", "mafiaNpc");
}

/** Several unlinked tokens share an actor's name, and are told apart by their own. */
export function referenceTo(actor: Actor): { uuid: string; name: string } {
  return { uuid: actor.uuid, name: actor.token?.name ?? actor.name };
}
