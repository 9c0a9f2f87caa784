import { openCards } from "../../foundry/cards/open-cards.ts";
import type { Participant } from "../stage/cast.ts";
import { RollCard } from "./roll-card.ts";

/** The attacks on a character that are not yet settled, oldest first. */
export function attacksOn({ uuid }: Participant): RollCard[] {
  return openCards()
    .filter((card) => card instanceof RollCard)
    .filter(({ state, action, target }) => state === "open" && action === "attack" && target?.uuid === uuid);
}
