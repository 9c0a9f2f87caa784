import { describe, expect, it } from "vitest";
import { mentionsInScript, mentionsInTemplate } from "./mentions.ts";
import { mismatches, pluralFaults, readLanguage } from "./strings.ts";
import { missingKeys, unfilledSlots, unusedKeys } from "./usage.ts";

const strings = (FAF: object) => readLanguage({ "a.json": JSON.stringify({ FAF }) }).strings;
const script = (code: string) => mentionsInScript("a.ts", code);

describe("the language checks notice", () => {
  it.each([
    [{ a: '{"FAF": {"x": "1"}}', b: '{"FAF.x": "2"}' }, "FAF.x is defined again in b"],
    [{ a: '{"FAF": {"x": "1",\n"x": "2"}}' }, "a:2 repeats a key"],
    [{ a: '{"FAF": {"x": "1"}}', b: '{"FAF": {"x": {"y": "2"}}}' }, "FAF.x is both a text and a group"],
    [{ a: '{"FAF": {"x": " "}}' }, "FAF.x is not text"],
  ])("in %j that %s", (files, fault) => {
    expect(readLanguage(files).faults).toEqual([fault]);
  });

  it("a key or a slot that only one language has", () => {
    expect(mismatches(strings({ a: "A", b: "{name}" }), strings({ b: "{who}", c: "В" }))).toEqual([
      "FAF.a is not in Russian",
      "FAF.b has {name} in English and {who} in Russian",
      "FAF.c is not in English",
    ]);
  });

  it("an incomplete Russian plural, but not a kind called other", () => {
    const russian = strings({
      points: { one: "жетон", many: "{count} жетонов" },
      Kind: { gun: "a", other: "b" },
    });
    expect(pluralFaults("ru", russian)).toEqual([
      'FAF.points lacks "few"',
      "FAF.points.one also serves 21, so it needs {count}",
    ]);
  });

  it("a key, or a whole family of keys, that is missing", () => {
    const code = 't("FAF.a"); t("FAF.b"); t(`FAF.Stat.${stat}`); t(`FAF.Band.${band}.hint`); // "FAF.c"';
    expect(missingKeys(strings({ a: "A", Band: { miss: { label: "M" } } }), script(code))).toEqual([
      "FAF.b (a.ts)",
      "FAF.Stat.* (a.ts)",
      "FAF.Band.*.hint (a.ts)",
    ]);
  });

  it("a key that nothing names, a label for a field that is gone among them", () => {
    const all = strings({
      a: "A",
      ab: "B",
      Stat: { wits: "W" },
      Pc: { FIELDS: { x: { label: "X" }, y: { label: "Y" } } },
    });
    const code =
      'class Pc { static LOCALIZATION_PREFIXES = ["FAF.Pc"] } t("FAF.a"); t(`FAF.Stat.${s}`); t(`FAF.${any}`)';
    expect(unusedKeys(all, script(code), ["FAF.Pc.FIELDS.x.label"])).toEqual([
      "FAF.ab",
      "FAF.Pc.FIELDS.y.label",
    ]);
  });

  it("a slot or a count that a call leaves out", () => {
    const all = strings({ a: "{name} {what}", b: { one: "point", other: "points" } });
    const code = 'new Refusal("FAF.a", { name }); t("FAF.b"); t("FAF.a", data); t("FAF.a", { ...data })';
    expect(unfilledSlots(all, script(code))).toEqual([
      "FAF.a needs {what} (a.ts)",
      "FAF.b needs {count} (a.ts)",
    ]);
  });

  it("keys in every place that a template can name one", () => {
    const template = `{{!-- "FAF.no" --}}<b data-tooltip="FAF.a">{{#if x}}{{localize "FAF.b"}}{{/if}}</b>
      {{> button label="FAF.c" hint=(localize (concat "FAF.Stat." stat ".hint"))}}`;
    expect(mentionsInTemplate("a.hbs", template).map(({ key }) => key)).toEqual([
      "FAF.a",
      "FAF.b",
      "FAF.c",
      "FAF.Stat.*.hint",
    ]);
  });
});
