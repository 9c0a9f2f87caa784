import type { Action, Approach, Method, Severity } from "./terms.ts";

export const STUNT_KINDS = ["bonus", "declaration", "exception"] as const;
export type StuntKind = (typeof STUNT_KINDS)[number];

/** The bounds of a stunt's amount, and of its number of uses. */
export const STUNT_BOUNDS = { min: 1, max: 9 };

/** A stunt as data: one effect, and the parameters that the effect reads. */
export interface Stunt {
  effect: StuntEffect;
  /** Null stands for any. */
  approach: Approach | null;
  /** Null stands for any. */
  action: Action | null;
  /** A second action that it is for. */
  otherAction?: Action | null;
  amount: number;
  severity: Severity;
  uses: { spent: number; max: number };
}

/** A stunt that somebody has. */
export interface KnownStunt extends Stunt {
  uuid: string;
  name: string;
}

export type StuntParameter = "approach" | "action" | "amount" | "severity" | "uses" | "creates" | "benefit";

interface EffectShape {
  kind: StuntKind;
  parameters: readonly StuntParameter[];
  /** The one action that the effect makes sense for. */
  action?: Action;
}

const SHAPES = {
  /** Adds to a roll. */
  bonus: { kind: "bonus", parameters: ["amount", "approach", "action"] },
  /** Sets passive opposition until its owner next acts. */
  trap: { kind: "bonus", parameters: ["creates", "amount"] },
  /** Creates an aspect with no roll. */
  aspect: { kind: "bonus", parameters: ["creates", "amount"] },
  /** Gives a consequence in place of damage. */
  wound: { kind: "bonus", parameters: ["approach", "severity"], action: "attack" },
  /** States a useful fact. */
  fact: { kind: "declaration", parameters: ["uses", "benefit"] },
  /** Cancels a successful attack on its owner. */
  cancelAttack: { kind: "declaration", parameters: ["uses"] },
  /** Deals damage in place of the boost for a defence with style. */
  counter: { kind: "exception", parameters: ["approach", "amount"], action: "defend" },
  /** Moves a consequence one slot down when it is overcome with style. */
  heal: { kind: "exception", parameters: ["approach"], action: "overcome" },
  /** Its owner rolls Defend for their traps. */
  defendTraps: { kind: "exception", parameters: [] },
  /** Turns a tie into a success. */
  winTie: { kind: "exception", parameters: ["approach", "action"] },
  /** Adds a free invoke to an advantage. */
  extraInvoke: { kind: "exception", parameters: ["approach"], action: "advantage" },
  /** Anything else: the card quotes it, and the table carries it out. */
  custom: { kind: "exception", parameters: ["benefit"] },
} as const satisfies Record<string, EffectShape>;

export type StuntEffect = keyof typeof SHAPES;
export const STUNT_EFFECTS = Object.keys(SHAPES) as StuntEffect[];

export function shapeOf(effect: StuntEffect): EffectShape {
  return SHAPES[effect];
}

/** The first is the usual one for its kind. */
export function effectsOfKind(kind: StuntKind): StuntEffect[] {
  return STUNT_EFFECTS.filter((effect) => SHAPES[effect].kind === kind);
}

/** The rolls that a stunt is for. A parameter that its effect does not read limits nothing. */
export function scopeOf(stunt: Stunt): { approach: Approach | null; action: Action | null } {
  const { parameters, action = null } = shapeOf(stunt.effect);
  return {
    approach: parameters.includes("approach") ? stunt.approach : null,
    action: parameters.includes("action") ? stunt.action : action,
  };
}

export function otherActionOf({ effect, action, otherAction = null }: Stunt): Action | null {
  return action && otherAction !== action && shapeOf(effect).parameters.includes("action")
    ? otherAction
    : null;
}

/** Whether the circumstance holds as well is always a person's call. */
export function fits(stunt: Stunt, approach: Method | null, action: Action): boolean {
  const scope = scopeOf(stunt);
  return (
    (scope.approach ?? approach) === approach &&
    [scope.action ?? action, otherActionOf(stunt)].includes(action)
  );
}

/** Only declarations run out. */
export function usesLeft({ effect, uses }: Stunt): number | null {
  return SHAPES[effect].kind === "declaration" ? Math.max(0, uses.max - uses.spent) : null;
}

/** Whether using it means making a roll. The others need no dice, or only answer someone else's. */
export function isRolled({ effect }: Stunt): boolean {
  return effect !== "counter" && shapeOf(effect).parameters.includes("approach");
}

const LIMITS = ["approach", "action", "circumstance"] as const;

/** A bonus must be limited in three ways. These are the ones that it is not. */
export function missingLimits(stunt: Stunt & { circumstance: string }): (typeof LIMITS)[number][] {
  return stunt.effect === "bonus" ? LIMITS.filter((limit) => !stunt[limit]) : [];
}
