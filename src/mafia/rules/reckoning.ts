import type { Effect } from "./move.ts";
import type { Band } from "./terms.ts";

export const TRACKS = ["heat", "xp", "bucks", "wounds"] as const;
export type TrackName = (typeof TRACKS)[number];

/** One thing that a move brings, and why. */
export interface Gain {
  track: TrackName;
  amount: number;
  cause: "miss" | "illegalMiss" | "heat" | "move";
}

export interface Circumstances {
  /** Null for someone who did not roll, such as the target. */
  band: Band | null;
  illegal: boolean;
  safe: boolean;
  effects: readonly Effect[];
}

/** Everything that one move does to one person's tracks. */
export function reckon({ band, illegal, safe, effects }: Circumstances): Gain[] {
  const gains: Gain[] = [];
  if (band === "miss") gains.push({ track: "xp", amount: 1, cause: "miss" });
  if (band === "miss" && illegal) gains.push({ track: "heat", amount: 1, cause: "illegalMiss" });
  for (const { kind, amount } of effects) {
    const track = TRACKS.find((name) => name === kind);
    if (track && amount !== 0) gains.push({ track, amount, cause: "move" });
  }
  if (safe) return gains.filter((gain) => !raisesHeat(gain));
  return gains.some(raisesHeat) ? [...gains, { track: "xp", amount: 1, cause: "heat" }] : gains;
}

function raisesHeat({ track, amount }: Gain): boolean {
  return track === "heat" && amount > 0;
}

export function totalOf(gains: readonly Gain[], track: TrackName): number {
  return gains.reduce((sum, gain) => sum + (gain.track === track ? gain.amount : 0), 0);
}

export const MARKS = ["illegal", "safe"] as const;
export type Mark = (typeof MARKS)[number];

/** Only the GM may call a deed legal, or a place safe, once the dice are down. */
export function favoursRoller(mark: Mark, value: boolean): boolean {
  return mark === "safe" ? value : !value;
}
