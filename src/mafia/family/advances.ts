import { standingEntries } from "../../commands/ledger.ts";
import type { Character } from "../people.ts";
import { isOutOfGame } from "../rules/readiness.ts";

/** Whether an advance waits to be chosen. Given a card's id, only if that card earned it. */
export function hasAdvance(character: Character, card?: string): boolean {
  const { advances, status } = character.system;
  if (advances < 1 || isOutOfGame(status)) return false;
  if (card === undefined) return true;
  // Advances are spent oldest first, so those still unchosen are the latest earned.
  const earned = standingEntries(character).filter(({ changes }) =>
    changes.some(
      (change) => change.op === "add" && change.path === "system.advances" && change.to > change.from,
    ),
  );
  return earned.slice(-advances).some((entry) => entry.card === card);
}

export async function chooseAdvance(character: Character): Promise<void> {
  const { askAdvance } = await import("../dialogs/advance.ts");
  await askAdvance(character);
}
