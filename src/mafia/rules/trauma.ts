import { STAT_RANGE, STATS } from "./terms.ts";
import type { Stat, Stats } from "./terms.ts";

/** A trauma must cost something while it can: a stat at the floor is a choice only when all of them are. */
export function traumaChoices(stats: Stats): Stat[] {
  const lowerable = STATS.filter((stat) => stats[stat] > STAT_RANGE.min);
  return lowerable.length > 0 ? lowerable : [...STATS];
}

export function statAfterTrauma(value: number): number {
  return Math.max(STAT_RANGE.min, value - 1);
}
