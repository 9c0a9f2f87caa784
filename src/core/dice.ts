import { Refusal } from "./refusal.ts";

export interface DiceShape {
  count: number;
  faces: readonly number[];
}

/** Rolls on the clicker's client, and returns the roll as a request carries it. */
export async function throwDice(roll: Roll): Promise<string> {
  // Typing dice in by hand would show a blind roll to its roller, and takes 1 to 3 for a Fate die.
  return JSON.stringify(await roll.evaluate({ allowInteractive: false }));
}

/** Rebuilds a roll from a payload. Refuses anything but the expected class, evaluated, showing possible faces. */
export function readDice(
  json: string,
  RollClass: abstract new (...args: never[]) => object,
  shape: DiceShape,
): { roll: Roll; faces: number[] } {
  const roll = parseRoll(json);
  const faces = roll?.dice.flatMap((die) => die.results.map(({ result }) => result)) ?? [];
  const possible = faces.length === shape.count && faces.every((face) => shape.faces.includes(face));
  if (!roll || !possible || !(roll instanceof RollClass) || !Number.isFinite(roll.total)) {
    throw new Refusal("FAF.Refusal.badDice");
  }
  return { roll, faces };
}

function parseRoll(json: string): Roll | null {
  try {
    return foundry.dice.Roll.fromJSON(json) as Roll;
  } catch {
    return null;
  }
}
