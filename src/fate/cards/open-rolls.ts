import { openCards } from "../../foundry/cards/open-cards.ts";
import type { Participant } from "../stage/cast.ts";
import { RollCard } from "./roll-card.ts";

/** Oldest first. A roll with nothing against it has nothing to settle, and is left out. */
export function openRollCards(): RollCard[] {
  return openCards()
    .filter((card) => card instanceof RollCard)
    .filter(({ target, difficulty }) => target !== null || difficulty !== null);
}

export function attacksOn({ uuid }: Participant): RollCard[] {
  return openRollCards().filter(
    ({ state, action, target }) => state === "open" && action === "attack" && target?.uuid === uuid,
  );
}
