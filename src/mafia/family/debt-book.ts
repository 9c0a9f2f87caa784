/** Finds debts. Each is stored once, on its keeper, and is read from there for both sides. */
import { isActor } from "../../foundry/documents.ts";
import { isSameParty, keeperRole, otherRole, weightOf } from "../rules/debts.ts";
import type { Pair, Party, Role, Tally } from "../rules/debts.ts";
import { actorsMentioning } from "./mentions.ts";
import { characterAt, current } from "./parties.ts";
import { referenceTo, type Character } from "../people.ts";

export interface DebtRecord extends Tally {
  party: Party;
  role: Role;
  disputed: boolean;
}

export interface Debt extends Pair, Tally {
  disputed: boolean;
  keeper: Character;
  path: `system.debts.${string}`;
}

/** The character who keeps the pair's record, and on which side of it. */
export function keeperOf(pair: Pair): { keeper: Character; role: Role } | null {
  const role = keeperRole(pair, (party) => characterAt(party) !== null);
  const keeper = role && characterAt(pair[role]);
  return role && keeper ? { keeper, role } : null;
}

/** Settled ones too. `records` lets a plan read what it has changed so far. */
export function debtsKeptBy(
  keeper: Character,
  records: Record<string, DebtRecord> = keeper.system.debts,
): Debt[] {
  return Object.entries(records).flatMap(([key, { party, role, ...tally }]) => {
    const pair = { [role]: referenceTo(keeper), [otherRole(role)]: current(party) } as unknown as Pair;
    return keeperOf(pair)?.role === role
      ? { ...pair, ...tally, keeper, path: `system.debts.${key}` as const }
      : [];
  });
}

export function isSamePair(first: Pair, second: Pair): boolean {
  return isSameParty(first.creditor, second.creditor) && isSameParty(first.debtor, second.debtor);
}

export function findDebt(pair: Pair): Debt | null {
  const keeper = keeperOf(pair)?.keeper;
  return (keeper && debtsKeptBy(keeper).find((debt) => isSamePair(debt, pair))) ?? null;
}

export function isOutstanding(debt: Tally): boolean {
  return weightOf(debt) > 0;
}

/** What the actor owes and is owed, whoever keeps the record. */
export function debtsOf(actor: Actor): Debt[] {
  const holders: unknown[] = [...new Set([actor, ...actorsMentioning(actor.uuid)])];
  return holders
    .flatMap((holder) => (isActor(holder, "mafiaCharacter") ? debtsKeptBy(holder) : []))
    .filter((debt) => isOutstanding(debt) && [debt.creditor.uuid, debt.debtor.uuid].includes(actor.uuid));
}
