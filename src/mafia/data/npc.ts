import {
  choiceField,
  ledgerFields,
  richTextField,
  textField,
  type ChoiceField,
  type LedgerFields,
  type RichTextField,
  type TextField,
} from "../../core/fields.ts";
import { RANKS, type Rank } from "../rules/terms.ts";
import { personFields, PersonModel, type PersonFields } from "./person.ts";

type Schema = LedgerFields &
  PersonFields & {
    rank: ChoiceField<Rank>;
    occupation: TextField;
    /** The numbered name that a copy was given when it was brought in. */
    serialName: TextField;
    notes: RichTextField;
    gmNotes: RichTextField;
  };

/** Rolls and fights as a player character does, but has no heat and no XP. */
export class MafiaNpcModel extends PersonModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Person", "FAF.Mafia.Npc"];

  static override defineSchema(): Schema {
    return {
      ...personFields(0),
      rank: choiceField(RANKS, "civilian", "FAF.Mafia.Rank"),
      occupation: textField(),
      serialName: textField(),
      notes: richTextField(),
      gmNotes: richTextField(),
      ...ledgerFields(),
    };
  }
}
