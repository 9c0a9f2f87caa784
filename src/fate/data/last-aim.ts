import { cardOf } from "../../core/card.ts";
import type { Visibility } from "../../core/compat.ts";
import type { Action } from "../rules/terms.ts";
import { findParticipant, isInCast, stageOf, type Participant } from "./cast.ts";
import { refusalSinceEnding } from "./endings.ts";
import { RollCard } from "./roll-card.ts";

/** How far back in the log a conflict is looked for. */
const RECENT_MESSAGES = 200;

/** The action and the target of a character's latest roll in this scene, while the target is still in the conflict. */
export function lastAimOf(
  actor: Actor,
  visibility: Visibility,
): { action: Action; target: Participant } | null {
  const last = game.messages.contents
    .slice(-RECENT_MESSAGES)
    .map(cardOf)
    .filter((card) => card instanceof RollCard)
    .findLast(
      (card) => card.actor.uuid === actor.uuid && card.action !== "defend" && !card.call && !card.undone,
    );
  if (last?.visibility !== visibility || last.action === "overcome" || refusalSinceEnding(last)) return null;
  const stage = stageOf(actor);
  const target = findParticipant(last.target);
  const isOn =
    last.place?.scene?.uuid === stage.scene?.uuid &&
    target?.system.status === "active" &&
    isInCast(target, stage);
  return isOn ? { action: last.action, target } : null;
}
