import { readFileSync } from "node:fs";
import path from "node:path";
import { flattenObject } from "../../host/core/utils/objects.ts";
import type { InstalledSystem } from "../../host/server/system.ts";

export type Translate = (key: string, data?: Record<string, string | number>) => string;

/** The text that a user of this language sees for a key. A `count` picks the plural form. */
export function translator({ folder, manifest }: InstalledSystem, lang: string): Translate {
  const files = (manifest.languages ?? []).filter((language) => language.lang === lang);
  const read = (file: { path: string }) => JSON.parse(readFileSync(path.join(folder, file.path), "utf8"));
  const strings: Record<string, string> = Object.assign(
    {},
    ...files.map((file) => flattenObject(read(file))),
  );
  return (key, data = {}) => {
    const form = new Intl.PluralRules(lang).select(Number(data.count));
    const text = strings[key] ?? strings[`${key}.${form}`] ?? strings[`${key}.other`];
    if (typeof text !== "string") throw new Error(`There is no "${key}" in ${lang}`);
    return text.replace(/{(\w+)}/g, (slot, name) => String(data[name] ?? slot));
  };
}
