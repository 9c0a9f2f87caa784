import { isSameName } from "./names.ts";
import { DEBTS_PER_FAVOUR } from "./terms.ts";

/** A document of the world, or with no UUID just a name. */
export interface Party {
  uuid: string | null;
  name: string;
}

/** One direction of a pair. The other direction is counted apart. */
export interface Pair {
  creditor: Party;
  debtor: Party;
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

/** A document stays itself through a rename. */
export function isSameParty(first: Party, second: Party): boolean {
  if (first.uuid !== null || second.uuid !== null) return first.uuid === second.uuid;
  return isSameName(first.name, second.name);
}

export function otherRole(role: Role): Role {
  return role === "creditor" ? "debtor" : "creditor";
}

/** A debt is stored once, on the player character involved: the creditor, if both are. */
export function keeperRole(pair: Pair, isCharacter: (party: Party) => boolean): Role | null {
  return (["creditor", "debtor"] as const).find((role) => isCharacter(pair[role])) ?? null;
}
