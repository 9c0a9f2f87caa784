import { describe, expect, it } from "vitest";
import { listedIcons } from "../../scripts/art/icons.ts";
import { readManifest, SYSTEM_ID } from "../../scripts/lib/manifest.ts";
import { readPacks } from "../../scripts/packs/sources.ts";
import { declarationsOf, templateOf } from "../../scripts/schema/generate.ts";
import { htmlFieldsOf } from "../../scripts/schema/html-fields.ts";
import { loadRulesets, type Model } from "../../scripts/schema/rulesets.ts";
import { METHODS } from "../../src/fate/rules/terms.ts";
import { STATS } from "../../src/mafia/rules/terms.ts";
import { read } from "./sources.ts";

const rulesets = await loadRulesets();

describe("`npm run schema` has been run", () => {
  it("template.json matches the models; when it does not, ask whether stored worlds need a migration", () => {
    expect(JSON.parse(read("template.json"))).toEqual(templateOf(rulesets));
  });

  it("system.json declares the models' types and the packs", () => {
    const { documentTypes, packs, packFolders } = readManifest();
    expect({ documentTypes, packs, packFolders }).toEqual(declarationsOf(rulesets, readPacks()));
  });
});

it("finds rich text at any depth of a model", () => {
  const { ArrayField, HTMLField, SchemaField, StringField } = foundry.data.fields;
  const schema = new SchemaField({
    name: new StringField(),
    notes: new HTMLField(),
    options: new ArrayField(new SchemaField({ text: new HTMLField() })),
  });
  expect(htmlFieldsOf({ schema } as unknown as Model)).toEqual(["notes", "options.*.text"]);
});

it("draws an icon for each type, status and hotbar shortcut, and no other", () => {
  const wanted = rulesets.flatMap(({ actors, items, statuses }) => [
    ...Object.keys({ ...actors, ...items }).map((type) => `icons/types/${type}.svg`),
    ...statuses.map(({ img }) => img.replace(`systems/${SYSTEM_ID}/`, "")),
  ]);
  wanted.push(...[...METHODS, ...STATS, "fists"].map((key) => `icons/shortcuts/${key}.svg`));
  expect([...listedIcons().keys()].sort()).toEqual(wanted.sort());
});

it("gives package.json and system.json one version", () => {
  expect(JSON.parse(read("package.json")).version).toBe(readManifest().version);
});
