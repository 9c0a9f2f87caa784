import { openCards } from "../../foundry/cards/open-cards.ts";
import { findParticipant } from "../stage/cast.ts";
import { RollCard } from "./roll-card.ts";

/** Oldest first. A roll with nothing against it, or whose roller or target is deleted, has nothing to settle. */
export function openRollCards(): RollCard[] {
  return openCards()
    .filter((card) => card instanceof RollCard)
    .filter(({ actor }) => findParticipant(actor))
    .filter(({ target, difficulty }) => (target ? findParticipant(target) : difficulty !== null));
}
