/** Finds debts, and says who may do what about one. Each is stored once, on its keeper, and read from there. */
import { isActor, owns, referenceTo } from "../../core/documents.ts";
import type { Reference } from "../../lib/reference.ts";
import {
  keeperRole,
  otherRole,
  sumOfTallies,
  weightOf,
  type Pair,
  type Role,
  type Tally,
} from "../rules/debts.ts";
import { actorsMentioning } from "./mentions.ts";
import { identify, identifyPair, identityOf, isSameParty } from "./parties.ts";
import { characterAt, type Character } from "./people.ts";

export interface DebtRecord extends Tally {
  party: Reference;
  role: Role;
  disputed: boolean;
}

export interface HeldRecord extends DebtRecord {
  holder: Character;
  path: `system.debts.${string}`;
}

export interface Debt extends Pair, Tally {
  disputed: boolean;
  keeper: Character;
  /** Several, if one person has been written down in several ways. The next change makes them one. */
  records: HeldRecord[];
}

/** Lets a plan read what it has changed so far. */
type Reader = (holder: Character) => Record<string, DebtRecord>;

const asStored: Reader = ({ system }) => system.debts;

/** The character who keeps the pair's record, and on which side of it. */
export function keeperOf(pair: Pair): { keeper: Character; role: Role } | null {
  const role = keeperRole(pair, (party) => characterAt(party) !== null);
  const keeper = role && characterAt(pair[role]);
  return role && keeper ? { keeper, role } : null;
}

/** Settled ones too. */
function debtsHeldBy(holders: Character[], read = asStored): Debt[] {
  const groups = new Map<string, { pair: Pair; records: HeldRecord[] }>();
  for (const holder of holders) {
    for (const [key, record] of Object.entries(read(holder))) {
      const { role, party } = record;
      const pair = {
        [role]: referenceTo(holder),
        [otherRole(role)]: identify(party, holder),
      } as unknown as Pair;
      const held = { ...record, holder, path: `system.debts.${key}` as const };
      const both = `${identityOf(pair.debtor)} ${identityOf(pair.creditor)}`;
      groups.set(both, { pair, records: [...(groups.get(both)?.records ?? []), held] });
    }
  }
  return [...groups.values()].flatMap(({ pair, records: all }) => {
    const keeper = keeperOf(pair)?.keeper;
    // A debtor's copy of a deleted creditor's record gives way to the original, should that come back.
    const hasOriginal = all.some(({ holder }) => holder === keeper);
    const records = all.filter(({ holder, party }) => holder === keeper || !hasOriginal || !party.uuid);
    const disputed = records.some((record) => record.disputed);
    return keeper ? { ...pair, ...sumOfTallies(records), disputed, keeper, records } : [];
  });
}

export function isSamePair(first: Pair, second: Pair): boolean {
  return isSameParty(first.creditor, second.creditor) && isSameParty(first.debtor, second.debtor);
}

export function findDebt(named: Pair, read?: Reader): Debt | null {
  const pair = identifyPair(named);
  const holders = [...new Set([pair.creditor, pair.debtor].flatMap((side) => characterAt(side) ?? []))];
  return debtsHeldBy(holders, read).find((debt) => isSamePair(debt, pair)) ?? null;
}

export function isOutstanding(debt: Tally): boolean {
  return weightOf(debt) > 0;
}

/** What these owe and are owed, whoever keeps the record. */
export function debtsOf(...actors: Actor[]): Debt[] {
  const sides = actors.map((actor) => identify(referenceTo(actor)));
  const holders: unknown[] = [...new Set([...actors, ...sides.flatMap(actorsMentioning)])];
  const uuids = new Set(sides.map(({ uuid }) => uuid));
  return debtsHeldBy(holders.filter((holder) => isActor(holder, "mafiaCharacter"))).filter(
    (debt) => isOutstanding(debt) && (uuids.has(debt.creditor.uuid) || uuids.has(debt.debtor.uuid)),
  );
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
