import { personOf, resultOf, type Exchange, type Party } from "./exchange.ts";
import { succeeds } from "./outcome.ts";

/** One for conceding, and one for each consequence taken in this scene. */
export function pointsForConceding(consequences: readonly { fresh: boolean }[]): number {
  return 1 + consequences.filter(({ fresh }) => fresh).length;
}

/** An attack can be escaped by conceding only until the defence is rolled. */
export function canConcedeTo({ action, target, defence }: Exchange): boolean {
  return action === "attack" && target !== null && defence === null;
}

/**
 * Who is too late to concede: whoever has lost their defence against an attack that is still open,
 * or has yet to absorb the hit of one that is settled.
 */
export function cornered(exchange: Exchange, hit: { party: Party } | null): string | null {
  const { action, defence } = exchange;
  const isLost = action === "attack" && defence !== null && succeeds(resultOf(exchange).outcome);
  const party = hit?.party ?? (isLost ? "opposing" : null);
  return (party && personOf(exchange, party)?.uuid) ?? null;
}
