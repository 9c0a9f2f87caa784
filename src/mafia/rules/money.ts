import type { Status } from "./terms.ts";

export interface Purse {
  kind: "character" | "fund" | "npc";
  bucks: number;
}

/** What each side has after the payment; null if the payer does not have that much. */
export function balancesAfter(from: Purse, to: Purse, amount: number): { from: number; to: number } | null {
  if (!Number.isInteger(amount) || amount < 1 || amount > from.bucks) return null;
  return { from: from.bucks - amount, to: to.bucks + amount };
}

/** Money changes hands with an NPC only by a move or a deal, which is for the GM to judge. */
export function needsGM(from: Purse, to: Purse): boolean {
  return from.kind === "npc" || to.kind === "npc";
}

/** A fund is open to the members who were given access, while they are at large and in the family. */
export function mayDrawOnFund(member: { mayDraw: boolean; status: Status }): boolean {
  return member.mayDraw && member.status === "active";
}

const WEALTH_LEVELS = [
  "hobo",
  "labourer",
  "middleClass",
  "upperMiddleClass",
  "wellOff",
  "luxury",
  "millionaire",
] as const;
export type WealthLevel = (typeof WEALTH_LEVELS)[number];

export function wealthLevel(bucks: number): WealthLevel {
  return WEALTH_LEVELS[Math.max(0, bucks)] ?? "millionaire";
}
