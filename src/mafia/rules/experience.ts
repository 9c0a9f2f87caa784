import { XP_PER_ADVANCE } from "./terms.ts";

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
