import { integerField, type IntegerField } from "../../foundry/fields.ts";
import { byTerm, SIDES, type Side } from "../rules/terms.ts";

export type TermsField<
  Term extends string,
  Field extends foundry.data.fields.DataField.Any,
> = foundry.data.fields.SchemaField<Record<Term, Field>>;

/** A field of the same kind for each of a list's terms. */
export function termsField<Term extends string, Field extends foundry.data.fields.DataField.Any>(
  terms: readonly Term[],
  fieldOf: (term: Term) => Field,
): TermsField<Term, Field> {
  return new foundry.data.fields.SchemaField(byTerm(terms, fieldOf));
}

export function countField(initial = 0): IntegerField {
  return integerField(initial, { min: 0 });
}

export type FreeInvokesField = TermsField<Side, IntegerField>;

/** F10: free invokes belong to a side. */
export function freeInvokesField(): FreeInvokesField {
  return termsField(SIDES, () => countField());
}
