import {
  booleanField,
  countField,
  ledgerFields,
  listField,
  richTextField,
  textField,
  uuidField,
  type BooleanField,
  type IntegerField,
  type LedgerFields,
  type ListField,
  type RichTextField,
  type TextField,
  type UuidField,
} from "../../core/fields.ts";

type Schema = LedgerFields & {
  /** Whether it is being played, and in which episode; with none, at the main table. */
  current: BooleanField;
  episode: UuidField;
  /** The UUIDs of the NPCs and crews that come with it, from the world or a compendium. One listed twice comes as copies. */
  present: ListField<TextField>;
  /** The bucks that each who takes part is promised. */
  payout: IntegerField;
  /** What the players read in their panel. */
  notes: RichTextField;
  gmNotes: RichTextField;
};

/** A job that the GM has prepared: a place, its people and a payout. Its clocks are embedded items. */
export class MafiaJobModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Job"];

  static override defineSchema(): Schema {
    return {
      current: booleanField(),
      episode: uuidField(),
      present: listField(textField()),
      payout: countField(),
      notes: richTextField(),
      gmNotes: richTextField(),
      ...ledgerFields(),
    };
  }

  get isShared(): boolean {
    return this.current;
  }

  /** A duplicate or an import is only prepared. */
  protected override _preCreate(): Promise<void> {
    if (this.current) this.parent.updateSource({ system: { current: false } });
    return Promise.resolve();
  }
}
