import { awaitsDefence, personOf, resultOf, type Exchange, type Party } from "./exchange.ts";
import { succeeds } from "./outcome.ts";

/** One for conceding, and one for each consequence taken in this scene, less what the scene has already `paid`. */
export function pointsForConceding(consequences: readonly { fresh: boolean }[], paid = 0): number {
  return Math.max(0, 1 + consequences.filter(({ fresh }) => fresh).length - paid);
}

/** An attack can be escaped by conceding only until the defence is rolled or waived. */
export function canConcedeTo(exchange: Exchange): boolean {
  return exchange.action === "attack" && awaitsDefence(exchange);
}

/**
 * Who is too late to concede: whoever is hit by an attack that is still open,
 * or has yet to absorb the hit of one that is settled.
 */
export function cornered(exchange: Exchange, hit: { party: Party } | null): string | null {
  const isLost = exchange.action === "attack" && succeeds(resultOf(exchange).outcome);
  const party = hit?.party ?? (isLost ? "opposing" : null);
  return (party && personOf(exchange, party)?.uuid) ?? null;
}
