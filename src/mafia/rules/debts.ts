import type { Reference } from "../../lib/reference.ts";
import { DEBTS_PER_FAVOUR } from "./terms.ts";

/** One direction of a pair. The other direction is counted apart. */
export interface Pair {
  creditor: Reference;
  debtor: Reference;
}

export type Role = keyof Pair;

export interface Tally {
  count: number;
  /** Owed, and not yet done or betrayed. */
  favours: number;
}

export function weightOf({ count, favours }: Tally): number {
  return count + favours * DEBTS_PER_FAVOUR;
}

/** Every third debt resets the count and leaves a favour owed. A debt struck off breaks one up again. */
export function tallyAfter(tally: Tally, change: number): Tally {
  const weight = Math.max(0, weightOf(tally) + change);
  return { count: weight % DEBTS_PER_FAVOUR, favours: Math.floor(weight / DEBTS_PER_FAVOUR) };
}

export function sumOfTallies(tallies: readonly Tally[]): Tally {
  return tallies.reduce((sum, tally) => tallyAfter(sum, weightOf(tally)), { count: 0, favours: 0 });
}

export function otherRole(role: Role): Role {
  return role === "creditor" ? "debtor" : "creditor";
}

/** A debt is stored once, on the player character involved: the creditor, if both are. */
export function keeperRole(pair: Pair, isCharacter: (party: Reference) => boolean): Role | null {
  return (["creditor", "debtor"] as const).find((role) => isCharacter(pair[role])) ?? null;
}

export function namesOf({ creditor, debtor }: Pair): { creditor: string; debtor: string } {
  return { creditor: creditor.name, debtor: debtor.name };
}
