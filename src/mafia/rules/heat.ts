import { effect, move } from "./move.ts";
import { HEAT_LIMIT, type Status } from "./terms.ts";

/** Heat stops at its limit, and from there nothing but a new identity lowers it. */
export function heatAfter(heat: number, change: number): number {
  return heat >= HEAT_LIMIT ? HEAT_LIMIT : Math.max(0, Math.min(HEAT_LIMIT, heat + change));
}

/** Heat reaching its limit is an arrest, and taking that heat back takes that arrest back, but no other. */
export function statusAtHeat(status: Status, before: number, after: number): Status {
  if (after >= HEAT_LIMIT) return status === "active" ? "arrested" : status;
  return status === "arrested" && before >= HEAT_LIMIT ? "active" : status;
}

export interface Prisoner {
  status: Status;
  brokenOut: boolean;
}

export function awaitsBreakOut({ status, brokenOut }: Prisoner): boolean {
  return status === "arrested" && !brokenOut;
}

export function awaitsNewName({ status, brokenOut }: Prisoner): boolean {
  return status === "arrested" && brokenOut;
}

/** Either way there is no second attempt. */
export function afterBreakOut(succeeded: boolean): Prisoner {
  return succeeded ? { status: "arrested", brokenOut: true } : { status: "gone", brokenOut: false };
}

export const LYING_LOW = move(
  { roll: "none", needsApproval: true },
  { success: { effects: [effect("heat", -1)] } },
);
