import { isSameName } from "../../lib/reference.ts";
import { obstacleTo, type Fitness } from "./standing.ts";
import { STAT_RANGE, STATS, XP_PER_ADVANCE, type Stat, type Stats } from "./terms.ts";

export interface Experience {
  xp: number;
  /** Earned and not yet chosen. */
  advances: number;
}

/**
 * Every fifth point becomes an advance, and points taken back come out of one again.
 * `advances` comes out negative when that advance has been spent.
 */
export function experienceAfter({ xp, advances }: Experience, change: number): Experience {
  const carried = Math.floor((xp + change) / XP_PER_ADVANCE);
  return { xp: xp + change - carried * XP_PER_ADVANCE, advances: advances + carried };
}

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
