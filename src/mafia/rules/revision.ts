/** What may still be changed on a play whose dice are down. */
import { heatAfter } from "./heat.ts";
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

/**
 * Someone's heat, and a play's share of it, once a play that had booked so much comes to bring `total` instead.
 * They may have lain low since, and heat that is already gone must not be booked a second time.
 */
export function rebookHeat(heat: number, booked: number, total: number): { heat: number; booked: number } {
  const after = booked < 0 ? heatAfter(heat, total - booked) : heatAfter(heat - booked, total);
  return { heat: after, booked: Math.min(after - (heat - booked), Math.max(0, total)) };
}
