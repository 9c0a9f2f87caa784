import { booleanField, choiceField, integerField, textField, uuidField } from "../../foundry/fields.ts";
import type { BooleanField, ChoiceField, IntegerField, TextField, UuidField } from "../../foundry/fields.ts";
import {
  DEFAULT_WOUNDS,
  MOST_WOUNDS,
  SCOPES,
  STAT_RANGE,
  STATS,
  STATUSES,
  tabulate,
} from "../rules/terms.ts";
import type { Scope, Stat, Status } from "../rules/terms.ts";

const { ArrayField, SchemaField, TypedObjectField } = foundry.data.fields;

type Schema = foundry.data.fields.DataSchema;

export type GroupField<Fields extends Schema> = foundry.data.fields.SchemaField<Fields>;
export type ListField<Fields extends Schema> = foundry.data.fields.ArrayField<GroupField<Fields>>;
export type KeyedField<Fields extends Schema> = foundry.data.fields.TypedObjectField<GroupField<Fields>>;

export function groupField<Fields extends Schema>(fields: Fields): GroupField<Fields> {
  return new SchemaField<Fields>(fields);
}

/** Replaced whole by every update, so it suits what one person edits at a time. */
export function listField<Fields extends Schema>(fields: Fields): ListField<Fields> {
  return new ArrayField(groupField(fields));
}

/** Records by id, each of which can change without touching the others. */
export function keyedField<Fields extends Schema>(fields: Fields): KeyedField<Fields> {
  return new TypedObjectField(groupField(fields));
}

export type StatsField = GroupField<Record<Stat, IntegerField>>;

function statsField(): StatsField {
  return groupField(tabulate(STATS, () => integerField(0, STAT_RANGE)));
}

export type TrackField = GroupField<{ value: IntegerField; max: IntegerField }>;

/** A track whose length the rules fix. It stores `max` all the same, for token bars. */
export function trackField(max: number): TrackField {
  return groupField({ value: integerField(0, { min: 0, max }), max: integerField(max, { min: max, max }) });
}

export type ReferenceFields = { uuid: UuidField; name: TextField };

/** A document, with its last known name in case it is deleted; or, with no UUID, just a name. */
export function referenceFields(): ReferenceFields {
  return { uuid: uuidField(), name: textField() };
}

export type PersonFields = {
  stats: StatsField;
  bucks: IntegerField;
  wounds: TrackField;
  status: ChoiceField<Status>;
  /** Takes 1 from the next attack roll. */
  exposed: BooleanField;
  /** What moves have left for later rolls. `source` is the name of the move. */
  modifiers: KeyedField<{ amount: IntegerField; scope: ChoiceField<Scope>; source: TextField }>;
};

/** What anyone needs to roll, pay and bleed, player character or not. */
export function personFields(bucks: number): PersonFields {
  return {
    stats: statsField(),
    bucks: integerField(bucks, { min: 0 }),
    wounds: groupField({
      value: integerField(0, { min: 0, max: MOST_WOUNDS }),
      max: integerField(DEFAULT_WOUNDS, { min: 1, max: MOST_WOUNDS }),
    }),
    status: choiceField(STATUSES, "active", "FAF.Mafia.Status"),
    exposed: booleanField(),
    modifiers: keyedField({ amount: integerField(), scope: choiceField(SCOPES, "any"), source: textField() }),
  };
}
