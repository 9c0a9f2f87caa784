import type { Scope, Stat } from "./terms.ts";

export const EXPOSED_PENALTY = -1;

export interface RollNature {
  attack: boolean;
  stat: Stat | null;
}

/** Whether a modifier left by an earlier move counts for this roll, and so is used up by it. */
export function appliesTo(scope: Scope, { attack, stat }: RollNature): boolean {
  return scope === "any" || scope === stat || (scope === "attack" && attack);
}
