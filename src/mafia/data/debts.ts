/** Finds debts, and says who may do what about one. Each is stored once, on its keeper, and read from there. */
import { isActor, owns, referenceTo } from "../../core/documents.ts";
import { isSameReference, type Reference } from "../../lib/reference.ts";
import { keeperRole, otherRole, weightOf, type Pair, type Role, type Tally } from "../rules/debts.ts";
import { actorsMentioning } from "./mentions.ts";
import { characterAt, current, type Character } from "./people.ts";

export interface DebtRecord extends Tally {
  party: Reference;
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
  return isSameReference(first.creditor, second.creditor) && isSameReference(first.debtor, second.debtor);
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

export const VERDICTS = ["done", "betrayed", "strike", "uphold"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What a side can bring to the GM: that the count is wrong, or that the favour was betrayed. */
export const COMPLAINTS = ["dispute", "accuse"] as const;
export type Complaint = (typeof COMPLAINTS)[number];

export type Step = Verdict | Complaint;

export function speaksFor(user: User, party: Reference): boolean {
  const character = characterAt(party);
  return user.isGM || (character !== null && owns(user, character));
}

/** Whether the debt is in a state for this step at all. */
export function isDue(debt: Debt, step: Step): boolean {
  const favourOwed = debt.favours > 0;
  return {
    done: favourOwed,
    betrayed: favourOwed,
    strike: isOutstanding(debt),
    uphold: debt.disputed,
    dispute: isOutstanding(debt) && !debt.disputed,
    accuse: favourOwed && !debt.disputed,
  }[step];
}

/** A record is its keeper's to forge, so nothing in it can cost another player's character anything. */
export function mayTake(user: User, debt: Debt, step: Step): boolean {
  const keeps = owns(user, debt.keeper);
  const mayBetray = keeps && (!characterAt(debt.debtor) || speaksFor(user, debt.debtor));
  const isSide = speaksFor(user, debt.creditor) || speaksFor(user, debt.debtor);
  return {
    done: keeps,
    betrayed: mayBetray,
    strike: speaksFor(user, debt.creditor),
    uphold: user.isGM,
    dispute: isSide && !speaksFor(user, debt.creditor),
    accuse: isSide && !mayBetray,
  }[step];
}
