import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fixture, read, refusalOf } from "./support.ts";

const FATEX = JSON.parse(fixture("fatex.json"));
const OFFICIAL = JSON.parse(fixture("fate-core-official.json"));
const readJson = (data: unknown) => read(JSON.stringify(data));

describe("an actor of another system", () => {
  it("is read from FateX", () => {
    expect(readJson(FATEX)).toMatchObject({
      name: "Ярина",
      codes: ["extras", "spread"],
      values: {
        fatePoints: 2,
        refresh: 3,
        "approaches.clever": 3,
        "approaches.quick": 2,
        "approaches.forceful": 0,
        stress: { box1: true, box2: false, box3: true },
        notes: "<p>Из тайги.</p><p>Теодолит</p><p>Латунный.</p>",
      },
      items: [
        { name: "Картограф забытых дорог", values: { kind: "concept" } },
        { name: "Не умеет поворачивать назад", values: { kind: "trouble" } },
        { name: "Следопыт", values: { effect: "bonus", approach: "clever", action: "overcome" } },
        { name: "Обморожение", values: { severity: "moderate" } },
      ],
    });
  });

  it("is read from Fate Core Official", () => {
    expect(readJson(OFFICIAL)).toMatchObject({
      name: "Orla Finch",
      warnings: [],
      values: {
        fatePoints: 1,
        refresh: 2,
        "approaches.careful": 3,
        stress: { box1: false, box2: true },
        notes: "<p>Born at sea.</p>",
        gmNotes: "<p>The captain's daughter.</p>",
      },
      items: [
        { name: "Lighthouse keeper", values: { kind: "concept" } },
        { name: "Afraid of the dark", values: { kind: "trouble" } },
        { name: "Lamp", values: { effect: "bonus", amount: 2, approach: "careful", action: "advantage" } },
        { name: "Oil", values: { effect: "fact", "uses.max": 3, "uses.spent": 1 } },
        { name: "Burnt hands", values: { severity: "severe" } },
      ],
    });
  });

  it("is known by its shape, and read in the format from before Foundry 10", () => {
    const old = JSON.stringify({ ...FATEX, flags: {} }).replaceAll('"system":', '"data":');
    expect(read(old).sheets).toEqual(readJson(FATEX).sheets);
  });

  it.each([
    ["with decomposed letters", (json: string) => json.normalize("NFD")],
    ["in a Markdown code block", (json: string) => `\`\`\`json\n${json}\n\`\`\``],
    ["in a BBCode code block", (json: string) => `[CODE=json]${json}[/CODE]`],
  ])("reads the same %s", (_, wrap) => {
    expect(read(wrap(JSON.stringify(FATEX))).sheets).toEqual(readJson(FATEX).sheets);
  });

  it.each([
    ["None", "bonus", []],
    ["Special", "bonus", []],
    ["Sorcery", "custom", ["stuntWords"]],
  ])("takes a stunt's bonus to the skill %s as %s", (skill, effect, codes) => {
    const stunts = { a: { name: "Knack", description: "It helps.", bonus: 2, linked_skill: skill } };
    const reading = readJson({ ...OFFICIAL, system: { ...OFFICIAL.system, stunts } });
    expect([reading.itemsOf("stunt")[0]?.values.effect, reading.codes]).toEqual([effect, codes]);
  });

  it("survives an object in place of a number", () => {
    const odd = { toString: 1, valueOf: 1 };
    const items = [{ type: "stress", name: "Стресс", sort: odd, system: { value: odd } }, ...FATEX.items];
    expect(readJson({ ...FATEX, items }).values.stress).toMatchObject({ box1: false });
  });

  it("names a number that is not one", () => {
    const { warnings } = readJson({ ...FATEX, system: { fatepoints: { current: "два", refresh: "3" } } });
    expect(warnings[0]).toMatchObject({ code: "unreadNumber", data: { text: "два" } });
  });

  it.each([
    [
      { ...OFFICIAL, system: { skills: { a: { name: "Athletics", rank: 4 }, b: { name: "Will" } } } },
      { code: "skills", skills: "Athletics, Will" },
    ],
    [
      { ...OFFICIAL, type: "Thing" },
      { code: "notCharacter", name: "Orla Finch", type: "Thing" },
    ],
    [
      { ...FATEX, type: "group" },
      { code: "notCharacter", name: "Ярина", type: "group" },
    ],
    [
      { type: "character", _stats: { exportSource: null, systemId: "dnd5e" } },
      { code: "otherSystem", system: "dnd5e" },
    ],
    [
      { type: "character", system: { stats: {}, attributes: {} } },
      { code: "otherSystem", system: "pbta" },
    ],
    [{ _stats: { systemId: "fate-and-family" } }, { code: "ownExport" }],
    [{ dependencies: {} }, { code: "notActor" }],
  ])("is refused by name (%#)", (data, refusal) => {
    expect(refusalOf(() => readJson(data))).toEqual(refusal);
  });

  it("is refused if the file is cut short", () => {
    expect(refusalOf(() => read(fixture("fatex.json").slice(0, 300)))?.code).toBe("badJson");
  });

  it("is read whatever stands in place of one of its values", () => {
    const damaged = (value: unknown, path: number[], junk: unknown): unknown => {
      const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
      const [key, child] = entries[(path[0] ?? NaN) % entries.length] ?? [];
      return key === undefined ? junk : { ...(value as object), [key]: damaged(child, path.slice(1), junk) };
    };
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant({ toString: 1, valueOf: 1 }));
    fc.assert(
      fc.property(
        fc.constantFrom(FATEX, OFFICIAL),
        fc.array(fc.nat(20), { minLength: 2, maxLength: 5 }),
        junk,
        (actor, path, value) => {
          refusalOf(() => expect(readJson(damaged(actor, path, value)).type).toBe("fateCharacter"));
        },
      ),
      { numRuns: 500 },
    );
  });
});
