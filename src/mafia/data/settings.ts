import { defineSetting } from "../../core/settings.ts";
import { parseSpread } from "../rules/playbook.ts";
import { STARTING_STATS } from "../rules/terms.ts";

export const settings = {
  startingStats: defineSetting({ key: "mafiaStartingStats", initial: STARTING_STATS.join(", ") }),
  /** The place where the story is now gives no heat. */
  safePlace: defineSetting({ key: "mafiaSafePlace", initial: false }),
};

export function startingStats(): readonly number[] {
  return parseSpread(settings.startingStats.get()) ?? STARTING_STATS;
}
