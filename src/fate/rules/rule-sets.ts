/** The forum's rules, and Fate Accelerated as published. Each member is a setting, and a parameter of a rule. */
import { STARTING_APPROACHES } from "./creation.ts";
import type { InvokeRules } from "./invokes.ts";
import type { RecoveryPace } from "./recovery.ts";
import { STRESS_BOXES } from "./tracks.ts";

export interface RuleSet extends InvokeRules {
  startingApproaches: readonly number[];
  stressBoxes: readonly number[];
  oneBoxPerHit: boolean;
  /** Results are also named by the ladder's adjectives. */
  ladder: boolean;
  compels: boolean;
  wallet: boolean;
  recovery: RecoveryPace;
  /** Advancement comes by milestones, in place of the five steps. */
  milestones: boolean;
}

export const RULE_SET_NAMES = ["forum", "book"] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

export const RULE_SETS: Record<RuleSetName, RuleSet> = {
  forum: {
    startingApproaches: STARTING_APPROACHES,
    stressBoxes: STRESS_BOXES,
    oneBoxPerHit: false,
    ladder: false,
    stackFreeInvokes: false,
    lateInvokes: false,
    ownConsequences: true,
    teamwork: false,
    compels: false,
    wallet: true,
    recovery: "forum",
    milestones: false,
  },
  book: {
    startingApproaches: [3, 2, 2, 1, 1, 0],
    stressBoxes: STRESS_BOXES,
    oneBoxPerHit: true,
    ladder: true,
    stackFreeInvokes: true,
    lateInvokes: true,
    ownConsequences: false,
    teamwork: true,
    compels: true,
    wallet: false,
    recovery: "book",
    milestones: true,
  },
};
