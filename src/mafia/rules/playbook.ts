import { STAT_RANGE, STATS, tabulate } from "./terms.ts";
import type { Stat, Stats } from "./terms.ts";
import { conditionOf } from "./wounds.ts";
import type { Track } from "./wounds.ts";

/** What a playbook can set, each of which the player may take or leave. */
export const PLAYBOOK_PARTS = ["stats", "bucks", "wounds"] as const;
export type PlaybookPart = (typeof PLAYBOOK_PARTS)[number];

export interface Playbook {
  stats: Record<Stat, number | null>;
  bucks: number;
  wounds: number;
}

export interface Numbers {
  stats: Stats;
  bucks: number;
  wounds: Track;
}

/** A playbook heals no trauma, and its shorter wound track leaves nobody dying who was not. */
export function numbersAfter(
  character: Numbers & { traumas: Stats },
  playbook: Playbook,
  parts: readonly PlaybookPart[],
): Numbers {
  const { stats, traumas, bucks, wounds } = character;
  const statOf = (stat: Stat): number => {
    const given = parts.includes("stats") ? playbook.stats[stat] : null;
    return given === null ? stats[stat] : Math.max(STAT_RANGE.min, given - traumas[stat]);
  };
  const keepsTrack = !parts.includes("wounds") || conditionOf(wounds) === "dying";
  return {
    stats: tabulate(STATS, statOf),
    bucks: parts.includes("bucks") ? playbook.bucks : bucks,
    wounds: {
      value: wounds.value,
      max: keepsTrack ? wounds.max : Math.max(playbook.wounds, wounds.value + 1),
    },
  };
}
