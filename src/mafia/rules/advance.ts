import { isSameName } from "./debts.ts";
import { STAT_RANGE, STATS } from "./terms.ts";
import type { Stat, Stats } from "./terms.ts";

export const ADVANCE_KINDS = ["stat", "move", "retire"] as const;
export type AdvanceKind = (typeof ADVANCE_KINDS)[number];

interface Named {
  name: string;
}

export function improvableStats(stats: Stats): Stat[] {
  return STATS.filter((stat) => stats[stat] < STAT_RANGE.max);
}

/** A character's moves are copies, typed in or imported as often as dropped, so they are known by name. */
export function untakenMoves<Move extends Named>(offered: readonly Move[], known: readonly Named[]): Move[] {
  return offered.filter((move) => !known.some(({ name }) => isSameName(name, move.name)));
}
