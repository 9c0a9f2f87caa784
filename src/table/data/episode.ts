import {
  booleanField,
  choiceField,
  ledgerFields,
  listField,
  richTextField,
  textField,
  uuidField,
  type BooleanField,
  type ChoiceField,
  type LedgerFields,
  type ListField,
  type RichTextField,
  type TextField,
  type UuidField,
} from "../../core/fields.ts";
import { GAMES, type GameId } from "../../core/system.ts";

type Schema = LedgerFields & {
  game: ChoiceField<GameId>;
  running: BooleanField;
  /** The UUIDs of its player characters. An ended episode keeps them as a record. */
  cast: ListField<TextField>;
  /** The id of the GM who runs it. */
  runner: TextField;
  /** Mafia: the UUIDs of the NPCs who are there. Fate keeps them on the scene. */
  present: ListField<TextField>;
  /** Mafia: the place gives no heat. */
  safePlace: BooleanField;
  /** The journal entry in which its ending saved the log. */
  log: UuidField;
  notes: RichTextField;
};

/** A table of its own, beside the main one. */
export class EpisodeModel extends foundry.abstract.TypeDataModel<Schema, Actor> {
  static override LOCALIZATION_PREFIXES = ["FAF.Episode"];

  static override defineSchema(): Schema {
    return {
      game: choiceField(GAMES, "fate"),
      running: booleanField(true),
      cast: listField(textField()),
      runner: textField(),
      present: listField(textField()),
      safePlace: booleanField(),
      log: uuidField(),
      notes: richTextField(),
      ...ledgerFields(),
    };
  }

  get isShared(): boolean {
    return this.running;
  }
}
