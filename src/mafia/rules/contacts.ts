import { RANKS, STARTING_CONTACTS } from "./terms.ts";
import type { Rank } from "./terms.ts";

export function isLeadership(rank: Rank): boolean {
  return RANKS.indexOf(rank) >= RANKS.indexOf("capo");
}

/** How many starting contacts are still to be named. One of the leadership does not count as one. */
export function contactsToName(ranks: readonly Rank[], starting = STARTING_CONTACTS): number {
  return Math.max(0, starting - ranks.filter((rank) => !isLeadership(rank)).length);
}

/** A contact who helps has done a favour, which is a debt unless the GM waives it. */
export const FAVOUR_ANSWERS = ["forDebt", "free", "refused"] as const;
export type FavourAnswer = (typeof FAVOUR_ANSWERS)[number];
