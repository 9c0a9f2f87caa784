import { STAT_RANGE, STATS, type Stat, type Stats } from "./terms.ts";

export interface Track {
  value: number;
  max: number;
}

export const CONDITIONS = ["unhurt", "light", "bad", "dying"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** The last wound is dying, the one before it bad, and the rest light. */
export function conditionOf({ value, max }: Track): Condition {
  if (value <= 0) return "unhurt";
  if (value >= max) return "dying";
  return value === max - 1 ? "bad" : "light";
}

/** Damage past the last wound stops there: death is always the GM's call. */
export function woundsAfter({ value, max }: Track, change: number): number {
  return Math.max(0, Math.min(max, value + change));
}

/** Whoever is saved from dying takes a trauma. */
export function isRescue(wounds: Track, change: number): boolean {
  return change < 0 && conditionOf(wounds) === "dying";
}

export const TREATMENTS = ["firstAid", "rest", "medic"] as const;
export type Treatment = (typeof TREATMENTS)[number];

/** Why a treatment cannot remove a wound, if it cannot. */
export function treatmentObstacle(wounds: Track, treatment: Treatment): "unhurt" | "needsMedic" | null {
  const condition = conditionOf(wounds);
  if (condition === "unhurt") return "unhurt";
  return condition === "light" || treatment === "medic" ? null : "needsMedic";
}

/** A trauma must cost something while it can: a stat at the floor is a choice only when all of them are. */
export function traumaChoices(stats: Stats): Stat[] {
  const lowerable = STATS.filter((stat) => stats[stat] > STAT_RANGE.min);
  return lowerable.length > 0 ? lowerable : [...STATS];
}

export function statAfterTrauma(value: number): number {
  return Math.max(STAT_RANGE.min, value - 1);
}
