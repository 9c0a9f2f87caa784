import { findActor, isActor, requireActor, type ActorOf } from "../../foundry/documents.ts";
import type { Side } from "../rules/terms.ts";
import { currentScenes, playerCharacters } from "./roster.ts";

export type Participant = ActorOf<"fateCharacter" | "fateNpc">;
export type FateScene = ActorOf<"fateScene">;

export interface CastMember {
  actor: Participant;
  side: Side;
}

export function isParticipant(value: unknown): value is Participant {
  return isActor(value, "fateCharacter", "fateNpc");
}

export function findParticipant(person: { uuid: string } | null): Participant | null {
  return findActor(person?.uuid, "fateCharacter", "fateNpc");
}

export function requireParticipant(uuid: string | undefined): Participant {
  return requireActor(uuid, "fateCharacter", "fateNpc");
}

export function currentScene(): FateScene | null {
  return currentScenes()[0] ?? null;
}

/** Every player character whom the GM has not taken out, then the NPCs who were added and still exist. */
export function castOf(scene = currentScene()): CastMember[] {
  const { sides, absentIds } = placesIn(scene?.system.cast ?? []);
  const npcs = [...sides.keys()].flatMap((uuid) => findActor(uuid, "fateNpc") ?? []);
  return [...playerCharacters(absentIds), ...npcs].map((actor) => ({
    actor,
    side: sides.get(actor.uuid) ?? usualSide(actor),
  }));
}

interface Places {
  sides: Map<string, Side>;
  absentIds: Set<string>;
}

/** By the prepared list, which Foundry makes anew on every change. One card asks for the cast many times. */
const knownPlaces = new WeakMap<object, Places>();

function placesIn(cast: readonly { actor: string | null; side: Side | null }[]): Places {
  const known = knownPlaces.get(cast);
  if (known) return known;
  const places: Places = { sides: new Map(), absentIds: new Set() };
  for (const { actor, side } of cast) {
    if (actor === null) continue;
    if (side) places.sides.set(actor, side);
    else places.absentIds.add(actor.slice("Actor.".length));
  }
  knownPlaces.set(cast, places);
  return places;
}

/** The player characters whom the GM has taken out of the scene. */
export function absentFrom(scene = currentScene()): ActorOf<"fateCharacter">[] {
  return playerCharacters().filter((character) => !isInCast(character, scene));
}

export function isInCast(actor: Actor, scene = currentScene()): boolean {
  const entry = entryOf(actor, scene);
  return entry ? entry.side !== null : actor.type === "fateCharacter";
}

/** F10: sides are set per scene. Someone who is not in the cast is on the side that they would join. */
export function sideOf(actor: Actor, scene = currentScene()): Side {
  return entryOf(actor, scene)?.side ?? usualSide(actor);
}

function entryOf({ uuid }: Actor, scene: FateScene | null): { side: Side | null } | undefined {
  return scene?.system.cast.find((member) => member.actor === uuid);
}

export function usualSide(actor: Actor): Side {
  return actor.type === "fateCharacter" ? "players" : "opponents";
}
