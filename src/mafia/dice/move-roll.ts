export const TWO_D6 = { count: 2, faces: [1, 2, 3, 4, 5, 6] } as const;

/** 2d6 and a bonus. Saved messages find this class by its name. */
export class MoveRoll extends foundry.dice.Roll {
  static withBonus(bonus: number): MoveRoll {
    return new MoveRoll(`2d6 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`);
  }
}
