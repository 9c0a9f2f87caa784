/**
 * Field factories that spell out `required`, `nullable` and `initial`, since Foundry's defaults differ from one
 * kind of field to the next.
 */
import type { Phrase } from "./text.ts";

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
export type LedgerField = foundry.data.fields.ArrayField<foundry.data.fields.ObjectField>;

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
  return new fields.StringField<Optional>({ ...OPTIONAL, ...{ blank: false } });
}

/** Plain JSON that the schema does not look into. Keep dots out of its keys. */
function jsonField<Value extends Record<string, unknown>>(): JsonField<Value> {
  return new fields.ObjectField({ required: true }) as unknown as JsonField<Value>;
}

export function phraseField(): JsonField<Phrase> {
  return jsonField();
}

/** Every actor has one, as `system.ledger`. `commands/ledger.ts` gives its format, and checks it when reading. */
export function ledgerField(): LedgerField {
  return new fields.ArrayField(new fields.ObjectField());
}
