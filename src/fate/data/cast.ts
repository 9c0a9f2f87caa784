import { findActor, isActor, requireActor, type ActorOf } from "../../core/documents.ts";
import type { Side } from "../rules/terms.ts";
import { currentScenes, playerCharacters } from "./roster.ts";

export type Character = ActorOf<"fateCharacter">;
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
export function peopleIn(scene = currentScene()): Participant[] {
  return [...charactersIn(scene), ...npcsIn(scene)];
}

export function castOf(scene = currentScene()): CastMember[] {
  return peopleIn(scene).map((actor) => ({ actor, side: sideOf(actor, scene) }));
}

export function charactersIn(scene = currentScene()): readonly Character[] {
  return placesIn(scene).characters;
}

/** Looked up each time, since an NPC may be a token's, and gone with it. */
export function npcsIn(scene = currentScene()): ActorOf<"fateNpc">[] {
  return placesIn(scene).listed.flatMap((uuid) => findActor(uuid, "fateNpc") ?? []);
}

interface Places {
  /** The list that `characters` was taken from. */
  roster: unknown;
  characters: Character[];
  /** By UUID. Null for one who is taken out. */
  sides: Map<string | null, Side | null>;
  /** The UUIDs of those who were given a side. */
  listed: (string | null)[];
}

const NO_CAST: [] = [];

/** By the scene's prepared list, which Foundry makes anew on every change. */
const knownPlaces = new WeakMap<object, Places>();

function placesIn(scene: FateScene | null): Places {
  const cast = scene?.system.cast ?? NO_CAST;
  const roster = playerCharacters();
  let places = knownPlaces.get(cast);
  if (places?.roster !== roster) {
    const sides = new Map(cast.map(({ actor, side }) => [actor, side]));
    const characters = roster.filter(({ uuid }) => sides.get(uuid) !== null);
    places = { roster, characters, sides, listed: [...sides.keys()].filter((uuid) => sides.get(uuid)) };
    knownPlaces.set(cast, places);
  }
  return places;
}

/** The player characters whom the GM has taken out of the scene. */
export function absentFrom(scene = currentScene()): Character[] {
  return playerCharacters().filter((character) => !isInCast(character, scene));
}

export function isInCast(actor: Actor, scene = currentScene()): boolean {
  const side = placesIn(scene).sides.get(actor.uuid);
  return side === undefined ? actor.type === "fateCharacter" : side !== null;
}

/** Sides are set per scene. Someone who is not in the cast is on the side that they would join. */
export function sideOf(actor: Actor, scene = currentScene()): Side {
  return placesIn(scene).sides.get(actor.uuid) ?? usualSide(actor);
}

export function usualSide(actor: Actor): Side {
  return actor.type === "fateCharacter" ? "players" : "opponents";
}
