/**
 * Field factories that spell out `required`, `nullable` and `initial`, since Foundry's defaults differ from one
 * kind of field to the next.
 */
import { byTerm } from "../lib/objects.ts";
import type { Phrase } from "./i18n.ts";

const { fields } = foundry.data;

type Present<Initial> = { required: true; nullable: false; initial: Initial };
type Optional = { required: true; nullable: true; initial: null };
type Bounds = { min?: number; max?: number };

export type IntegerField = foundry.data.fields.NumberField<Present<number>>;
export type OptionalIntegerField = foundry.data.fields.NumberField<Optional>;
export type TextField = foundry.data.fields.StringField<Present<string>>;
export type RichTextField = foundry.data.fields.HTMLField<Present<string>>;
export type BooleanField = foundry.data.fields.BooleanField<Present<boolean>>;
export type ChoiceField<Choice extends string | null> = foundry.data.fields.StringField<
  Present<string>,
  Choice,
  Choice,
  Choice
>;
export type UuidField = foundry.data.fields.StringField<Optional>;
export type JsonField<Value extends Record<string, unknown>> = foundry.data.fields.ObjectField<
  { required: true },
  Value,
  Value,
  Value
>;

export type LedgerFields = {
  /** Stores the entries of format 1. Once the actor is prepared, it lists the whole ledger. */
  ledger: ListField<foundry.data.fields.ObjectField>;
  entries: JsonField<Record<string, string>>;
  /** The number of the last delivery taken from each user. */
  delivered: JsonField<Record<string, number>>;
};

const PRESENT = { required: true, nullable: false } as const;
const OPTIONAL = { required: true, nullable: true, initial: null } as const;

export function integerField(initial = 0, bounds: Bounds = {}): IntegerField {
  return new fields.NumberField<Present<number>>({ ...PRESENT, initial, ...{ integer: true, ...bounds } });
}

export function optionalIntegerField(bounds: Bounds = {}): OptionalIntegerField {
  return new fields.NumberField<Optional>({ ...OPTIONAL, ...{ integer: true, ...bounds } });
}

export function textField(initial = ""): TextField {
  return new fields.StringField<Present<string>>({ ...PRESENT, initial, ...{ blank: true } });
}

export function richTextField(): RichTextField {
  return new fields.HTMLField<Present<string>>({ ...PRESENT, initial: "" });
}

export function booleanField(initial = false): BooleanField {
  return new fields.BooleanField<Present<boolean>>({ ...PRESENT, initial });
}

/**
 * One of a few words, each labelled by the key `<labelPrefix>.<word>`.
 * With `null` as the initial value, the field may also hold none of them.
 */
export function choiceField<const Word extends string, Initial extends Word | null>(
  words: readonly Word[],
  initial: Initial,
  labelPrefix?: string,
): ChoiceField<Word | Initial> {
  const choices = labelPrefix
    ? Object.fromEntries(words.map((word) => [word, `${labelPrefix}.${word}`]))
    : [...words];
  const field = new fields.StringField({
    required: true,
    nullable: initial === null,
    blank: false,
    initial,
    choices,
  });
  return field as unknown as ChoiceField<Word | Initial>;
}

/** A plain string, because a reference must stay readable after its document is gone. */
export function uuidField(): UuidField {
  return new fields.StringField<Optional>({ ...OPTIONAL, ...{ blank: true } });
}

/** Plain JSON that the schema does not look into. Keep dots out of its keys. */
export function jsonField<Value extends Record<string, unknown>>(): JsonField<Value> {
  return new fields.ObjectField({ required: true }) as unknown as JsonField<Value>;
}

export function phraseField(): JsonField<Phrase> {
  return jsonField();
}

/** Every actor has these. `requests/ledger.ts` gives their format, and checks it when reading. */
export function ledgerFields(): LedgerFields {
  return { ledger: listField(new fields.ObjectField()), entries: jsonField(), delivered: jsonField() };
}

export function countField(initial = 0): IntegerField {
  return integerField(initial, { min: 0 });
}

type Field = foundry.data.fields.DataField.Any;
type Schema = foundry.data.fields.DataSchema;
export type GroupField<Fields extends Schema> = foundry.data.fields.SchemaField<Fields>;
export type ListField<Element extends Field> = foundry.data.fields.ArrayField<Element>;
export type KeyedField<Fields extends Schema> = foundry.data.fields.TypedObjectField<GroupField<Fields>>;
export type TermsField<Term extends string, Each extends Field> = GroupField<Record<Term, Each>>;

export function groupField<Fields extends Schema>(members: Fields): GroupField<Fields> {
  return new fields.SchemaField<Fields>(members);
}

/** Replaced whole by every update, so it suits what one person edits at a time. */
export function listField<Element extends Field>(element: Element): ListField<Element> {
  return new fields.ArrayField(element);
}

/** Records by id, each of which can change without touching the others. */
export function keyedField<Fields extends Schema>(members: Fields): KeyedField<Fields> {
  return new fields.TypedObjectField(groupField(members));
}

/** A field of the same kind for each of a list's terms. */
export function termsField<Term extends string, Each extends Field>(
  terms: readonly Term[],
  fieldOf: (term: Term) => Each,
): TermsField<Term, Each> {
  return groupField(byTerm(terms, fieldOf));
}

/** A field whose value has one of the types that the rules work with. */
export type FieldOf<Value> = foundry.data.fields.DataField<{ required: true }, Value, Value, Value>;
export type FieldsOf<Value> = Record<keyof Value, Field>;

export function recordField<Value>(members: FieldsOf<Value>): FieldOf<Value> {
  return new fields.SchemaField(members) as never;
}

export function optionalRecordField<Value>(members: FieldsOf<Value>): FieldOf<Value | null> {
  return new fields.SchemaField(members, OPTIONAL) as never;
}

export type ReferenceFields = { uuid: UuidField; name: TextField };

export function referenceFields(): ReferenceFields {
  return { uuid: uuidField(), name: textField() };
}
