import { itemsOf, type ItemOf } from "../../core/documents.ts";
import {
  booleanField,
  choiceField,
  countField,
  groupField,
  ledgerFields,
  listField,
  richTextField,
  uuidField,
  type BooleanField,
  type ChoiceField,
  type GroupField,
  type IntegerField,
  type LedgerFields,
  type ListField,
  type RichTextField,
  type UuidField,
} from "../../core/fields.ts";
import { actorsOf } from "../../table/data/roster.ts";
import { SPANS, type Span } from "../rules/recovery.ts";
import { SIDES, type Side } from "../rules/terms.ts";

type Schema = LedgerFields & {
  /** Whether this is the scene being played. */
  current: BooleanField;
  /** One of a longer span is never played: it only holds the aspects of an episode, or of the campaign. */
  span: ChoiceField<Span>;
  /** The episode that plays it; null for the main table. */
  episode: UuidField;
  /**
   * The NPCs of the scene, and those player characters who are not simply on the players' side.
   * A side of null takes a player character out of the scene.
   */
  cast: ListField<GroupField<{ actor: UuidField; side: ChoiceField<Side | null> }>>;
  /** The GM's fate points, while this scene is the current one. */
  pool: IntegerField;
  /** What the players read in their panel. */
  notes: RichTextField;
  gmNotes: RichTextField;
};

export class FateSceneModel extends foundry.abstract.TypeDataModel<Schema, Actor> {
  static override LOCALIZATION_PREFIXES = ["FAF.Fate.Scene"];

  static override defineSchema(): Schema {
    return {
      current: booleanField(),
      span: choiceField(SPANS, "scene"),
      episode: uuidField(),
      cast: listField(groupField({ actor: uuidField(), side: choiceField(SIDES, null, "FAF.Fate.Side") })),
      pool: countField(),
      notes: richTextField(),
      gmNotes: richTextField(),
      ...ledgerFields(),
    };
  }

  get isShared(): boolean {
    return this.current || this.span !== "scene";
  }

  get aspects(): ItemOf<"aspect">[] {
    return itemsOf(this.parent, "aspect");
  }

  /** A duplicate of the current scene must not be current too. */
  protected override _preCreate(): Promise<void> {
    const isTaken = actorsOf("fateScene").some(
      ({ system }) => system.current && system.episode === this.episode,
    );
    if (this.current && isTaken) this.parent.updateSource({ system: { current: false } });
    return Promise.resolve();
  }
}
