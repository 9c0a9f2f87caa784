/** Which scene is being played, who is in it, and on which side. */
import * as v from "valibot";
import { findActor, isActor, owns, requireActor, requireGM, type ActorOf } from "../../core/documents.ts";
import { phrase, t } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Reference } from "../../lib/reference.ts";
import type { Changes } from "../../requests/changes.ts";
import type { ActorData } from "../../requests/paths.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { episodeOf, requireEpisode, requireSameTable, type Episode } from "../../table/data/episodes.ts";
import { actorsOf } from "../../table/data/roster.ts";
import { closeCards } from "../../table/requests/episodes.ts";
import {
  charactersIn,
  currentScene,
  isInCast,
  isIndividual,
  isPlayed,
  npcsIn,
  peopleIn,
  requireParticipant,
  sideOf,
  stageAt,
  stageOf,
  usualSide,
  type FateScene,
} from "../data/cast.ts";
import { startingPool } from "../rules/points.ts";
import { SIDES, type Side } from "../rules/terms.ts";

export const openScene = defineRequest({
  name: "fate.openScene",
  payload: { scene: uuid, episode: v.nullish(uuid) },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const scene = requireActor(payload.scene, "fateScene");
    const episode = requireEpisode(payload.episode, "fate");
    if (scene === currentScene(episode)) return;
    if (currentScene(episode)) closeCards(changes, "fate", episode);
    beginScene(changes, scene, episode);
  },
});

/** Anyone may ask, since anyone's roll can be the first to need a scene. */
export const makeFirstScene = defineRequest({
  name: "fate.makeFirstScene",
  payload: { episode: v.nullish(uuid) },
  plan({ payload, changes }) {
    const stage = stageAt(requireEpisode(payload.episode, "fate"));
    if (!stage.scene) createScene(changes, stage.episode, charactersIn(stage));
  },
});

export function createScene(
  changes: Changes,
  episode: Reference<string> | null,
  cast: readonly Actor[],
): void {
  const name = episode
    ? t("FAF.Fate.Scene.opening", { name: episode.name })
    : t("FAF.Fate.Scene.numbered", { number: actorsOf("fateScene").length + 1 });
  const system = { current: true, episode: episode?.uuid ?? null, pool: poolFor(cast) };
  changes.createActor({ name, type: "fateScene", system });
}

export function leaveScene(changes: Changes, scene: FateScene): void {
  changes.toOwn(scene, phrase("FAF.Fate.Scene.left")).set("system.current", false, { label: null });
}

/** Makes a scene its table's only current one, with a fresh pool, into which no earlier point can be undone. */
export function beginScene(changes: Changes, scene: FateScene, episode: Episode | null): void {
  const table = episode?.uuid ?? null;
  if (scene.system.span !== "scene") throw new Refusal("FAF.Refusal.wrongType", { name: scene.name });
  if (isPlayed(scene) && scene.system.episode !== table)
    throw new Refusal("FAF.Fate.Scene.playedElsewhere", { name: scene.name });
  const isRival = (other: FateScene): boolean => other.system.current && other.system.episode === table;
  for (const other of actorsOf("fateScene"))
    if (other !== scene && isRival(other)) leaveScene(changes, other);

  const pool = startingPoolOf(scene, episode);
  changes
    .toOwn(scene, phrase("FAF.Fate.Scene.begun"))
    .set("system.current", true, { label: null })
    .set("system.episode", table, { label: null })
    .relyOn("system.pool")
    .add("system.pool", pool - changes.preview(scene).pool);
  for (const npc of npcsIn({ episode, scene }).filter((each) => isBusyElsewhere(each, episode))) {
    putInCast(changes, scene, npc, null);
    putInCast(changes, scene, copyFor(changes, scene, npc), sideOf(npc, { episode, scene }));
  }
}

export function startingPoolOf(scene: FateScene, episode: Episode | null): number {
  return poolFor(charactersIn({ episode, scene }));
}

function poolFor(cast: readonly Actor[]): number {
  return startingPool(cast.map(({ type }) => ({ isPlayerCharacter: type === "fateCharacter" })));
}

/** Nobody is at two tables at once, or harm would cross from one to the other. */
function isBusyElsewhere(actor: Actor, episode: Episode | null): boolean {
  return episodeOf(actor) !== episode && (actor.type === "fateCharacter" || isInCast(actor));
}

function requireFree(actor: Actor, scene: FateScene): void {
  if (isPlayed(scene) && isBusyElsewhere(actor, episodeOf(scene))) requireSameTable(actor, scene);
}

/** A side of null takes the actor out of the scene. */
export const setSide = defineRequest({
  name: "fate.setSide",
  payload: { scene: uuid, actor: uuid, side: v.nullable(v.picklist(SIDES)) },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const actor = requireParticipant(payload.actor);
    const scene = requireActor(payload.scene, "fateScene");
    if (payload.side) requireFree(actor, scene);
    putInCast(changes, scene, actor, payload.side);
  },
});

/** A player brings in only an NPC that they own or could have targeted on a map. */
export const bringIn = defineRequest({
  name: "fate.bringIn",
  payload: { scene: uuid, actor: uuid },
  plan({ payload, sender, changes }) {
    const scene = requireActor(payload.scene, "fateScene");
    const actor = requireParticipant(payload.actor);
    if (isInCast(actor, stageOf(scene))) return;
    const mayBringIn =
      isPlayed(scene) && actor.type === "fateNpc" && (owns(sender, actor) || isOnAMap(actor));
    if (!sender.isGM && !mayBringIn) throw new Refusal("FAF.Fate.Refused.notInCast");
    requireFree(actor, scene);
    if (isActor(actor, "fateCharacter") && actor.system.spare)
      changes.toOwn(actor, phrase("FAF.Fate.Cast.changed")).set("system.spare", false, { label: null });
    putInCast(changes, scene, actor, usualSide(actor));
  },
});

export const addNpc = defineRequest({
  name: "fate.addNpc",
  payload: { scene: uuid, npc: uuid, side: v.picklist(SIDES) },
  async plan({ payload, sender, changes }) {
    requireGM(sender);
    const scene = requireActor(payload.scene, "fateScene");
    const npc: unknown = await foundry.utils.fromUuid(payload.npc);
    if (!isActor(npc, "fateNpc")) throw new Refusal("FAF.Refusal.actorGone");
    const isFree = !isPlayed(scene) || !isBusyElsewhere(npc, episodeOf(scene));
    putInCast(changes, scene, isIndividual(npc) && isFree ? npc : copyFor(changes, scene, npc), payload.side);
  },
});

function copyFor(changes: Changes, scene: FateScene, npc: ActorOf<"fateNpc">): Reference<string> {
  const { img, items, prototypeToken } = npc.toObject();
  const name = unusedName(npc.name, scene);
  const system = { ...npc.system.toObject(), ledger: [], entries: {}, copyOf: npc.uuid };
  return createNpc(changes, name, { img, items, system, prototypeToken });
}

export const addNewNpc = defineRequest({
  name: "fate.addNewNpc",
  payload: { scene: uuid, name: v.pipe(text(), v.nonEmpty()), side: v.picklist(SIDES) },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    putInCast(
      changes,
      requireActor(payload.scene, "fateScene"),
      createNpc(changes, payload.name),
      payload.side,
    );
  },
});

function createNpc(
  changes: Changes,
  name: string,
  data: Partial<ActorData<"fateNpc">> = {},
): Reference<string> {
  const prototypeToken = { ...data.prototypeToken, name, actorLink: true };
  return { name, uuid: changes.createActor({ ...data, name, type: "fateNpc", prototypeToken }) };
}

function putInCast(
  changes: Changes,
  scene: FateScene,
  { uuid: actor, name }: Reference<string>,
  side: Side | null,
): void {
  const cast = changes
    .preview(scene)
    .cast.filter(
      ({ actor: member }) => findActor(member) || !scene.system.cast.some((old) => old.actor === member),
    )
    .map((member) => ({ ...member }));
  const entry = cast.find((member) => member.actor === actor);
  if (entry) entry.side = side;
  else cast.push({ actor, side });
  const label = side
    ? phrase("FAF.Fate.Cast.seated", { name, side: phrase(`FAF.Fate.Side.${side}`) })
    : phrase("FAF.Fate.Cast.removed", { name });
  changes.toAnother(scene, phrase("FAF.Fate.Cast.changed")).set("system.cast", cast, { label });
}

function isOnAMap(npc: Actor): boolean {
  if (npc.token) return !npc.token.hidden;
  return game.scenes.some(({ tokens }) => tokens.some((token) => token.actor === npc && !token.hidden));
}

function unusedName(name: string, scene: FateScene): string {
  const taken = new Set(peopleIn(stageOf(scene)).map((actor) => actor.name));
  let candidate = name;
  for (let number = 2; taken.has(candidate); number += 1) candidate = `${name} ${number}`;
  return candidate;
}
