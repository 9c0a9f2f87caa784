/** Which scene is being played, who is in it, and on which side. */
import * as v from "valibot";
import { findActor, isActor, owns, requireActor, requireGM } from "../../core/documents.ts";
import { phrase, t } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Reference } from "../../lib/reference.ts";
import type { Changes } from "../../requests/changes.ts";
import type { ActorData } from "../../requests/paths.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import {
  castOf,
  currentScene,
  isInCast,
  requireParticipant,
  usualSide,
  type FateScene,
} from "../data/cast.ts";
import { scenes } from "../data/roster.ts";
import { startingPool } from "../rules/points.ts";
import { SIDES, type Side } from "../rules/terms.ts";

export const openScene = defineRequest({
  name: "fate.openScene",
  payload: { scene: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const scene = requireActor(payload.scene, "fateScene");
    if (!scene.system.current) beginScene(changes, scene);
  },
});

/** Anyone may ask, since anyone's roll can be the first to need a scene. */
export const makeFirstScene = defineRequest({
  name: "fate.makeFirstScene",
  payload: {},
  plan({ changes }) {
    if (currentScene()) return;
    const name = t("FAF.Fate.Scene.numbered", { number: scenes().length + 1 });
    changes.createActor({ name, type: "fateScene", system: { current: true, pool: poolFor(null) } });
  },
});

/** Makes a scene the only current one, with a fresh pool, into which no earlier point can be undone. */
export function beginScene(changes: Changes, scene: FateScene): void {
  for (const other of scenes().filter((each) => each !== scene && each.system.current)) {
    changes.toOwn(other, phrase("FAF.Fate.Scene.left")).set("system.current", false, { label: null });
  }
  changes
    .toOwn(scene, phrase("FAF.Fate.Scene.begun"))
    .set("system.current", true, { label: null })
    .relyOn("system.pool")
    .add("system.pool", poolFor(scene) - scene.system.pool);
}

function poolFor(scene: FateScene | null): number {
  return startingPool(
    castOf(scene).map(({ actor }) => ({ isPlayerCharacter: actor.type === "fateCharacter" })),
  );
}

/** A side of null takes the actor out of the scene. */
export const setSide = defineRequest({
  name: "fate.setSide",
  payload: { scene: uuid, actor: uuid, side: v.nullable(v.picklist(SIDES)) },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const actor = requireParticipant(payload.actor);
    putInCast(changes, requireActor(payload.scene, "fateScene"), actor, payload.side);
  },
});

/** A player brings in only an NPC that they own or could have targeted on a map. */
export const bringIn = defineRequest({
  name: "fate.bringIn",
  payload: { scene: uuid, actor: uuid },
  plan({ payload, sender, changes }) {
    const scene = requireActor(payload.scene, "fateScene");
    const actor = requireParticipant(payload.actor);
    if (isInCast(actor, scene)) return;
    const mayBringIn =
      scene.system.current && actor.type === "fateNpc" && (owns(sender, actor) || isOnAMap(actor));
    if (!sender.isGM && !mayBringIn) throw new Refusal("FAF.Fate.Refused.notInCast");
    putInCast(changes, scene, actor, usualSide(actor));
  },
});

/** An NPC whose tokens are unlinked is a pattern, so the scene gets a copy of it. So it does from a compendium. */
export const addNpc = defineRequest({
  name: "fate.addNpc",
  payload: { scene: uuid, npc: uuid, side: v.picklist(SIDES) },
  async plan({ payload, sender, changes }) {
    requireGM(sender);
    const scene = requireActor(payload.scene, "fateScene");
    const npc: unknown = await foundry.utils.fromUuid(payload.npc);
    if (!isActor(npc, "fateNpc")) throw new Refusal("FAF.Refusal.actorGone");
    const isIndividual = !npc.pack && (npc.isToken || npc.prototypeToken.actorLink);
    if (isIndividual) return putInCast(changes, scene, npc, payload.side);

    const { img, items, prototypeToken } = npc.toObject();
    const name = unusedName(npc.name, scene);
    const system = { ...npc.system.toObject(), ledger: [], entries: {}, copyOf: npc.uuid };
    putInCast(changes, scene, createNpc(changes, name, { img, items, system, prototypeToken }), payload.side);
  },
});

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
  const cast = scene.system.cast.filter((member) => findActor(member.actor)).map((member) => ({ ...member }));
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
  const taken = new Set(castOf(scene).map(({ actor }) => actor.name));
  let candidate = name;
  for (let number = 2; taken.has(candidate); number += 1) candidate = `${name} ${number}`;
  return candidate;
}
