/** One action and whatever opposes it. Only facts are kept: totals and the outcome are worked out from them. */
import type { Reference } from "../../lib/reference.ts";
import { outcomeOf, type Outcome } from "./outcome.ts";
import type { Action, Method } from "./terms.ts";

export const INVOKE_BONUS = 2;
export const HELPER_BONUS = 1;

/** Whoever acts, and whatever is against them: a defender or a difficulty. */
export const PARTIES = ["acting", "opposing"] as const;
export type Party = (typeof PARTIES)[number];

export const INVOKE_EFFECTS = ["bonus", "reroll", "hinder", "help"] as const;
export type InvokeEffect = (typeof INVOKE_EFFECTS)[number];

export const PRICES = ["boost", "free", "hand", "wallet", "pool"] as const;
export type Price = (typeof PRICES)[number];

/** What Create Advantage is after: a new aspect, a hidden one, or one that is already known. */
export const INTENTS = ["create", "discover", "use"] as const;
export type Intent = (typeof INTENTS)[number];

/** Who bears a new aspect. */
export const PLACEMENTS = ["scene", "target", "self"] as const;
export type Placement = (typeof PLACEMENTS)[number];

export type Throw = {
  /** What the character is doing, in the player's words. */
  doing?: string;
  approach: Method;
  rating: number;
  modifier: number;
  faces: number[];
  stunts: (Reference<string> & { amount: number })[];
  /** The roller's own consequence, turned against them before the roll. */
  burden: Reference<string> | null;
};

export type Invoke = {
  id: string;
  by: Reference<string>;
  aspect: Reference<string>;
  effect: InvokeEffect;
  /** Whom it benefits. */
  party: Party;
  price: Price;
  /** The new dice, if it is a reroll. */
  faces: number[];
  /** Whose consequence it is, if it is one. */
  sufferer: string | null;
  /** The request by which the sufferer refused it. */
  refusal: string | null;
};

/** An ally who gives up their own action to add to a party's roll. */
export type Helper = Reference<string> & { party: Party };

export type Exchange = {
  actor: Reference<string>;
  action: Action;
  roll: Throw;
  difficulty: number | null;
  target: Reference<string> | null;
  defence: Throw | null;
  intent: Intent;
  invokes: Invoke[];
  helpers: Helper[];
};

export interface Result {
  total: number;
  opposition: number | null;
  shifts: number | null;
  outcome: Outcome | null;
}

export function otherParty(party: Party): Party {
  return party === "acting" ? "opposing" : "acting";
}

export function personOf(exchange: Exchange, party: Party): Reference<string> | null {
  return party === "acting" ? exchange.actor : exchange.target;
}

export function throwOf(exchange: Exchange, party: Party): Throw | null {
  return party === "acting" ? exchange.roll : exchange.defence;
}

export function actionOf(exchange: Exchange, party: Party): Action {
  return party === "acting" ? exchange.action : "defend";
}

function standingInvokes(exchange: Exchange, party: Party): Invoke[] {
  return exchange.invokes.filter((invoke) => invoke.party === party && !invoke.refusal);
}

/** The dice that count: the latest reroll stands, better or worse. */
export function facesOf(exchange: Exchange, party: Party): number[] {
  const reroll = standingInvokes(exchange, party).findLast(({ effect }) => effect === "reroll");
  return reroll?.faces ?? throwOf(exchange, party)?.faces ?? [];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Each party's number is the other's difficulty, so hindering one adds to the other, and so does a burden. */
function additionsTo(exchange: Exchange, party: Party): number {
  const invokes = standingInvokes(exchange, party).filter(({ effect }) => effect !== "reroll");
  const burdens = throwOf(exchange, otherParty(party))?.burden ? 1 : 0;
  return INVOKE_BONUS * (invokes.length + burdens);
}

function rolledBy(exchange: Exchange, party: Party, { rating, modifier, stunts }: Throw): number {
  const help = HELPER_BONUS * exchange.helpers.filter((helper) => helper.party === party).length;
  return sum([...facesOf(exchange, party), rating, modifier, help, ...stunts.map(({ amount }) => amount)]);
}

export function resultOf(exchange: Exchange): Result {
  const { roll, defence, difficulty } = exchange;
  const total = rolledBy(exchange, "acting", roll) + additionsTo(exchange, "acting");
  const against = defence ? rolledBy(exchange, "opposing", defence) : difficulty;
  if (against === null) return { total, opposition: null, shifts: null, outcome: null };
  const opposition = against + additionsTo(exchange, "opposing");
  return { total, opposition, shifts: total - opposition, outcome: outcomeOf(total - opposition) };
}

/** The outcome as one party sees it. A difficulty has none of its own. */
export function outcomeFor(exchange: Exchange, party: Party): Outcome | null {
  const { shifts } = resultOf(exchange);
  if (shifts === null || !throwOf(exchange, party)) return null;
  return outcomeOf(party === "acting" ? shifts : -shifts);
}

export function awaitsDefence({ target, defence, difficulty }: Exchange): boolean {
  return target !== null && defence === null && difficulty === null;
}

/** The defender settles an opposed roll, and the roller any other. */
export function settlerOf({ actor, target }: Exchange): Reference<string> {
  return target ?? actor;
}

/** Where nobody has said, a new aspect goes on the target. With no target, the scene stands in for one. */
export function placementOf({ target }: Exchange, chosen: Placement | "usual"): Placement {
  if (chosen === "scene" || chosen === "self") return chosen;
  return target ? "target" : "scene";
}
