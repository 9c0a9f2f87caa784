/** A move in play: what was rolled and picked so far, and what follows from that. */
import { leavesExposed } from "./fight.ts";
import { heatAfter } from "./heat.ts";
import { totalOfRoll, type Modifier } from "./modifiers.ts";
import {
  bandOf,
  effect as newEffect,
  effectsOf,
  picksDue,
  sumOf,
  type Effect,
  type Move,
  type Outcome,
} from "./move.ts";
import { reckon, type Gain } from "./reckoning.ts";
import type { Band } from "./terms.ts";

/** A bare stat, a move item, a fight, or lying low. */
export const PLAY_KINDS = ["stat", "move", "fight", "lieLow"] as const;
export type PlayKind = (typeof PLAY_KINDS)[number];

export interface Play {
  kind: PlayKind;
  move: Move;
  /** Empty for a move with no roll. */
  faces: number[];
  modifiers: Modifier[];
  safe: boolean;
  /** The indexes of the options picked. */
  chosen: number[];
  /** An NPC has no heat and no XP. */
  byNpc: boolean;
}

export function bandOfPlay({ faces, modifiers }: Play): Band {
  return faces.length === 0 ? "success" : bandOf(totalOfRoll(faces, modifiers));
}

export function outcomeOf(play: Play): Outcome {
  return play.move.outcomes[bandOfPlay(play)];
}

export function awaitsChoice(play: Play): boolean {
  return play.chosen.length < picksDue(outcomeOf(play));
}

export const DEBT_KINDS = ["debt", "credit"] as const;
export type DebtKind = (typeof DEBT_KINDS)[number];

function isDebt({ kind }: Effect): boolean {
  return kind === "debt" || kind === "credit";
}

/** A debt is between the roller and someone else, and a clock is nobody's, whatever their subject says. */
export function recipientOf(effect: Effect): "self" | "target" | "debts" | "clock" {
  return isDebt(effect) ? "debts" : effect.kind === "clock" ? "clock" : effect.subject;
}

export function effectsOn(whom: ReturnType<typeof recipientOf>, play: Play): Effect[] {
  return effectsOf(outcomeOf(play), play.chosen).filter(
    (effect) => effect.amount !== 0 && recipientOf(effect) === whom,
  );
}

/** Whether what falls on the target is known yet, as a hit's damage is before its complication is picked. */
export function isTargetImpactKnown(play: Play): boolean {
  const optional = outcomeOf(play).options.flatMap(({ effects }) => effects);
  return !awaitsChoice(play) || optional.every((effect) => recipientOf(effect) !== "target");
}

/** What a play does to one person. */
export interface Impact {
  gains: Gain[];
  /** Effects that leave a modifier for a later roll. */
  modifiers: Effect[];
  exposed: boolean;
}

/** What a play really did to them, where a track's end may have cut it short, and the thresholds that it crossed. */
export interface Booked {
  heat: number;
  /** Null if it was not noted. */
  xp: number | null;
  bucks: number;
  wounds: number;
  arrest: boolean;
  advance: boolean;
}

export const NOTHING: Impact = { gains: [], modifiers: [], exposed: false };

export function impactOnRoller(play: Play): Impact {
  const effects = effectsOn("self", play);
  const gains = reckon({ band: bandOfPlay(play), illegal: play.move.illegal, safe: play.safe, effects });
  return {
    ...impact(gains, effects, play.byNpc),
    exposed: play.kind === "fight" && leavesExposed(play.chosen),
  };
}

export function impactOnTarget(play: Play, isNpc: boolean): Impact {
  const effects = effectsOn("target", play);
  return impact(reckon({ band: null, illegal: false, safe: play.safe, effects }), effects, isNpc);
}

function impact(gains: Gain[], effects: Effect[], isNpc: boolean): Impact {
  return {
    gains: gains.filter(({ track }) => !isNpc || track === "bucks" || track === "wounds"),
    modifiers: effects.filter(({ kind }) => kind === "modifier"),
    exposed: false,
  };
}

export function changesAnything(play: Play): boolean {
  const { gains, modifiers, exposed } = impactOnRoller(play);
  return (
    exposed ||
    [gains, modifiers, effectsOn("target", play), effectsOn("debts", play), effectsOn("clock", play)].flat()
      .length > 0
  );
}

/** What the GM can charge for a bare stat's 7 to 9 or miss, besides a clock. */
export const PRICES = { heat: 1, wounds: 1, bucks: -1 } as const;
export type Price = keyof typeof PRICES;

/** The rules leave the trouble of a bare stat to the GM. A move names its own. */
export function leavesPriceToGM(play: Play): boolean {
  return play.kind === "stat" && bandOfPlay(play) !== "success";
}

/** The price becomes part of the outcome, so that heat from one roll stays one gain. */
export function moveWithPrice(play: Play, price: Price): Move {
  const { effects, ...outcome } = outcomeOf(play);
  const amount = sumOf(effects, price) + PRICES[price];
  const charged = [...effects.filter(({ kind }) => kind !== price), newEffect(price, amount)];
  return {
    ...play.move,
    outcomes: { ...play.move.outcomes, [bandOfPlay(play)]: { ...outcome, effects: charged } },
  };
}

/** Whether the roller can pay for these options. Until the play is applied, its own bucks count too. */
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
