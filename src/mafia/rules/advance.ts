import { isSameName } from "./names.ts";
import { obstacleTo, type Fitness } from "./readiness.ts";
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

/** Nobody retires from a cell or a deathbed. */
export function mayRetire(character: Fitness): boolean {
  return obstacleTo(character, false) === null;
}

/** A character's moves are copies, typed in or imported as often as dropped, so they are known by name. */
export function untakenMoves<Move extends Named>(offered: readonly Move[], known: readonly Named[]): Move[] {
  return offered.filter((move) => !known.some(({ name }) => isSameName(name, move.name)));
}
