import { parseNumberList } from "../../lib/numbers.ts";
import { byTerm } from "../../lib/objects.ts";
import { APPROACHES, type Approach, type AspectKind } from "./terms.ts";

export const STARTING_APPROACHES: readonly number[] = [3, 2, 2, 1, 1, 1];
export const APPROACH_BOUNDS = { min: -2, max: 5 };
/** A dragon may be stronger than any player character. */
export const NPC_APPROACH_BOUNDS = { min: -4, max: 10 };
const OTHER_ASPECTS = { min: 1, max: 3 };
const FREE_STUNTS = 3;
export const STARTING_REFRESH = 3;
export const LOWEST_REFRESH = 1;

/** One bonus for each approach, highest first, or null if the text is not that. */
export function parseStartingApproaches(text: string): number[] | null {
  const bonuses = parseNumberList(text);
  if (bonuses?.length !== APPROACHES.length) return null;
  const inBounds = bonuses.every((bonus) => bonus >= APPROACH_BOUNDS.min && bonus <= APPROACH_BOUNDS.max);
  return inBounds ? descending(bonuses) : null;
}

/** Another array shared out in the same order. Of equal approaches, those `favoured` come first. */
export function refitted(
  approaches: Record<Approach, number>,
  array: readonly number[],
  favoured: readonly (Approach | null)[],
): Record<Approach, number> {
  const weight = (approach: Approach): number =>
    2 * approaches[approach] + Number(favoured.includes(approach));
  const order = APPROACHES.toSorted((first, second) => weight(second) - weight(first));
  return byTerm(APPROACHES, (approach) => descending(array)[order.indexOf(approach)] ?? 0);
}

/** How much refresh this many stunts cost. */
export function paidStunts(stunts: number): number {
  return Math.max(0, stunts - FREE_STUNTS);
}

export function startingRefresh(stunts: number): number {
  return STARTING_REFRESH - paidStunts(stunts);
}

/** The refresh of a new character, even of one with more stunts than they can pay for. */
export function dueRefresh(stunts: number): number {
  return Math.max(LOWEST_REFRESH, startingRefresh(stunts));
}

export interface NewCharacter {
  aspects: readonly AspectKind[];
  approaches: Record<Approach, number>;
  stunts: number;
  refresh: number;
}

export type Checklist = Record<
  "concept" | "trouble" | "aspects" | "approaches" | "stunts" | "refresh",
  boolean
>;

/** Which rules of creation a character meets. They warn, and never block. */
export function checklist(character: NewCharacter, startingApproaches = STARTING_APPROACHES): Checklist {
  const count = (kind: AspectKind): number => character.aspects.filter((aspect) => aspect === kind).length;
  return {
    concept: count("concept") === 1,
    trouble: count("trouble") === 1,
    aspects: count("character") >= OTHER_ASPECTS.min && count("character") <= OTHER_ASPECTS.max,
    approaches:
      descending(Object.values(character.approaches)).join() === descending(startingApproaches).join(),
    stunts: startingRefresh(character.stunts) >= LOWEST_REFRESH,
    refresh: character.refresh === dueRefresh(character.stunts),
  };
}

function descending(numbers: readonly number[]): number[] {
  return numbers.toSorted((first, second) => second - first);
}
