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

/** The first ending at which a consequence is old enough to go. */
export function earliestRecovery({
  severity,
  age,
}: Omit<Healing, "treated">): "thisScene" | "nextScene" | "episode" {
  if (severity === "severe" && age.episodes === 0) return "episode";
  return severity === "moderate" && age.scenes === 0 ? "nextScene" : "thisScene";
}

function oldEnough(consequence: Omit<Healing, "treated">, ending: Ending): boolean {
  const earliest = earliestRecovery(consequence);
  return earliest === "thisScene" || earliest === ending;
}

/** It takes both time and grounds. */
export function recovers(consequence: Healing, ending: Ending): boolean {
  return consequence.treated && oldEnough(consequence, ending);
}

/** What carrying a severe consequence over makes of it, and what its owner gets on top of refresh. */
export const CARRY_OVER = { severity: "moderate", age: NEWLY_TAKEN, points: 1 } as const;

export function canCarryOver({ severity }: Pick<Healing, "severity">, ending: Ending): boolean {
  return ending === "episode" && severity === "severe";
}
