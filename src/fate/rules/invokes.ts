import {
  otherParty,
  personOf,
  throwOf,
  type Exchange,
  type Invoke,
  type InvokeEffect,
  type Party,
  type Price,
} from "./exchange.ts";
import type { Side } from "./terms.ts";

export interface Invoker {
  uuid: string;
  side: Side;
  /** Where their next fate point would come from, if they have one. */
  pointSource: Price | null;
}

export interface Invokable {
  uuid: string;
  /** The side of its holder, if it is a boost. */
  boostOf: Side | null;
  freeInvokes: Record<Side, number>;
}

export interface InvokeRules {
  stackFreeInvokes: boolean;
  /** The acting side may still invoke after the defence is rolled. */
  lateInvokes: boolean;
  /** A sufferer may pay to refuse their consequence, or turn it against themself. */
  ownConsequences: boolean;
  /** An ally may give up their action to add 1 to a roll. */
  teamwork: boolean;
}

export interface InvokeAttempt {
  invoker: Invoker;
  aspect: Invokable;
  effect: InvokeEffect;
  party: Party;
}

export type InvokeObstacle =
  | "turnOver"
  | "effectUnavailable"
  | "aspectUsed"
  | "othersBoost"
  | "noPoints"
  | "wrongParty";

/**
 * The parties that someone may support. Those who roll stand for themselves, and anyone else for their side;
 * when two of one side face each other, their ally may back either.
 */
export function partiesFor(
  exchange: Exchange,
  { uuid, side }: Pick<Invoker, "uuid" | "side">,
  sides: Record<Party, Side | null>,
): [Party, ...Party[]] {
  if (uuid === exchange.actor.uuid) return ["acting"];
  if (uuid === exchange.target?.uuid) return ["opposing"];
  if (side === sides.acting) return side === sides.opposing ? ["acting", "opposing"] : ["acting"];
  return side === sides.opposing || side !== "others" ? ["opposing"] : ["opposing", "acting"];
}

/** The first is the usual one. A bonus, a reroll and help need dice to act on, and hindering needs an opponent. */
export function effectsFor(exchange: Exchange, invoker: string, party: Party): InvokeEffect[] {
  const isRoller = personOf(exchange, party)?.uuid === invoker;
  const onOwnDice: InvokeEffect[] = isRoller ? ["bonus", "reroll"] : ["help"];
  return [
    ...(throwOf(exchange, party) ? onOwnDice : []),
    ...(personOf(exchange, otherParty(party)) ? (["hinder"] as const) : []),
  ];
}

/** Whom an invoker backs if they do not say: the first party for which the effect has something to act on. */
export function usualParty(
  exchange: Exchange,
  invoker: string,
  parties: [Party, ...Party[]],
  effect: InvokeEffect,
): Party {
  return parties.find((party) => effectsFor(exchange, invoker, party).includes(effect)) ?? parties[0];
}

/** The acting side's turn ends when the defence is rolled. */
export function isTurnOver(exchange: Exchange, party: Party, { lateInvokes }: InvokeRules): boolean {
  return party === "acting" && exchange.defence !== null && !lateInvokes;
}

/** A free invoke goes first, then a point. Null when there is nothing to pay with. */
export function priceOf(aspect: Invokable, { side, pointSource }: Invoker): Price | null {
  if (aspect.boostOf) return aspect.boostOf === side ? "boost" : null;
  return aspect.freeInvokes[side] > 0 ? "free" : pointSource;
}

/** An aspect counts once for a party. Where free invokes stack, it is only the paid invoke that comes once. */
function isUsedUp(exchange: Exchange, attempt: InvokeAttempt, rules: InvokeRules): boolean {
  const { aspect, party, invoker } = attempt;
  if (throwOf(exchange, otherParty(party))?.burden?.uuid === aspect.uuid) return true;
  const earlier = exchange.invokes.filter((each) => each.party === party && each.aspect.uuid === aspect.uuid);
  if (!rules.stackFreeInvokes) return earlier.length > 0;
  return priceOf(aspect, invoker) !== "free" && earlier.some(({ price }) => price !== "free");
}

export function invokeObstacle(
  exchange: Exchange,
  attempt: InvokeAttempt,
  rules: InvokeRules,
): InvokeObstacle | null {
  const { invoker, aspect, effect, party } = attempt;
  if (isTurnOver(exchange, party, rules)) return "turnOver";
  if (!effectsFor(exchange, invoker.uuid, party).includes(effect)) return "effectUnavailable";
  if (isUsedUp(exchange, attempt, rules)) return "aspectUsed";
  if (priceOf(aspect, invoker)) return null;
  return aspect.boostOf ? "othersBoost" : "noPoints";
}

/** Whether it is a consequence used against its sufferer, who will earn a point unless they pay to refuse it. */
export function isAgainstSufferer(exchange: Exchange, { sufferer, party, refusal }: Invoke): boolean {
  return !refusal && sufferer === personOf(exchange, otherParty(party))?.uuid;
}

export function isRefusable(exchange: Exchange, invoke: Invoke, { ownConsequences }: InvokeRules): boolean {
  return ownConsequences && isAgainstSufferer(exchange, invoke);
}

/** Whether someone who rolls nothing here could add their help to a party's dice. */
export function mayHelp(exchange: Exchange, helper: string, party: Party, rules: InvokeRules): boolean {
  const isBusy = [exchange.actor, exchange.target, ...exchange.helpers].some((each) => each?.uuid === helper);
  return (
    rules.teamwork && !isBusy && throwOf(exchange, party) !== null && !isTurnOver(exchange, party, rules)
  );
}
