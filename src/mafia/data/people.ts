import { findActor, isActor, referenceTo, requireActor, type ActorOf } from "../../core/documents.ts";
import type { Reference } from "../../lib/reference.ts";
import { playerCharacters } from "../../table/data/episodes.ts";
import { actorsOf } from "../../table/data/roster.ts";

export const PARTY_TYPES = ["mafiaCharacter", "mafiaCrew", "mafiaNpc"] as const;
export type PartyType = (typeof PARTY_TYPES)[number];

export type Character = ActorOf<"mafiaCharacter">;
export type Npc = ActorOf<"mafiaNpc">;
export type Crew = ActorOf<"mafiaCrew">;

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

/** Each of someone's unlinked tokens on the active map is a person with wounds of their own. With none, just them. */
export function tokenActorsOf(person: Person, { withHidden = false } = {}): Person[] {
  const tokens = game.scenes.find(({ active }) => active)?.tokens.contents ?? [];
  const placed = tokens
    .filter(({ actorId, hidden }) => actorId === person.id && (withHidden || !hidden))
    .map((token): unknown => token.actor)
    .filter(isPerson);
  return placed.length > 0 ? [...new Set(placed)] : [person];
}

/** What is done to an NPC's own sheet shows on all their tokens, so it falls on the first of those instead. */
export function tokenActorOf(person: Person): Person {
  const placed = tokenActorsOf(person);
  if (person.isToken || placed.includes(person)) return person;
  return placed.find(({ system }) => system.status !== "dead") ?? placed[0] ?? person;
}

export function characterAt({ uuid }: Reference): Character | null {
  return findActor(uuid, "mafiaCharacter");
}

/** With today's name. A stored one may be stale, or forged, so it serves only when there is no actor. */
export function currentReference({ uuid, name }: Reference): Reference {
  const actor = findActor(uuid);
  return actor ? referenceTo(actor) : { uuid, name };
}

/** The actors that this user can see, by type and then by name. */
export function visibleActors<Type extends PartyType>(...types: Type[]): ActorOf<Type>[] {
  const visible = (type: PartyType): readonly Actor[] =>
    type === "mafiaCharacter" ? playerCharacters("mafia") : actorsOf(type).filter((actor) => actor.visible);
  return types.flatMap(visible) as ActorOf<Type>[];
}

export function targetedPeople(): Person[] {
  return [...game.user.targets].map((token): unknown => token.actor).filter(isPerson);
}

export function targetedPerson(): Person | null {
  return targetedPeople()[0] ?? null;
}
