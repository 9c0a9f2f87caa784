import type { Scope, Stat, Stats } from "./terms.ts";

/** Stands for being exposed, among the ids of carried modifiers. */
export const EXPOSED = "exposed";
export const EXPOSED_PENALTY = -1;

export interface RollNature {
  attack: boolean;
  stat: Stat | null;
}

/** Whether a modifier left by an earlier move counts for this roll, and so is used up by it. */
export function appliesTo(scope: Scope, { attack, stat }: RollNature): boolean {
  return scope === "any" || scope === stat || (scope === "attack" && attack);
}

export const MODIFIER_SOURCES = ["stat", "move", "exposed", "carried", "situation"] as const;

export interface Modifier {
  source: (typeof MODIFIER_SOURCES)[number];
  value: number;
  /** For a carried modifier: its id on the character, and the name of the move that left it. */
  id: string;
  name: string;
}

interface Roller {
  stats: Stats;
  exposed: boolean;
  modifiers: Record<string, { amount: number; scope: Scope; source: string }>;
}

/** Everything that is added to the dice. A stat is named even when it adds nothing. */
export function modifiersOf(
  roller: Roller,
  nature: RollNature,
  given: { move: number; situation: number },
): Modifier[] {
  const plain = (source: Modifier["source"], value: number): Modifier => ({
    source,
    value,
    id: "",
    name: "",
  });
  const carried = Object.entries(roller.modifiers)
    .filter(([, { scope }]) => appliesTo(scope, nature))
    .map(([id, { amount, source }]): Modifier => ({ source: "carried", value: amount, id, name: source }));
  return [
    ...(nature.stat ? [plain("stat", roller.stats[nature.stat])] : []),
    ...(given.move !== 0 || !nature.stat ? [plain("move", given.move)] : []),
    ...(roller.exposed && nature.attack ? [plain("exposed", EXPOSED_PENALTY)] : []),
    ...carried,
    ...(given.situation !== 0 ? [plain("situation", given.situation)] : []),
  ];
}

export function totalOfRoll(faces: readonly number[], modifiers: readonly Modifier[]): number {
  return [...faces, ...modifiers.map(({ value }) => value)].reduce((sum, value) => sum + value, 0);
}
