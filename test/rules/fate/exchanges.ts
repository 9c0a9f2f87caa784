/** Builders for the rules tests: Anna acts, and Boris or a difficulty opposes her. */
import { chosenBy, type Circumstances } from "../../../src/fate/rules/choices.ts";
import type { Exchange, Invoke, Throw } from "../../../src/fate/rules/exchange.ts";
import { settlementOf } from "../../../src/fate/rules/settlement.ts";
import type { KnownStunt, StuntEffect } from "../../../src/fate/rules/stunts.ts";
import type { Action } from "../../../src/fate/rules/terms.ts";

export const named = (name: string) => ({ uuid: name, name });

export function thrown(parts: Partial<Throw> = {}): Throw {
  return {
    approach: "forceful",
    rating: 0,
    modifier: 0,
    faces: [0, 0, 0, 0],
    stunts: [],
    burden: null,
    ...parts,
  };
}

export function exchange(parts: Partial<Exchange> = {}): Exchange {
  return {
    actor: named("Anna"),
    action: "overcome",
    roll: thrown(),
    difficulty: null,
    target: null,
    defence: null,
    intent: "create",
    invokes: [],
    helpers: [],
    ...parts,
  };
}

export function unopposed(action: Action, shifts: number, parts: Partial<Exchange> = {}) {
  return exchange({ action, difficulty: -shifts || 0, ...parts });
}

export function opposed(action: Action, shifts: number, parts: Partial<Exchange> = {}) {
  return exchange({ action, target: named("Boris"), defence: thrown({ rating: -shifts }), ...parts });
}

export function invoke(parts: Partial<Invoke> = {}): Invoke {
  return {
    id: "invoke",
    by: named("Anna"),
    aspect: named("Strong as an ox"),
    effect: "bonus",
    party: "acting",
    price: "hand",
    faces: [],
    sufferer: null,
    refusal: null,
    ...parts,
  };
}

export function stunt(effect: StuntEffect, parts: Partial<KnownStunt> = {}): KnownStunt {
  const uses = { spent: 0, max: 1 };
  return {
    ...named(effect),
    effect,
    approach: null,
    action: null,
    amount: 2,
    severity: "mild",
    uses,
    ...parts,
  };
}

export function circumstances(parts: Partial<Circumstances> = {}): Circumstances {
  const stunts = { acting: [], opposing: [] };
  return { stunts, targetSlots: ["mild", "moderate", "severe"], patient: null, ...parts };
}

/** What lands, in words: "acting boost", "opposing damage 2". */
export function settle(played: Exchange, { acting = "", opposing = "" } = {}, around = circumstances()) {
  const chosen = {
    acting: chosenBy(played, "acting", around, acting),
    opposing: chosenBy(played, "opposing", around, opposing),
  };
  return settlementOf(played, chosen).map(({ party, kind, ...rest }) => {
    if ("isTrap" in rest) return `${party} ${rest.isTrap ? "trap" : kind} ${rest.freeInvokes}`;
    if ("heals" in rest) return rest.heals ? "healed" : "passed";
    return [party, kind, ...("stunt" in rest ? [] : Object.values<string | number>(rest))].join(" ");
  });
}
