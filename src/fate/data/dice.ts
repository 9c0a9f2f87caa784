import { readDice, throwDice } from "../../core/dice.ts";

export const FATE_DICE = { count: 4, faces: [-1, 0, 1] } as const;

/** Four Fate dice and a bonus. Saved messages find this class by its name. */
export class FateRoll extends foundry.dice.Roll {}

/** Rolls on this client, and returns the roll as a request carries it. */
export function throwFateDice(bonus: number): Promise<string> {
  return throwDice(new FateRoll(`${FATE_DICE.count}df ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`));
}

export function readFateDice(json: string): { roll: Roll; faces: number[] } {
  return readDice(json, FateRoll, FATE_DICE);
}
