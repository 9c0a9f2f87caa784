import { existsSync } from "node:fs";
import path from "node:path";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { isData } from "../../scripts/lib/data.ts";
import { LANGUAGES } from "../../scripts/lib/games.ts";
import { readManifest } from "../../scripts/lib/manifest.ts";
import { fromRoot } from "../../scripts/lib/paths.ts";
import { linkTo } from "../../scripts/packs/references.ts";
import { anchorOf, rulesPages } from "../../scripts/packs/rules-pages.ts";
import { readPacks } from "../../scripts/packs/sources.ts";
import { loadRulesets, modelsOf } from "../../scripts/schema/rulesets.ts";
import { read, sourcesIn } from "./sources.ts";

const READMES = ["README.md", "README.ru.md"];
const pages = sourcesIn("docs", ".md").map(([file]) => file);
const rulesets = await loadRulesets();

function tokensOf(file: string, ...types: string[]) {
  const found: { type: string; text: string; href: string }[] = [];
  void marked.walkTokens(marked.lexer(read(file)), (token) => {
    if (types.includes(token.type)) found.push(token as (typeof found)[number]);
  });
  return found;
}

/** The relative links and pictures of a page, as paths from the root. */
function linksOf(file: string) {
  const sized = read(file).match(/(?<=<img src=")[^"]+/g) ?? [];
  return [...tokensOf(file, "link", "image").map(({ href }) => href), ...sized]
    .filter((href) => !/^[a-z]+:/.test(href))
    .map((href) => {
      const [target, anchor] = href.split("#");
      return { href, anchor, target: target ? path.posix.join(path.posix.dirname(file), target) : file };
    });
}

function anchorsOf(file: string) {
  return tokensOf(file, "heading").map(({ text }) => anchorOf(text));
}

/** Each leaf of a nested object, with its dotted path. */
function leavesOf(value: unknown, keys: string[] = []): [string, unknown][] {
  if (!isData(value)) return [[keys.join("."), value]];
  return Object.entries(value).flatMap(([key, child]) => leavesOf(child, [...keys, key]));
}

async function publishedCalls() {
  const { api } = await import("../../src/api.ts");
  return leavesOf(api).map(([call]) => call);
}

it.each([...READMES, "CHANGELOG.md", "CREDITS.md", ...pages])(
  "every link and picture in %s leads somewhere",
  (file) => {
    const dead = linksOf(file).filter(
      ({ target, anchor }) =>
        !existsSync(fromRoot(target)) || (anchor && !anchorsOf(target).includes(anchor)),
    );
    expect(dead.map(({ href }) => href)).toEqual([]);
  },
);

it.each(READMES)("%s links to every page", (file) => {
  const linked = linksOf(file).map(({ target }) => target);
  expect(pages.filter((page) => !linked.includes(page))).toEqual([]);
});

it.each(LANGUAGES)("what the %s guides put in bold is a label of the interface", (language) => {
  const labels = sourcesIn("lang", `${language}.json`).flatMap(([, json]) =>
    leavesOf(JSON.parse(json)).map(([, label]) => label),
  );
  const suffix = language === "en" ? ".md" : `.${language}.md`;
  const bold = ["players-guide", "gm-guide"].flatMap((guide) => tokensOf(`docs/${guide}${suffix}`, "strong"));
  expect(bold).not.toEqual([]);
  expect(bold.map(({ text }) => text).filter((text) => !labels.includes(text))).toEqual([]);
});

describe("the rules", async () => {
  const packs = readPacks();
  const made = await rulesPages(packs);

  it.each([...made.keys()])("%s is what `npm run rules` writes", (file) => {
    expect(read(file)).toBe(made.get(file));
  });

  it.each(["fate-rules", "mafia-rules"])("%s has the same outline in both languages", (pack) => {
    const outline = (file: string) => tokensOf(file, "heading", "list_item", "table").map(({ type }) => type);
    expect(outline(`docs/${pack}.ru.md`)).toEqual(outline(`docs/${pack}.md`));
  });

  it.each([
    ["fate-rules", ["start", "character", "rolls", "points", "harm", "advancement", "credits"]],
    ["mafia-rules", ["start", "moves", "fights", "heat", "family", "credits"]],
  ])("%s keeps the pages that worlds of 1.0.0 link to", (pack, slugs) => {
    for (const slug of slugs) expect(() => linkTo(packs, `${pack}/reference#${slug}`, "en")).not.toThrow();
  });
});

describe("docs/api.md", () => {
  const code = tokensOf("docs/api.md", "codespan").map(({ text }) => text);
  const unlisted = (names: string[]) => names.filter((name) => !code.includes(name));

  it("has a row for each published call, and for no other", async () => {
    const rows = [...read("docs/api.md").matchAll(/^\| `([\w.]+)\(/gm)].map(([, call]) => call);
    expect(rows.sort()).toEqual((await publishedCalls()).sort());
  });

  it("lists the hooks that the system fires, and no other", () => {
    const fired = sourcesIn("src", ".ts").flatMap(([, text]) => text.match(/fateAndFamily\.\w+/g) ?? []);
    expect(new Set(code.filter((name) => name.startsWith("fateAndFamily.")))).toEqual(new Set(fired));
  });

  it("names every type and every pack", () => {
    const types = Object.values(modelsOf(rulesets)).flatMap((models) => Object.keys(models));
    const packs = readManifest().packs.map(({ name }) => name.replace(/-\w+$/, ""));
    expect(unlisted([...types, ...packs])).toEqual([]);
  });

  it("names every field of the actors and items", () => {
    const { Actor, Item } = modelsOf(rulesets);
    const fields = Object.values({ ...Actor, ...Item }).flatMap((model) => Object.keys(model.cleanData({})));
    const roots = code.map((name) => name.split(".")[0]);
    expect(fields.filter((field) => !roots.includes(field))).toEqual([]);
  });
});
