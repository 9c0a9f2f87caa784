import { integerField, richTextField } from "../../foundry/fields.ts";
import type { IntegerField, RichTextField } from "../../foundry/fields.ts";

type Schema = {
  /** Added to the attack roll. */
  rating: IntegerField;
  /** Wounds dealt by a hit. */
  power: IntegerField;
  description: RichTextField;
};

export class WeaponModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Weapon"];

  static override defineSchema(): Schema {
    return { rating: integerField(0), power: integerField(1, { min: 0 }), description: richTextField() };
  }
}
