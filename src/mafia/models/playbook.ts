import {
  booleanField,
  integerField,
  optionalIntegerField,
  richTextField,
  textField,
} from "../../foundry/fields.ts";
import type {
  BooleanField,
  IntegerField,
  OptionalIntegerField,
  RichTextField,
  TextField,
} from "../../foundry/fields.ts";
import {
  DEFAULT_WOUNDS,
  MOST_WOUNDS,
  STARTING_BUCKS,
  STARTING_CONTACTS,
  STAT_RANGE,
  STATS,
  tabulate,
} from "../rules/terms.ts";
import type { Stat } from "../rules/terms.ts";
import { groupField, listField, referenceFields } from "./fields.ts";
import type { GroupField, ListField, ReferenceFields } from "./fields.ts";

type Schema = {
  /** A stat left empty is one that the playbook does not set. */
  stats: GroupField<Record<Stat, OptionalIntegerField>>;
  bucks: IntegerField;
  wounds: IntegerField;
  contacts: IntegerField;
  /** What the character must do to keep the family's respect. */
  respect: TextField;
  fundAccess: BooleanField;
  moves: ListField<ReferenceFields>;
  /** How many of the moves a new character picks. */
  startingMoves: IntegerField;
  description: RichTextField;
};

export class PlaybookModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Playbook"];

  static override defineSchema(): Schema {
    return {
      stats: groupField(tabulate(STATS, () => optionalIntegerField(STAT_RANGE))),
      bucks: integerField(STARTING_BUCKS, { min: 0 }),
      wounds: integerField(DEFAULT_WOUNDS, { min: 1, max: MOST_WOUNDS }),
      contacts: integerField(STARTING_CONTACTS, { min: 0 }),
      respect: textField(),
      fundAccess: booleanField(),
      moves: listField(referenceFields()),
      startingMoves: integerField(2, { min: 0 }),
      description: richTextField(),
    };
  }
}
