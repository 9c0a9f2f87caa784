import { effect, move, type Move } from "./move.ts";

export interface Weapon {
  rating: number;
  power: number;
}

const FIST_POWER = 1;

/** What the attacker picks from on 7 to 9. */
export const COMPLICATIONS = ["exposed", "witnesses", "bystander"] as const;

/** A fight is a move like any other, made from the weapon; with none, from fists. Its texts are the card's to give. */
export function fightWith(weapon: Weapon | null): Move {
  const hit = [effect("wounds", weapon?.power ?? FIST_POWER, { subject: "target" })];
  return move(
    {
      illegal: true,
      ...(weapon ? { roll: "flat", modifier: weapon.rating } : { roll: "stat", stat: "might" }),
    },
    {
      success: { effects: hit },
      partial: { effects: hit, picks: 1, options: COMPLICATIONS.map(() => ({ text: "", effects: [] })) },
    },
  );
}

export function leavesExposed(chosen: readonly number[]): boolean {
  return chosen.some((index) => COMPLICATIONS[index] === "exposed");
}
