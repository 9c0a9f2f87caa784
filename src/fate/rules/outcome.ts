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

const LADDER = [
  "terrible",
  "poor",
  "mediocre",
  "average",
  "fair",
  "good",
  "great",
  "superb",
  "fantastic",
  "epic",
  "legendary",
] as const;
const LOWEST_RUNG = -2;

/** The ladder's adjective for a result. One beyond either end has none. */
export function rungOf(result: number): (typeof LADDER)[number] | null {
  return LADDER[result - LOWEST_RUNG] ?? null;
}
