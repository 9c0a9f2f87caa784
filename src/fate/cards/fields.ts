import { choiceField, integerField, textField, uuidField } from "../../foundry/fields.ts";
import { FATE_DICE } from "../dice/fate-roll.ts";
import { INVOKE_EFFECTS, PARTIES, PRICES } from "../rules/exchange.ts";
import type { Invoke, Named, Throw } from "../rules/exchange.ts";
import { METHODS } from "../rules/terms.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

type Fields<Value> = Record<keyof Value, foundry.data.fields.DataField.Any>;

/** A field whose value has one of the types that the rules work with. */
export type FieldOf<Value> = foundry.data.fields.DataField<{ required: true }, Value, Value, Value>;

export function recordField<Value>(fields: Fields<Value>): FieldOf<Value> {
  return new SchemaField(fields) as never;
}

export function optionalRecordField<Value>(fields: Fields<Value>): FieldOf<Value | null> {
  return new SchemaField(fields, { required: true, nullable: true, initial: null }) as never;
}

export function listField<Value>(element: foundry.data.fields.DataField.Any): FieldOf<Value[]> {
  return new ArrayField(element) as never;
}

export function namedFields(): Fields<Named> {
  return { uuid: textField(), name: textField() };
}

function facesField(): FieldOf<number[]> {
  return listField(integerField(0, { min: Math.min(...FATE_DICE.faces), max: Math.max(...FATE_DICE.faces) }));
}

export function throwFields(): Fields<Throw> {
  return {
    approach: choiceField(METHODS, "careful"),
    rating: integerField(),
    modifier: integerField(),
    faces: facesField(),
    stunts: listField(recordField({ ...namedFields(), amount: integerField() })),
    burden: optionalRecordField(namedFields()),
  };
}

export function invokeFields(): Fields<Invoke> {
  return {
    id: textField(),
    by: recordField(namedFields()),
    aspect: recordField(namedFields()),
    effect: choiceField(INVOKE_EFFECTS, "bonus"),
    party: choiceField(PARTIES, "acting"),
    price: choiceField(PRICES, "hand"),
    faces: facesField(),
    sufferer: uuidField(),
    refusal: uuidField(),
  };
}
