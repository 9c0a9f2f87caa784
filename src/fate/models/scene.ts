import { itemsOf, type ItemOf } from "../../foundry/documents.ts";
import {
  choiceField,
  ledgerField,
  richTextField,
  uuidField,
  type ChoiceField,
  type IntegerField,
  type LedgerField,
  type RichTextField,
  type UuidField,
} from "../../foundry/fields.ts";
import { SIDES, type Side } from "../rules/terms.ts";
import { countField } from "./fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

type Schema = {
  /**
   * The NPCs of the scene, and those player characters who are not simply on the players' side.
   * A side of null takes a player character out of the scene.
   */
  cast: foundry.data.fields.ArrayField<
    foundry.data.fields.SchemaField<{ actor: UuidField; side: ChoiceField<Side | null> }>
  >;
  /** F15: the GM's fate points, while this scene is the current one. */
  pool: IntegerField;
  /** What the players read in their panel. */
  notes: RichTextField;
  gmNotes: RichTextField;
  ledger: LedgerField;
};

export class FateSceneModel extends foundry.abstract.TypeDataModel<Schema, Actor> {
  static override LOCALIZATION_PREFIXES = ["FAF.Fate.Scene"];

  static override defineSchema(): Schema {
    return {
      cast: new ArrayField(
        new SchemaField({ actor: uuidField(), side: choiceField(SIDES, null, "FAF.Fate.Side") }),
      ),
      pool: countField(),
      notes: richTextField(),
      gmNotes: richTextField(),
      ledger: ledgerField(),
    };
  }

  get aspects(): ItemOf<"aspect">[] {
    return itemsOf(this.parent, "aspect");
  }
}
