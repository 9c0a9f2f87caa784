import { choiceField, richTextField, textField, uuidField } from "../../foundry/fields.ts";
import type { ChoiceField, RichTextField, TextField, UuidField } from "../../foundry/fields.ts";
import { RANKS } from "../rules/terms.ts";
import type { Rank } from "../rules/terms.ts";

type Schema = {
  occupation: TextField;
  rank: ChoiceField<Rank>;
  /** The NPC that this contact is, if there is one. */
  actor: UuidField;
  description: RichTextField;
};

export class ContactModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Contact"];

  static override defineSchema(): Schema {
    return {
      occupation: textField(),
      rank: choiceField(RANKS, "civilian", "FAF.Mafia.Rank"),
      actor: uuidField(),
      description: richTextField(),
    };
  }
}
