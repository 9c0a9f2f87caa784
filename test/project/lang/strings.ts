import { parseDocument } from "yaml";
import { isData } from "../../../scripts/lib/data.ts";

/** Each key's text: one form, or several for a plural. */
export type Strings = Map<string, Record<string, string>>;

const PLURAL_FORM = /^(.*)\.(one|few|many|other)$/;
const FORMS_NEEDED: Record<string, string[]> = { en: ["one", "other"], ru: ["one", "few", "many"] };

/** Merges the files of one language, given as JSON text by path. */
export function readLanguage(files: Record<string, string>) {
  const faults: string[] = [];
  const texts = new Map<string, string>();
  for (const [file, json] of Object.entries(files)) {
    // JSON.parse keeps the last of two equal keys without a word; a YAML parser reports them.
    for (const { code, linePos } of parseDocument(json).errors) {
      if (code === "DUPLICATE_KEY") faults.push(`${file}:${linePos?.[0].line} repeats a key`);
    }
    for (const [key, text] of leaves(JSON.parse(json))) {
      if (texts.has(key)) faults.push(`${key} is defined again in ${file}`);
      if (typeof text !== "string" || !text.trim()) faults.push(`${key} is not text`);
      texts.set(key, String(text));
    }
  }
  const parents = new Set([...texts.keys()].flatMap(ancestorsOf));
  for (const key of texts.keys()) if (parents.has(key)) faults.push(`${key} is both a text and a group`);
  return { strings: groupPlurals(texts), faults };
}

export function pluralFaults(lang: string, strings: Strings) {
  return [...strings].flatMap(([key, forms]) => {
    if (!isPlural(forms)) return [];
    const faults = FORMS_NEEDED[lang]!.filter((form) => !forms[form]).map((form) => `${key} lacks "${form}"`);
    const dropsCount = forms.many?.includes("{count}") && !forms.one?.includes("{count}");
    return dropsCount ? [...faults, `${key}.one also serves 21, so it needs {count}`] : faults;
  });
}

export function mismatches(en: Strings, ru: Strings) {
  return [...new Set([...en.keys(), ...ru.keys()])].flatMap((key) => {
    const [english, russian] = [en.get(key), ru.get(key)];
    if (!english || !russian) return [`${key} is not in ${english ? "Russian" : "English"}`];
    const [left, right] = [slotsOf(english).join(), slotsOf(russian).join()];
    return left === right ? [] : [`${key} has {${left}} in English and {${right}} in Russian`];
  });
}

export function slotsOf(forms: Record<string, string>) {
  const slots = Object.values(forms).flatMap((text) =>
    [...text.matchAll(/\{([^}]*)\}/g)].map(([, slot]) => slot!),
  );
  return [...new Set(slots)].sort();
}

export function isPlural(forms: Record<string, string>) {
  return !("text" in forms);
}

export function ancestorsOf(key: string) {
  const parts = key.split(".");
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join("."));
}

function leaves(value: unknown, path: string[] = []): [string, unknown][] {
  if (!isData(value)) return [[path.join("."), value]];
  return Object.entries(value).flatMap(([key, child]) => leaves(child, [...path, key]));
}

/** A group is a plural when all its children are plural forms, so a list of kinds may still have an "other". */
function groupPlurals(texts: Map<string, string>): Strings {
  const ordinaryGroups = new Set(
    [...texts.keys()].filter((key) => !PLURAL_FORM.test(key)).flatMap(ancestorsOf),
  );
  const strings: Strings = new Map();
  for (const [key, text] of texts) {
    const [, group, form] = PLURAL_FORM.exec(key) ?? [];
    if (group && form && !ordinaryGroups.has(group))
      strings.set(group, { ...strings.get(group), [form]: text });
    else strings.set(key, { text });
  }
  return strings;
}
