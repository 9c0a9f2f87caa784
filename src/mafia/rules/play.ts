/** A move in play: what was rolled and picked so far, and what follows from that. */
import { leavesExposed } from "./fight.ts";
import { totalOfRoll, type Modifier } from "./modifiers.ts";
import { bandOf, effectsOf, picksDue, type Effect, type Move, type Outcome } from "./move.ts";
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

export function isDebt({ kind }: Effect): boolean {
  return kind === "debt" || kind === "credit";
}

/** A debt is between the roller and someone else, whatever its subject says. */
function falls(effect: Effect): "self" | "target" | "debts" {
  return isDebt(effect) ? "debts" : effect.subject;
}

export function effectsOn(whom: ReturnType<typeof falls>, play: Play): Effect[] {
  return effectsOf(outcomeOf(play), play.chosen).filter(
    (effect) => effect.amount !== 0 && falls(effect) === whom,
  );
}

/** Whether what falls on the target is known yet, as a hit's damage is before its complication is picked. */
export function isTargetsLotKnown(play: Play): boolean {
  const optional = outcomeOf(play).options.flatMap(({ effects }) => effects);
  return !awaitsChoice(play) || optional.every((effect) => falls(effect) !== "target");
}

/** What a play does to one person. */
export interface Lot {
  gains: Gain[];
  /** Effects that leave a modifier for a later roll. */
  modifiers: Effect[];
  exposed: boolean;
}

export const NOTHING: Lot = { gains: [], modifiers: [], exposed: false };

export function rollersLot(play: Play): Lot {
  const effects = effectsOn("self", play);
  const gains = reckon({ band: bandOfPlay(play), illegal: play.move.illegal, safe: play.safe, effects });
  return { ...lot(gains, effects, play.byNpc), exposed: play.kind === "fight" && leavesExposed(play.chosen) };
}

export function targetsLot(play: Play, isNpc: boolean): Lot {
  const effects = effectsOn("target", play);
  return lot(reckon({ band: null, illegal: false, safe: play.safe, effects }), effects, isNpc);
}

function lot(gains: Gain[], effects: Effect[], isNpc: boolean): Lot {
  return {
    gains: gains.filter(({ track }) => !isNpc || track === "bucks" || track === "wounds"),
    modifiers: effects.filter(({ kind }) => kind === "modifier"),
    exposed: false,
  };
}

export function changesAnything(play: Play): boolean {
  const { gains, modifiers, exposed } = rollersLot(play);
  return exposed || [gains, modifiers, effectsOn("target", play), effectsOn("debts", play)].flat().length > 0;
}
