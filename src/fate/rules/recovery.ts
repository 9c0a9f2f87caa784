import type { Severity } from "./terms.ts";

/** The end of an episode also ends its scene. */
export const ENDINGS = ["scene", "episode"] as const;
export type Ending = (typeof ENDINGS)[number];

/** How long a situation lasts. */
export const SPANS = [...ENDINGS, "campaign"] as const;
export type Span = (typeof SPANS)[number];

/** How many scenes and episodes have ended since a consequence was taken, or last changed its severity. */
export interface Age {
  scenes: number;
  episodes: number;
}

export const NEWLY_TAKEN: Age = { scenes: 0, episodes: 0 };

export interface Healing {
  severity: Severity;
  treated: boolean;
  age: Age;
}

export function aged({ scenes, episodes }: Age, ending: Ending): Age {
  return { scenes: scenes + 1, episodes: episodes + (ending === "episode" ? 1 : 0) };
}

/** Whose waiting times apply. The book's session is an episode here, and its scenario ends with one. */
export const RECOVERY_PACES = ["forum", "book"] as const;
export type RecoveryPace = (typeof RECOVERY_PACES)[number];

type When = "thisScene" | "nextScene" | "episode" | "nextEpisode" | "scenario";

/** The waits that each ending is enough for. */
const ENOUGH: Record<Ending | "scenario", When[]> = {
  scene: ["thisScene"],
  episode: ["thisScene", "episode"],
  scenario: ["thisScene", "episode", "scenario"],
};

/** The first ending at which a consequence is old enough to go. */
export function earliestRecovery({ severity, age }: Omit<Healing, "treated">, pace: RecoveryPace): When {
  if (severity === "mild") return "thisScene";
  if (severity === "severe") {
    if (pace === "book") return "scenario";
    return age.episodes === 0 ? "episode" : "thisScene";
  }
  if (pace === "book") return age.episodes === 0 ? "nextEpisode" : "episode";
  return age.scenes === 0 ? "nextScene" : "thisScene";
}

/** It takes both time and grounds. */
export function recovers(consequence: Healing, ending: Ending | "scenario", pace: RecoveryPace): boolean {
  return consequence.treated && ENOUGH[ending].includes(earliestRecovery(consequence, pace));
}

/** What carrying a severe consequence over makes of it, and what its owner gets on top of refresh. */
export const CARRY_OVER = { severity: "moderate", age: NEWLY_TAKEN, points: 1 } as const;

export function canCarryOver(
  { severity }: Pick<Healing, "severity">,
  ending: Ending,
  pace: RecoveryPace,
): boolean {
  return pace === "forum" && ending === "episode" && severity === "severe";
}
