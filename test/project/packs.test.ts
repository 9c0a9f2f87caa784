import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, it } from "vitest";
import { readJson } from "../../scripts/lib/files.ts";
import { filesIn } from "../../scripts/lib/paths.ts";
import { assemble } from "../../scripts/packs/assemble.ts";
import { compile } from "../../scripts/packs/compile.ts";
import { idOf } from "../../scripts/packs/references.ts";
import { readPacks } from "../../scripts/packs/sources.ts";
import { loadRulesets } from "../../scripts/schema/rulesets.ts";
import { scratch } from "./scratch.ts";

const rulesets = await loadRulesets();

const NAME = "name: { en: Name, ru: Имя }";
const pack = (type: string) => `{ type: ${type}, label: { en: Pack, ru: Набор } }`;
const SOURCES = {
  "mafia-gear/_pack.yaml": pack("Item"),
  "mafia-gear/guns/_folder.yaml":
    "{ name: { en: Guns, ru: Стволы }, defaults: { type: weapon, system: { power: 2 } } }",
  "mafia-gear/guns/colt.yaml": `
    colt:
      name: { en: Colt, ru: Кольт }
      icon: revolver
      system:
        rating: 1
        description: { en: "*Loud.* See [](mafia-rules/book#fights).", ru: "См. [драки](mafia-rules/book#fights)." }`,
  "mafia-people/_pack.yaml": pack("Actor"),
  "mafia-people/vito.yaml": `
    vito:
      type: mafiaCharacter
      name: { en: Vito, ru: Вито }
      items:
        - mafia-gear/colt
        - { from: mafia-gear/colt, slug: spare, name: { en: Spare, ru: Запасной }, system: { rating: 0 } }
        - { type: contact, name: { en: Barber, ru: Цирюльник } }`,
  "mafia-rules/_pack.yaml": pack("JournalEntry"),
  "mafia-rules/book.yaml": `
    book:
      ${NAME}
      pages:
        fights: { name: { en: Fights, ru: Драки }, text: { en: "Take a [](mafia-gear/colt).", ru: "Берите [](mafia-gear/colt)." } }`,
};

const build = (more = {}) => assemble(readPacks(scratch({ ...SOURCES, ...more })), rulesets);
const entries = (name: string) => build().compendia.get(name)!;
const uuid = (pack: string, lang: string, type: string, slug: string) =>
  `Compendium.fate-and-family.${pack}-${lang}.${type}.${idOf(pack, slug)}`;

describe("one source", () => {
  it("gives a pack in each language, with the same ids", () => {
    const [en, ru] = [entries("mafia-gear-en"), entries("mafia-gear-ru")];
    expect(en.map(({ name }) => name)).toEqual(["Guns", "Colt"]);
    expect(ru.map(({ name }) => name)).toEqual(["Стволы", "Кольт"]);
    expect(ru.map(({ _id }) => _id)).toEqual(en.map(({ _id }) => _id));
  });

  it("keeps the ids that worlds already link to", () => {
    expect(idOf("mafia-gear", "colt")).toBe("B8l5D28Mdig4hxj2");
  });

  it("files an entry in its folder, over the folder's defaults, with its icon", () => {
    const [folder, colt] = entries("mafia-gear-en");
    expect(colt).toMatchObject({
      type: "weapon",
      folder: folder!._id,
      img: "systems/fate-and-family/icons/mafia/revolver.svg",
      system: { rating: 1, power: 2 },
    });
  });

  it("turns Markdown into HTML, with links in the reader's language", () => {
    const page = `${uuid("mafia-rules", "en", "JournalEntry", "book")}.JournalEntryPage.${idOf("mafia-rules", "book", "fights")}`;
    expect(entries("mafia-gear-en")[1]).toHaveProperty(
      "system.description",
      `<p><em>Loud.</em> See @UUID[${page}]{Fights}.</p>`,
    );
    expect(entries("mafia-rules-ru")[0]).toHaveProperty(
      "pages.0.text.content",
      `<p>Берите @UUID[${uuid("mafia-gear", "ru", "Item", "colt")}]{Кольт}.</p>`,
    );
  });

  it("gives an actor copied, changed and inline items, and a player character a linked token", () => {
    expect(entries("mafia-people-ru")[0]).toMatchObject({
      prototypeToken: { name: "Вито", actorLink: true },
      items: [
        { name: "Кольт", system: { rating: 1, power: 2 } },
        { name: "Запасной", system: { rating: 0, power: 2 } },
        { name: "Цирюльник", img: "systems/fate-and-family/icons/types/contact.svg" },
      ],
    });
  });

  it("compiles to databases that give every document back", async () => {
    const [out, extracted] = [scratch(), scratch()];
    const assembly = build();
    await compile(assembly, out);
    for (const [name, documents] of assembly.compendia) {
      const folder = path.join(extracted, name);
      await extractPack(path.join(out, "packs", name), folder);
      const found = filesIn(folder).map((file) => readJson(path.join(folder, file)));
      expect(found).toHaveLength(documents.length);
      for (const document of documents)
        expect(found).toContainEqual(expect.objectContaining({ _id: document._id }));
    }
    expect(filesIn(path.join(out, "icons"))).toEqual(["mafia/revolver.svg"]);
  });
});

describe("the build names the file and the mistake", () => {
  const weapon = (system: string) => `x: { type: weapon, ${NAME}, system: { ${system} } }`;

  it.each([
    [weapon("calibre: 45"), "x: system.calibre is not in the model"],
    [weapon("power: -9"), "x: system.power is -9, which would be stored as"],
    [weapon("power: lots"), "power"],
    [weapon("description: { en: Loud }"), "x: system.description: ru: text needs en and ru"],
    [weapon("description: Loud"), "x: system.description: text needs en and ru"],
    [weapon("description: { en: Loud, heavy, ru: Громкий }"), "quote text that has a comma"],
    [weapon('description: { en: "[](mafia-gear/axe)", ru: Топор }'), 'there is no entry "mafia-gear/axe"'],
    [weapon('description: { en: "[](mafia-rules/book#tax)", ru: Налог }'), 'has no page "tax"'],
    ["x: { type: weapon, name: { en: Нож, ru: Knife } }", "x: name.en: has Russian letters"],
    [`x: { type: weapon, ${NAME}, icon: no-such }`, 'game-icons has no icon named "no-such"'],
    [`x: { type: weapon, ${NAME}, sytem: {} }`, "x: sytem"],
    [`x: { type: stunt, ${NAME} }`, '"stunt" is not among the items of mafia'],
    [`Big Gun: { type: weapon, ${NAME} }`, "a slug is lower-case"],
    [`colt: { type: weapon, ${NAME} }`, '"colt" is already in'],
    ["x: [", "at line 1"],
  ])("in %s", (source, mistake) => {
    const attempt = () => build({ "mafia-gear/bad.yaml": source });
    expect(attempt).toThrow("bad.yaml");
    expect(attempt).toThrow(mistake);
  });

  it.each([
    ["[mafia-gear/axe]", 'x: items.0: there is no entry "mafia-gear/axe"'],
    ["[mafia-gear/colt, mafia-gear/colt]", "two of its items have one slug"],
    ["[{ from: mafia-gear/colt, system: { range: 1 } }]", "x: items.0: system.range is not in the model"],
  ])("in an actor's items %s", (items, mistake) => {
    const source = `x: { type: mafiaNpc, ${NAME}, items: ${items} }`;
    expect(() => build({ "mafia-people/bad.yaml": source })).toThrow(mistake);
  });

  it("in a folder with no name", () => {
    expect(() => build({ "mafia-gear/knives/x.yaml": weapon("") })).toThrow("knives needs a _folder.yaml");
  });

  it("for every bad entry at once", () => {
    const files = {
      "mafia-gear/a.yaml": weapon("a: 1"),
      "mafia-gear/b.yaml": weapon("b: 1").replace("x", "y"),
    };
    expect(() => build(files)).toThrow(/system\.a is not.*\n.*system\.b is not[^\n]*$/);
  });
});
