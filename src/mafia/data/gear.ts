/** A character's weapons and contacts. */
import {
  choiceField,
  countField,
  integerField,
  listField,
  richTextField,
  textField,
  uuidField,
  type ChoiceField,
  type IntegerField,
  type ListField,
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
  /** Debts and cards that were written under one of these still mean this contact. */
  formerNames: ListField<TextField>;
  description: RichTextField;
};

export class ContactModel extends foundry.abstract.TypeDataModel<ContactSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Contact"];

  static override defineSchema(): ContactSchema {
    return {
      occupation: textField(),
      rank: choiceField(RANKS, "civilian", "FAF.Mafia.Rank"),
      actor: uuidField(),
      formerNames: listField(textField()),
      description: richTextField(),
    };
  }

  protected override _preUpdate(changes: { name?: unknown }): Promise<undefined> {
    const { name, actor } = this.parent;
    if (actor && typeof changes.name === "string" && changes.name !== name)
      foundry.utils.setProperty(changes, "system.formerNames", [...new Set([...this.formerNames, name])]);
    return Promise.resolve(undefined);
  }
}
