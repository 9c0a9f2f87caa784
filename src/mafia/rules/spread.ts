import { STAT_RANGE, STATS } from "./terms.ts";
import type { Stats } from "./terms.ts";

/** Reads "+2, 1, 1, 0, −1". Anything but one legal value for each stat gives null. */
export function parseSpread(text: string): number[] | null {
  const values = (text.replace(/[−–—]/g, "-").match(/-?\d+/g) ?? []).map(Number);
  const legal = values.every((value) => value >= STAT_RANGE.min && value <= STAT_RANGE.max);
  return legal && values.length === STATS.length ? values : null;
}

/** Whether the stats are the given values, in any order. */
export function followsSpread(stats: Stats, spread: readonly number[]): boolean {
  const sorted = (values: readonly number[]): string => values.toSorted((a, b) => a - b).join();
  return sorted(STATS.map((stat) => stats[stat])) === sorted(spread);
}
