/** Fate points: a player character's own, and the GM's pool for everyone else. */
import type { Changes } from "../../commands/changes.ts";
import { isActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase, type Phrase } from "../../foundry/text.ts";
import { paysFrom } from "../rules/points.ts";
import { fateSettings } from "../settings.ts";
import { charactersIn, currentScene, type FateScene, type Participant } from "./cast.ts";

export type PointSource = "hand" | "wallet" | "pool";

/** Where the next point would come from, if there is one. A null actor is the GM. */
export function pointSourceOf(actor: Participant | null): PointSource | null {
  if (isActor(actor, "fateCharacter")) return paysFrom(actor.system, fateSettings.wallet.get());
  // A scene is made when first needed, with a point for each player character.
  return (currentScene()?.system.pool ?? charactersIn().length) > 0 ? "pool" : null;
}

export function requireScene(): FateScene {
  const scene = currentScene();
  if (!scene) throw new Refusal("FAF.Fate.Refused.noScene");
  return scene;
}

export function payerName(actor: Participant | null): string | Phrase {
  return isActor(actor, "fateCharacter") ? actor.name : phrase("FAF.Fate.Card.gm");
}

/** The pool is not the NPC's own, so the caller must have checked that the sender speaks for the NPC. */
export function spendPoint(changes: Changes, actor: Participant | null, cause: Phrase): PointSource {
  const source = pointSourceOf(actor);
  if (!source) throw new Refusal("FAF.Fate.Refused.noPoints", { name: payerName(actor) });
  if (!actor || source === "pool") changes.toAnother(requireScene(), cause).add("system.pool", -1);
  else if (source === "hand") changes.toOwn(actor, cause).add("system.fatePoints", -1);
  else changes.toOwn(actor, cause).add("system.wallet", -1).add("system.walletSpent", 1, { label: null });
  return source;
}

export function earnPoints(changes: Changes, actor: Participant, points: number, cause: Phrase): void {
  if (isActor(actor, "fateCharacter")) changes.toAnother(actor, cause).add("system.fatePoints", points);
  else changes.toAnother(requireScene(), cause).add("system.pool", points);
}
