import { findActor, isActor, requireActor, type ActorOf } from "../../core/documents.ts";
import { isApplicant } from "../../table/data/application.ts";
import { charactersAt, episodeOf, type Episode } from "../../table/data/episodes.ts";
import { actorsOf, remembered } from "../../table/data/roster.ts";
import type { Span } from "../rules/recovery.ts";
import type { Side } from "../rules/terms.ts";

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

export function isMob(actor: Participant): boolean {
  return actor.type === "fateNpc" && actor.system.mob;
}

/** An NPC whose tokens are unlinked is a pattern, and so is one in a compendium: a scene gets a copy of it. */
export function isIndividual(npc: Actor | null): boolean {
  return npc !== null && !npc.pack && (npc.isToken || npc.prototypeToken.actorLink);
}

/** The recurring NPC that a compendium's entry has become in this world. */
export function importedFrom(uuid: string): ActorOf<"fateNpc"> | undefined {
  return actorsOf("fateNpc").find((npc) => npc._stats.compendiumSource === uuid && isIndividual(npc));
}

export function findParticipant(person: { uuid: string } | null): Participant | null {
  return findActor(person?.uuid, "fateCharacter", "fateNpc");
}

export function requireParticipant(uuid: string | undefined): Participant {
  return requireActor(uuid, "fateCharacter", "fateNpc");
}

/** A table, and the scene that is played at it. With no episode it is the main table. */
export interface Stage {
  episode: Episode | null;
  scene: FateScene | null;
}

export function currentScene(episode: Episode | null): FateScene | null {
  const current = remembered("current scenes", () => {
    const played = actorsOf("fateScene").filter(({ system }) => system.current);
    return new Map(played.reverse().map((scene) => [scene.system.episode, scene]));
  });
  return current.get(episode?.uuid ?? null) ?? null;
}

export function stageAt(episode: Episode | null): Stage {
  return { episode, scene: currentScene(episode) };
}

/** Where someone plays. A scene that is only prepared has the people of the main table. */
export function stageOf(actor: { uuid: string } | null): Stage {
  const episode = episodeOf(actor);
  return isActor(actor, "fateScene") ? { episode, scene: actor } : stageAt(episode);
}

/** Whether some table is playing the scene. One whose episode is gone is prepared again. */
export function isPlayed(scene: FateScene): boolean {
  return currentScene(episodeOf(scene)) === scene;
}

/** The scenes that any table can go on to. */
export function preparedScenes(): FateScene[] {
  return actorsOf("fateScene").filter(
    (scene) => scene.system.span === "scene" && !isPlayed(scene) && !isLeftover(scene),
  );
}

/** Every episode begins with a scene of its own, and a forum would soon have dozens with nothing in them. */
function isLeftover({ items, system: { episode, cast, notes, gmNotes } }: FateScene): boolean {
  const isEmpty = items.size + cast.length === 0 && !notes && !gmNotes;
  return isEmpty && episode !== null && !episodeOf({ uuid: episode });
}

/** What holds the aspects of a table's episode, then those of the campaign. Each is made with its first aspect. */
export function backdropsAt(episode: Episode | null): readonly FateScene[] {
  return remembered(`backdrops ${episode?.uuid}`, () => {
    const of = (span: Span): FateScene[] =>
      actorsOf("fateScene").filter(({ system }) => system.span === span);
    return [
      ...of("episode").filter(({ system }) => system.episode === (episode?.uuid ?? null)),
      ...of("campaign"),
    ];
  });
}

/** An episode's scene and the NPCs in it. */
export function heldBy(episode: Episode): string[] {
  const scene = currentScene(episode);
  return scene ? [scene.uuid, ...npcsIn({ episode, scene }).map(({ uuid }) => uuid)] : [];
}

/** Every player character of the table whom the GM has not taken out, then the NPCs who were added and still exist. */
export function peopleIn(stage: Stage): Participant[] {
  return [...charactersIn(stage), ...npcsIn(stage)];
}

export function castOf(stage: Stage): CastMember[] {
  return peopleIn(stage).map((actor) => ({ actor, side: sideOf(actor, stage) }));
}

export function charactersIn(stage: Stage): readonly Character[] {
  const places = placesIn(stage.scene);
  const roster = charactersAt("fate", stage.episode);
  if (places.roster !== roster)
    Object.assign(places, { roster, characters: roster.filter((character) => isInCast(character, stage)) });
  return places.characters;
}

/** Looked up each time, since an NPC may be a token's, and gone with it. */
export function npcsIn({ scene }: Stage): ActorOf<"fateNpc">[] {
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
  let places = knownPlaces.get(cast);
  if (!places) {
    const sides = new Map(cast.map(({ actor, side }) => [actor, side]));
    places = {
      roster: null,
      characters: [],
      sides,
      listed: [...sides.keys()].filter((uuid) => sides.get(uuid)),
    };
    knownPlaces.set(cast, places);
  }
  return places;
}

/** The table's player characters who are not in its scene. */
export function absentFrom(stage: Stage): Character[] {
  return charactersAt("fate", stage.episode).filter((character) => !isInCast(character, stage));
}

export function isInCast(actor: Actor, { episode, scene } = stageOf(actor)): boolean {
  const side = placesIn(scene).sides.get(actor.uuid);
  if (!isActor(actor, "fateCharacter")) return Boolean(side);
  const isSpare = actor.system.spare && !episode;
  return side !== null && episodeOf(actor) === episode && !isApplicant(actor) && !isSpare;
}

/** Sides are set per scene. Someone who is not in the cast is on the side that they would join. */
export function sideOf(actor: Actor, { scene } = stageOf(actor)): Side {
  return placesIn(scene).sides.get(actor.uuid) ?? usualSide(actor);
}

export function areFoes(actor: Actor, other: Actor | null): boolean {
  return other !== null && sideOf(actor) !== sideOf(other);
}

export function usualSide(actor: Actor): Side {
  return actor.type === "fateCharacter" ? "players" : "opponents";
}
