/** Finding rolls in the chat log: those still in play, oldest first, and the one that a character made last. */
import { cardOf, type AnyCard } from "../../core/card.ts";
import type { Visibility } from "../../core/compat.ts";
import { isWaiting, openCards, waitingCards } from "../../core/open-cards.ts";
import { episodeOfCard, type Episode } from "../../table/data/episodes.ts";
import { cornered } from "../rules/concession.ts";
import { awaitsDefence, resultOf } from "../rules/exchange.ts";
import type { Action } from "../rules/terms.ts";
import { findParticipant, isInCast, stageOf, type Participant } from "./cast.ts";
import { refusalSinceEnding } from "./endings.ts";
import { isStranded, isUnfinished, missingFrom, RollCard } from "./roll-card.ts";

function playable(cards: AnyCard[]): RollCard[] {
  return cards
    .filter((card) => card instanceof RollCard)
    .filter((card) => !missingFrom(card) && !isStranded(card));
}

export function openRollCards(): RollCard[] {
  return playable(openCards());
}

/** A table's rolls with something left to answer or to settle. */
export function rollsLeftInScene(episode: Episode | null = null): RollCard[] {
  return openRollCards().filter((card) => episodeOfCard(card) === episode && isUnfinished(card));
}

/** A table's other open rolls that have no outcome yet. An ending closes them as they are. */
export function rollsWithoutOutcome(episode: Episode | null): RollCard[] {
  return openRollCards().filter(
    (card) => episodeOfCard(card) === episode && resultOf(card).outcome === null && !isUnfinished(card),
  );
}

/** Whether a GM could settle it now, with the usual choices. */
export function canBeSettled(card: RollCard): boolean {
  return card.state !== "open" || !awaitsDefence(card);
}

/** The latest roll that waits for this character's defence. */
export function rollAwaiting(defender: Actor): RollCard | undefined {
  return playable(waitingCards()).findLast(
    (card) => card.target?.uuid === defender.uuid && awaitsDefence(card) && isWaiting(card),
  );
}

/** Whether a hit waits for this character, who is then too late to concede. */
export function isCornered({ uuid }: Actor): boolean {
  const own = waitingCards().filter(
    (card) => card instanceof RollCard && (card.actor.uuid === uuid || card.target?.uuid === uuid),
  );
  return playable(own).some((card) => cornered(card, card.hit) === uuid);
}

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
