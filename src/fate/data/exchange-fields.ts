/** How the parts of an exchange are stored, on a roll card and on a contest's. */
import {
  choiceField,
  integerField,
  listField,
  optionalRecordField,
  recordField,
  referenceFields,
  textField,
  uuidField,
  type FieldsOf,
  type IntegerField,
  type ListField,
} from "../../core/fields.ts";
import type { Reference } from "../../lib/reference.ts";
import { INVOKE_EFFECTS, PARTIES, PRICES, type Helper, type Invoke, type Throw } from "../rules/exchange.ts";
import { METHODS } from "../rules/terms.ts";
import { FATE_DICE } from "./dice.ts";

function facesField(): ListField<IntegerField> {
  return listField(integerField(0, { min: Math.min(...FATE_DICE.faces), max: Math.max(...FATE_DICE.faces) }));
}

export function throwFields(): FieldsOf<Throw> {
  return {
    doing: textField(),
    approach: choiceField(METHODS, "careful"),
    rating: integerField(),
    modifier: integerField(),
    faces: facesField(),
    stunts: listField(recordField({ ...referenceFields(), amount: integerField() })),
    burden: optionalRecordField<Reference<string>>(referenceFields()),
  };
}

export function invokeFields(): FieldsOf<Invoke> {
  return {
    id: textField(),
    by: recordField<Reference<string>>(referenceFields()),
    aspect: recordField<Reference<string>>(referenceFields()),
    effect: choiceField(INVOKE_EFFECTS, "bonus"),
    party: choiceField(PARTIES, "acting"),
    price: choiceField(PRICES, "hand"),
    faces: facesField(),
    sufferer: uuidField(),
    refusal: uuidField(),
  };
}

export function helperFields(): FieldsOf<Helper> {
  return { ...referenceFields(), party: choiceField(PARTIES, "acting") };
}
