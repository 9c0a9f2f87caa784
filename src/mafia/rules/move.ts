import { byTerm } from "../../lib/objects.ts";
import {
  BANDS,
  type Band,
  type EffectKind,
  type RollKind,
  type Scope,
  type Stat,
  type Subject,
} from "./terms.ts";

export interface Effect {
  kind: EffectKind;
  amount: number;
  subject: Subject;
  /** Matters only to a modifier. */
  scope: Scope;
}

export interface Option {
  text: string;
  effects: Effect[];
}

/** What one band of a move brings: its text and effects, and `picks` of its options. */
export interface Outcome extends Option {
  picks: number;
  options: Option[];
}

export interface Move {
  trigger: string;
  roll: RollKind;
  stat: Stat;
  modifier: number;
  illegal: boolean;
  needsResources: boolean;
  /** Its effects wait until the GM confirms them. */
  needsApproval: boolean;
  /** A move with no roll always has its `success`. */
  outcomes: Record<Band, Outcome>;
}

export function effect(kind: EffectKind, amount: number, rest: Partial<Effect> = {}): Effect {
  return { kind, amount, subject: "self", scope: "any", ...rest };
}

export function outcome(parts: Partial<Outcome> = {}): Outcome {
  return { text: "", effects: [], picks: 0, options: [], ...parts };
}

/** A move that says nothing but what is given; with nothing given, a bare stat roll. */
export function move(
  parts: Partial<Omit<Move, "outcomes">> = {},
  outcomes: Partial<Record<Band, Partial<Outcome>>> = {},
): Move {
  return {
    trigger: "",
    roll: "stat",
    stat: "might",
    modifier: 0,
    illegal: false,
    needsResources: false,
    needsApproval: false,
    ...parts,
    outcomes: byTerm(BANDS, (band) => outcome(outcomes[band])),
  };
}

export function bandOf(total: number): Band {
  if (total >= 10) return "success";
  return total >= 7 ? "partial" : "miss";
}

/** A move cannot ask for more picks than it has options. */
export function picksDue({ picks, options }: Outcome): number {
  return Math.min(picks, options.length);
}

export function isFullChoice(from: Outcome, chosen: readonly number[]): boolean {
  const distinct = new Set(chosen.filter((index) => from.options[index]));
  return distinct.size === chosen.length && chosen.length === picksDue(from);
}

/** The outcome's own effects, then those of the chosen options. */
export function effectsOf(from: Outcome, chosen: readonly number[]): Effect[] {
  return [...from.effects, ...chosen.flatMap((index) => from.options[index]?.effects ?? [])];
}

export function sumOf(effects: readonly Effect[], kind: EffectKind): number {
  return effects.reduce((sum, each) => sum + (each.kind === kind ? each.amount : 0), 0);
}

export function aimsAtTarget({ outcomes }: Move): boolean {
  return Object.values(outcomes)
    .flatMap((each) => [each, ...each.options])
    .some(({ effects }) => effects.some(({ kind, subject }) => subject === "target" && kind !== "clock"));
}
