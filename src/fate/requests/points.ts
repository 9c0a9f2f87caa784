/** Paying and earning fate points: a player character's own, and the GM's pool for everyone else. */
import { isActor } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Changes } from "../../requests/changes.ts";
import { stageOf, type FateScene, type Participant, type Stage } from "../data/cast.ts";
import { pointSourceOf, type PointSource } from "../data/invokable.ts";

export function requireScene({ scene }: Stage): FateScene {
  if (!scene) throw new Refusal("FAF.Fate.Refused.noScene");
  return scene;
}

/** Only a GM's client can make a scene. With neither, a new aspect stays with its maker, where allies can invoke it. */
export function sceneOrMaker(maker: Participant): FateScene | Participant {
  const stage = stageOf(maker);
  return game.user.isGM ? requireScene(stage) : (stage.scene ?? maker);
}

export function payerName(actor: Participant | null): string | Phrase {
  return isActor(actor, "fateCharacter") ? actor.name : phrase("FAF.Fate.Card.gm");
}

/** The pool is not the NPC's own, so the caller must have checked that the sender speaks for the NPC. */
export function spendPoint(
  changes: Changes,
  actor: Participant | null,
  cause: Phrase,
  stage = stageOf(actor),
): PointSource {
  const source = pointSourceOf(actor, stage);
  if (!source) throw new Refusal("FAF.Fate.Refused.noPoints", { name: payerName(actor) });
  if (!isActor(actor, "fateCharacter")) changes.toAnother(requireScene(stage), cause).add("system.pool", -1);
  else if (source === "hand") changes.toOwn(actor, cause).add("system.fatePoints", -1);
  else changes.toOwn(actor, cause).add("system.wallet", -1).add("system.walletSpent", 1, { label: null });
  return source;
}

export function earnPoints(changes: Changes, actor: Participant, points: number, cause: Phrase): void {
  if (isActor(actor, "fateCharacter")) changes.toAnother(actor, cause).add("system.fatePoints", points);
  else changes.toAnother(requireScene(stageOf(actor)), cause).add("system.pool", points);
}
