import { booleanField, integerField, ledgerField, richTextField } from "../../foundry/fields.ts";
import type { BooleanField, IntegerField, LedgerField, RichTextField } from "../../foundry/fields.ts";
import { listField, referenceFields } from "./fields.ts";
import type { ListField, ReferenceFields } from "./fields.ts";

type Schema = {
  /** The common fund. */
  bucks: IntegerField;
  members: ListField<ReferenceFields & { mayDraw: BooleanField }>;
  notes: RichTextField;
  ledger: LedgerField;
};

/** A crew, or the whole family. */
export class MafiaCrewModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Crew"];

  static override defineSchema(): Schema {
    return {
      bucks: integerField(0, { min: 0 }),
      members: listField({ ...referenceFields(), mayDraw: booleanField() }),
      notes: richTextField(),
      ledger: ledgerField(),
    };
  }
}
