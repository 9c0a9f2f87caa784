export const OUTCOMES = ["failure", "tie", "success", "style"] as const;
export type Outcome = (typeof OUTCOMES)[number];

const SHIFTS_FOR_STYLE = 3;

export function outcomeOf(shifts: number): Outcome {
  if (shifts < 0) return "failure";
  if (shifts === 0) return "tie";
  return shifts < SHIFTS_FOR_STYLE ? "success" : "style";
}

export function succeeds(outcome: Outcome | null): boolean {
  return outcome === "success" || outcome === "style";
}
