/** What may still be changed on a play whose dice are down. */
import { sumOf } from "./move.ts";
import { effectsOn, type Play } from "./play.ts";

/** Whether the roller can pay for these options. Until the play has landed, its own bucks count too. */
export function canAfford(play: Play, chosen: number[], purse: { bucks: number; landed: boolean }): boolean {
  const bucksWith = (picks: number[]): number =>
    sumOf(effectsOn("self", { ...play, chosen: picks }), "bucks");
  const price = bucksWith([]) - bucksWith(chosen);
  return price <= Math.max(0, purse.bucks + (purse.landed ? 0 : bucksWith([])));
}

/** Whether a safe place makes any difference to the target. */
export function heatsTarget(play: Play): boolean {
  return effectsOn("target", play).some(({ kind, amount }) => kind === "heat" && amount > 0);
}
