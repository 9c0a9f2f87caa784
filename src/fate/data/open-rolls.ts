/** The rolls that are still in play, oldest first. */
import { cardOf, type AnyCard } from "../../core/card.ts";
import { isWaiting, openCards, waitingCards } from "../../core/open-cards.ts";
import { cornered } from "../rules/concession.ts";
import { awaitsDefence } from "../rules/exchange.ts";
import { ENDINGS } from "../rules/recovery.ts";
import { pointsForSuffering } from "../rules/settlement.ts";
import { SummaryCard } from "./cards.ts";
import { missingFrom, RollCard } from "./roll-card.ts";

function playable(cards: AnyCard[]): RollCard[] {
  return cards.filter((card) => card instanceof RollCard).filter((card) => !missingFrom(card));
}

export function openRollCards(): RollCard[] {
  return playable(openCards());
}

/** The rolls with something left to answer or to settle. The last ending has warned of those made before it. */
export function rollsLeftInScene(): RollCard[] {
  const log = game.messages.contents;
  const sinceEnding = new Set<unknown>(log.slice(log.findLastIndex(isEnding) + 1));
  return openRollCards()
    .filter(({ parent }) => sinceEnding.has(parent))
    .filter((card) => card.waitingFor().length > 0 || pointsForSuffering(card).length > 0);
}

function isEnding(message: ChatMessage): boolean {
  const card = cardOf(message);
  return card instanceof SummaryCard && !card.undone && ENDINGS.some((ending) => ending === card.occasion);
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
