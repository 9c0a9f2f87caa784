import type { Field, Model } from "./rulesets.ts";

/** Put there by `loadRulesets`. */
declare const foundry: { data: { fields: { HTMLField: new () => { readonly html: true } } } };

/** The paths of a model's rich text, as the manifest's `htmlFields` wants them: the server sanitises only these. */
export function htmlFieldsOf(model: Model): string[] {
  return pathsIn(model.schema, []);
}

function pathsIn(field: Field, path: string[]): string[] {
  if (field instanceof foundry.data.fields.HTMLField) return [path.join(".")];
  if (field.element) return pathsIn(field.element, [...path, "*"]);
  return Object.entries(field.fields ?? {}).flatMap(([key, child]) => pathsIn(child, [...path, key]));
}
