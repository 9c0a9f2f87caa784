/** The rolls that are still in play, oldest first. */
import type { AnyCard } from "../../core/card.ts";
import { isWaiting, openCards, waitingCards } from "../../core/open-cards.ts";
import { episodeOfCard, type Episode } from "../../table/data/episodes.ts";
import { cornered } from "../rules/concession.ts";
import { awaitsDefence } from "../rules/exchange.ts";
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
  return openRollCards().some((card) => cornered(card, card.hit) === uuid);
}
