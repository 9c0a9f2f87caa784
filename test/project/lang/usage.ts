import { isData } from "../../../scripts/lib/data.ts";
import { type Field, modelsOf, type Ruleset } from "../../../scripts/schema/rulesets.ts";
import type { Mention } from "./mentions.ts";
import { ancestorsOf, isPlural, slotsOf, type Strings } from "./strings.ts";

/** The keys that Foundry looks up for the models: those that it needs, and those that it takes if they are there. */
export function keysOfModels(rulesets: Ruleset[]) {
  const needed: Mention[] = [];
  const optional: string[] = [];
  for (const [document, models] of Object.entries(modelsOf(rulesets))) {
    for (const [type, model] of Object.entries(models)) {
      const need = (key: string) => needed.push({ file: `the ${type} model`, key });
      if (document === "ChatMessage") optional.push(`TYPES.${document}.${type}`);
      else need(`TYPES.${document}.${type}`);

      for (const [path, { choices }] of fieldsIn(model.schema, [])) {
        if (isData(choices)) Object.values(choices).map(String).forEach(need);
        for (const prefix of model.LOCALIZATION_PREFIXES ?? []) {
          optional.push(`${prefix}.FIELDS.${path}.label`, `${prefix}.FIELDS.${path}.hint`);
        }
      }
    }
  }
  return { needed, optional };
}

function fieldsIn(field: Field, path: string[]): [string, Field][] {
  const children = Object.entries(field.element ? { element: field.element } : (field.fields ?? {}));
  return children.flatMap(([key, child]) => [
    [[...path, key].join("."), child],
    ...fieldsIn(child, [...path, key]),
  ]);
}

export function missingKeys(strings: Strings, mentions: Mention[]) {
  const missing = mentions.filter(({ key }) => ![...strings.keys()].some(coveredBy(key)));
  return [...new Set(missing.map(({ file, key }) => `${key} (${file})`))];
}

export function unusedKeys(strings: Strings, mentions: Mention[], optional: string[]) {
  // "FAF.*" would excuse every key.
  const patterns = new Set(mentions.map(({ key }) => key).filter((key) => !/^FAF[.*]*$/.test(key)));
  const tests = [...patterns].map(coveredBy);
  return [...strings.keys()].filter((key) => !optional.includes(key) && !tests.some((covers) => covers(key)));
}

export function unfilledSlots(strings: Strings, mentions: Mention[]) {
  return mentions.flatMap(({ file, key, slots }) => {
    const forms = strings.get(key);
    if (!forms || !slots) return [];
    const wanted = new Set([...slotsOf(forms), ...(isPlural(forms) ? ["count"] : [])]);
    return [...wanted]
      .filter((slot) => !slots.includes(slot))
      .map((slot) => `${key} needs {${slot}} (${file})`);
  });
}

/** A mention names a key, or a group whose keys the code goes on to pick from. */
function coveredBy(mention: string) {
  const pattern = new RegExp(`^${mention.replaceAll(".", "\\.").replaceAll("*", "[^.]+")}$`);
  const start = mention.replace(/\*.*/, "");
  return (key: string) =>
    key.startsWith(start) && [key, ...ancestorsOf(key)].some((each) => pattern.test(each));
}
