import { isOutOfGame } from "./readiness.ts";
import type { Status } from "./terms.ts";

export const RESPECT_STEPS = ["suspect", "restore", "exile"] as const;
export type RespectStep = (typeof RESPECT_STEPS)[number];

export interface Standing {
  respected: boolean;
  status: Status;
}

export type RespectObstacle = "outOfGame" | "alreadySuspect" | "notSuspect";

/** Only the respected can fall under suspicion, and only a suspect can be restored or exiled. */
export function respectObstacle({ respected, status }: Standing, step: RespectStep): RespectObstacle | null {
  if (isOutOfGame(status)) return "outOfGame";
  if (step === "suspect") return respected ? null : "alreadySuspect";
  return respected ? "notSuspect" : null;
}

export function standingAfter({ status }: Standing, step: RespectStep): Standing {
  return { respected: step === "restore", status: step === "exile" ? "exiled" : status };
}

/** A player may own up to a breach. Only the family, which is the GM, forgives or casts out. */
export function isFamilyDecision(step: RespectStep): boolean {
  return step !== "suspect";
}
