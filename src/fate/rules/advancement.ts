import { APPROACH_BOUNDS, LOWEST_REFRESH, paidStunts } from "./creation.ts";
import type { Approach } from "./terms.ts";

export const STEPS = [1, 2, 3, 4, 5] as const;

/** The lowest step of the ladder that gives each part. Every part is optional, and can be taken once. */
export const STEP_OF_PART = {
  swap: 1,
  aspect: 1,
  stunt: 1,
  newStunt: 2,
  refresh: 3,
  extraStunt: 3,
  raise: 4,
  concept: 5,
} as const;
export type Part = keyof typeof STEP_OF_PART;

export function partsOf(step: number): Part[] {
  return (Object.keys(STEP_OF_PART) as Part[]).filter((part) => STEP_OF_PART[part] <= step);
}

/** The parts taken. The rules do not look into those typed `unknown`. */
export interface Choices {
  swap?: readonly [Approach, Approach];
  aspect?: unknown;
  stunt?: { replacement?: unknown };
  newStunt?: unknown;
  refresh?: boolean;
  extraStunt?: unknown;
  raise?: Approach;
  concept?: unknown;
}

export interface Standing {
  approaches: Record<Approach, number>;
  refresh: number;
  stunts: number;
}

export type Objection =
  | "aboveStep"
  | "sameApproach"
  | "approachAtMost"
  | "extraStuntUnpaid"
  | "refreshTooLow";

/** The character's numbers after an advancement. A swap comes before a raise. */
export function advanced(before: Standing, choices: Choices): Standing {
  const approaches = { ...before.approaches };
  if (choices.swap) {
    const [first, second] = choices.swap;
    [approaches[first], approaches[second]] = [approaches[second], approaches[first]];
  }
  if (choices.raise) approaches[choices.raise] += 1;

  const dropped = choices.stunt && !choices.stunt.replacement ? 1 : 0;
  const stunts = before.stunts - dropped + [choices.newStunt, choices.extraStunt].filter(Boolean).length;
  const cost = paidStunts(stunts) - paidStunts(before.stunts);
  return { approaches, stunts, refresh: before.refresh + (choices.refresh ? 1 : 0) - cost };
}

/** Why a step cannot be spent in this way, or null if it can. */
export function objectionTo(before: Standing, step: number, choices: Choices): Objection | null {
  const after = advanced(before, choices);
  const taken = (Object.keys(STEP_OF_PART) as Part[]).filter((part) => choices[part]);
  if (taken.some((part) => STEP_OF_PART[part] > step)) return "aboveStep";
  if (choices.swap && choices.swap[0] === choices.swap[1]) return "sameApproach";
  if (choices.raise && after.approaches[choices.raise] > APPROACH_BOUNDS.max) return "approachAtMost";
  if (choices.extraStunt && !choices.refresh) return "extraStuntUnpaid";
  if (after.refresh < before.refresh && after.refresh < LOWEST_REFRESH) return "refreshTooLow";
  return null;
}
