import { findActor, isActor, referenceTo, requireActor, type ActorOf } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { typeIcon } from "../../core/system.ts";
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

/** What is done to an NPC's own sheet shows on all their tokens, so it falls on the first of those instead. */
export function bodyOf(person: Person): Person {
  const tokens = game.scenes.find(({ active }) => active)?.tokens.contents ?? [];
  const bodies = tokens
    .filter(({ actorId, hidden }) => actorId === person.id && !hidden)
    .map((token): unknown => token.actor)
    .filter(isPerson);
  if (person.isToken || bodies.includes(person)) return person;
  return bodies.find(({ system }) => system.status !== "dead") ?? bodies[0] ?? person;
}

export function characterAt({ uuid }: Reference): Character | null {
  return findActor(uuid, "mafiaCharacter");
}

/** With today's name. A stored one may be stale, or forged, so it serves only when there is no actor. */
export function current({ uuid, name }: Reference): Reference {
  const actor = findActor(uuid);
  return actor ? referenceTo(actor) : { uuid, name };
}

export interface PartyView extends Reference {
  img: string;
  /** Says that the actor has been deleted. */
  remark: string;
}

export function partyView(stored: Reference): PartyView {
  const actor = findActor(stored.uuid);
  return {
    ...current(stored),
    img: actor?.img ?? typeIcon("contact"),
    remark: stored.uuid && !actor ? t("FAF.Mafia.Ties.deleted") : "",
  };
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
