import type { Exchange } from "./exchange.ts";

/** One for conceding, and one for each consequence taken in this scene. */
export function pointsForConceding(consequences: readonly { fresh: boolean }[]): number {
  return 1 + consequences.filter(({ fresh }) => fresh).length;
}

/** An attack can be escaped by conceding only until the defence is rolled. */
export function canConcedeTo({ action, target, defence }: Exchange): boolean {
  return action === "attack" && target !== null && defence === null;
}
