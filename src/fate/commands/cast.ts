/** Who is in a scene, and on which side. */
import * as v from "valibot";
import type { Changes } from "../../commands/changes.ts";
import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { findActor, isActor, owns, requireActor, requireGM } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import type { Named } from "../rules/exchange.ts";
import { SIDES, type Side } from "../rules/terms.ts";
import { castOf, isInCast, requireParticipant, usualSide, type FateScene } from "../stage/cast.ts";

/** A side of null takes the actor out of the scene. */
export const setSide = defineRequest({
  name: "fate.setSide",
  payload: { scene: uuid, actor: uuid, side: v.nullable(v.picklist(SIDES)) },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const actor = requireParticipant(payload.actor);
    seat(changes, requireActor(payload.scene, "fateScene"), actor, payload.side);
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
    const withinReach =
      scene.system.current && actor.type === "fateNpc" && (owns(sender, actor) || isOnAMap(actor));
    if (!sender.isGM && !withinReach) throw new Refusal("FAF.Fate.Refused.notInCast");
    seat(changes, scene, actor, usualSide(actor));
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
    if (isIndividual) return seat(changes, scene, npc, payload.side);

    const { img, items, prototypeToken } = npc.toObject();
    const name = unusedName(npc.name, scene);
    const copy = { img, items, system: { ...npc.system.toObject(), ledger: [], copyOf: npc.uuid } };
    seat(changes, scene, createNpc(changes, name, copy, prototypeToken), payload.side);
  },
});

export const addNewNpc = defineRequest({
  name: "fate.addNewNpc",
  payload: { scene: uuid, name: v.pipe(text(), v.nonEmpty()), side: v.picklist(SIDES) },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    seat(changes, requireActor(payload.scene, "fateScene"), createNpc(changes, payload.name), payload.side);
  },
});

function createNpc(changes: Changes, name: string, data: object = {}, token: object = {}): Named {
  const prototypeToken = { ...token, name, actorLink: true };
  return { name, uuid: changes.createActor({ ...data, name, type: "fateNpc", prototypeToken }) };
}

function seat(changes: Changes, scene: FateScene, { uuid: actor, name }: Named, side: Side | null): void {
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
