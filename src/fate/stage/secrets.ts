import { owns, type ItemOf } from "../../foundry/documents.ts";

/** F8: a hidden aspect is known to the GM, and to the owner of the player character who bears it. */
export function isKnownTo(user: User, aspect: ItemOf<"aspect" | "consequence">): boolean {
  if (!aspect.system.hidden || user.isGM) return true;
  return aspect.actor?.type === "fateCharacter" && owns(user, aspect.actor);
}
