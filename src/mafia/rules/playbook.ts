import { parseNumberList } from "../../lib/numbers.ts";
import { byTerm } from "../../lib/objects.ts";
import { DEFAULT_WOUNDS, STARTING_BUCKS, STAT_RANGE, STATS, type Stat, type Stats } from "./terms.ts";
import { conditionOf, type Track } from "./wounds.ts";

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
    stats: byTerm(STATS, statOf),
    bucks: parts.includes("bucks") ? playbook.bucks : bucks,
    wounds: {
      value: wounds.value,
      max: keepsTrack ? wounds.max : Math.max(playbook.wounds, wounds.value + 1),
    },
  };
}

/** Whether a part is still as it is on a blank sheet, so that a playbook overwrites nothing by setting it. */
export function isBlank({ stats, bucks, wounds }: Numbers, part: PlaybookPart): boolean {
  return {
    stats: STATS.every((stat) => stats[stat] === 0),
    bucks: bucks === STARTING_BUCKS,
    wounds: wounds.max === DEFAULT_WOUNDS,
  }[part];
}

/** Reads "+2, 1, 1, 0, −1". Anything but one legal value for each stat gives null. */
export function parseSpread(text: string): number[] | null {
  const values = parseNumberList(text) ?? [];
  const legal = values.every((value) => value >= STAT_RANGE.min && value <= STAT_RANGE.max);
  return legal && values.length === STATS.length ? values : null;
}

/** Whether the stats are the given values, in any order. */
export function followsSpread(stats: Stats, spread: readonly number[]): boolean {
  const sorted = (values: readonly number[]): string => values.toSorted((a, b) => a - b).join();
  return sorted(STATS.map((stat) => stats[stat])) === sorted(spread);
}
