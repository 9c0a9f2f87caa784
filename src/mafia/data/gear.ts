/** A character's weapons and contacts. */
import {
  choiceField,
  countField,
  integerField,
  richTextField,
  textField,
  uuidField,
  type ChoiceField,
  type IntegerField,
  type RichTextField,
  type TextField,
  type UuidField,
} from "../../core/fields.ts";
import { RANKS, type Rank } from "../rules/terms.ts";

type WeaponSchema = {
  /** Added to the attack roll. */
  rating: IntegerField;
  /** Wounds dealt by a hit. */
  power: IntegerField;
  description: RichTextField;
};

export class WeaponModel extends foundry.abstract.TypeDataModel<WeaponSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Weapon"];

  static override defineSchema(): WeaponSchema {
    return { rating: integerField(0), power: countField(1), description: richTextField() };
  }
}

type ContactSchema = {
  occupation: TextField;
  rank: ChoiceField<Rank>;
  /** The NPC that this contact is, if there is one. */
  actor: UuidField;
  description: RichTextField;
};

export class ContactModel extends foundry.abstract.TypeDataModel<ContactSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Contact"];

  static override defineSchema(): ContactSchema {
    return {
      occupation: textField(),
      rank: choiceField(RANKS, "civilian", "FAF.Mafia.Rank"),
      actor: uuidField(),
      description: richTextField(),
    };
  }
}
