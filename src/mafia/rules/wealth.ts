const WEALTH_LEVELS = [
  "hobo",
  "labourer",
  "middleClass",
  "upperMiddleClass",
  "wellOff",
  "luxury",
  "millionaire",
] as const;
export type WealthLevel = (typeof WEALTH_LEVELS)[number];

export function wealthLevel(bucks: number): WealthLevel {
  return WEALTH_LEVELS[Math.max(0, bucks)] ?? "millionaire";
}
