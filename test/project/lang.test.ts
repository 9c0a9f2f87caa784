import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../scripts/lib/games.ts";
import { readManifest } from "../../scripts/lib/manifest.ts";
import { loadRulesets } from "../../scripts/schema/rulesets.ts";
import { mentionsInScript, mentionsInTemplate } from "./lang/mentions.ts";
import { mismatches, pluralFaults, readLanguage } from "./lang/strings.ts";
import { keysOfModels, missingKeys, unfilledSlots, unusedKeys } from "./lang/usage.ts";
import { read, sourcesIn } from "./sources.ts";

const { languages } = readManifest();

function language(lang: string) {
  const paths = languages.filter((each) => each.lang === lang).map(({ path }) => path);
  return readLanguage(Object.fromEntries(paths.map((path) => [path, read(path)])));
}

const { strings } = language("en");
const models = keysOfModels(await loadRulesets());
const mentions = [
  ...sourcesIn("src", ".ts").flatMap(([file, code]) => mentionsInScript(file, code)),
  ...sourcesIn("templates", ".hbs").flatMap(([file, template]) => mentionsInTemplate(file, template)),
  ...models.needed,
];

describe("the language files", () => {
  it("are all in the manifest", () => {
    expect(languages.map(({ path }) => path).sort()).toEqual(sourcesIn("lang", "").map(([file]) => file));
  });

  it.each(LANGUAGES)("define each key once in %s", (lang) => {
    expect(language(lang).faults).toEqual([]);
  });

  it.each(LANGUAGES)("give every plural form that %s needs", (lang) => {
    expect(pluralFaults(lang, language(lang).strings)).toEqual([]);
  });

  it("have the same keys and slots in both languages", () => {
    expect(mismatches(strings, language("ru").strings)).toEqual([]);
  });

  it("put no Russian verb after a Mafia name, whose number and gender are unknown", () => {
    const nameThenVerb =
      /(?<!«)\{(name|debtor|creditor|asker|target)\}( [а-яё]+){0,3} [а-яё]+(ет|ёт|ит|[аяеи]л|тся)(?![а-яё])/;
    const faulty = [...language("ru").strings].filter(
      ([key, forms]) => key.startsWith("FAF.Mafia.") && nameThenVerb.test(JSON.stringify(forms)),
    );
    expect(faulty).toEqual([]);
  });

  it("keep to our own namespace and the names of types", () => {
    expect([...strings.keys()].filter((key) => !/^(FAF|TYPES)\./.test(key))).toEqual([]);
  });

  it("have every key that the code, the templates and the models name", () => {
    expect(missingKeys(strings, mentions)).toEqual([]);
  });

  it("have no key that nothing names", () => {
    expect(unusedKeys(strings, mentions, models.optional)).toEqual([]);
  });

  it("have no slot that the code leaves empty", () => {
    expect(unfilledSlots(strings, mentions)).toEqual([]);
  });
});
