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

/** What the book grants in place of steps. */
export const MILESTONES = ["minor", "significant", "major"] as const;
export type Milestone = (typeof MILESTONES)[number];
export type Grant = number | Milestone;

/** The nearest step of the ladder, which is stored beside a milestone. */
export const STEP_OF_MILESTONE: Record<Milestone, number> = { minor: 1, significant: 4, major: 5 };

/** Every milestone gives one of these, and only one. */
const MINOR_PARTS: Part[] = ["swap", "aspect", "stunt", "newStunt"];

export function partsOf(grant: Grant): Part[] {
  if (grant === "minor") return MINOR_PARTS;
  if (grant === "significant") return [...MINOR_PARTS, "raise"];
  const step = grant === "major" ? STEPS.length : grant;
  return (Object.keys(STEP_OF_PART) as Part[]).filter((part) => STEP_OF_PART[part] <= step);
}

/** The parts taken. The rules do not look into those typed `unknown`. */
export interface Choices {
  swap?: readonly [Approach, Approach];
  aspect?: { change: string };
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
  | "oneChangeOnly"
  | "exchangeOnly"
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

/** Why a step or a milestone cannot be spent in this way, or null if it can. */
export function objectionTo(before: Standing, grant: Grant, choices: Choices): Objection | null {
  const after = advanced(before, choices);
  const taken = (Object.keys(STEP_OF_PART) as Part[]).filter((part) => choices[part]);
  if (taken.some((part) => !partsOf(grant).includes(part))) return "aboveStep";
  if (typeof grant === "string") {
    const { aspect, stunt } = choices;
    if (taken.filter((part) => MINOR_PARTS.includes(part)).length > 1) return "oneChangeOnly";
    if ((aspect && aspect.change !== "rewrite") || (stunt && !stunt.replacement)) return "exchangeOnly";
  }
  if (choices.swap && choices.swap[0] === choices.swap[1]) return "sameApproach";
  if (choices.raise && after.approaches[choices.raise] > APPROACH_BOUNDS.max) return "approachAtMost";
  if (choices.extraStunt && !choices.refresh) return "extraStuntUnpaid";
  if (after.refresh < before.refresh && after.refresh < LOWEST_REFRESH) return "refreshTooLow";
  return null;
}
