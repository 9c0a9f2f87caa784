import { marked } from "marked";
import { UserError } from "../lib/command.ts";
import { isData, mapValues } from "../lib/data.ts";
import type { Language } from "../lib/games.ts";
import { at, check, Text } from "./format.ts";
import { linkTo } from "./references.ts";
import type { PackSource } from "./sources.ts";

export interface Edition {
  packs: PackSource[];
  lang: Language;
}

export interface Context extends Edition {
  /** The paths that hold rich text, where `*` stands for any key. */
  htmlFields: string[];
  /** The ids of the actor's own items, by slug. */
  itemIds: Map<string, string>;
}

/** A space or a Russian letter tells words for people from a value such as `clever`. */
const PROSE = /\s|\p{Script=Cyrillic}/u;
export const LINK = /\[([^[\]]*)\]\((?!https?:)([^()\s]+)\)/g;

/** One language's data: each `{en, ru}`, `{uuid}` and `{id}` in a source replaced by what it stands for. */
export function translate(value: unknown, context: Context, path: string[] = []): unknown {
  const place = ["system", ...path].join(".");
  if (Array.isArray(value))
    return value.map((each, index) => translate(each, context, [...path, `${index}`]));
  if (typeof value === "string" && value && (PROSE.test(value) || isRich(path, context))) {
    throw new UserError(`${place}: text needs en and ru`);
  }
  if (!isData(value)) return value;

  if ("en" in value || "ru" in value) {
    return at(place, () => {
      const text = check(Text, value)[context.lang];
      return isRich(path, context) ? richText(text, context) : text;
    });
  }
  if (isOnly("uuid", value)) return at(place, () => linkTo(context.packs, value.uuid, context.lang).uuid);
  if (isOnly("id", value)) return at(place, () => itemId(value.id, context));
  return mapValues(value, (each, key) => translate(each, context, [...path, key]));
}

/** Markdown as HTML, with links to entries in Foundry's own form. */
export function richText(markdown: string, { packs, lang }: Edition): string {
  const linked = markdown.replace(LINK, (_, label: string, reference: string) => {
    const { uuid, name } = linkTo(packs, reference, lang);
    return `@UUID[${uuid}]{${label.replace(/\s+/g, " ") || name}}`;
  });
  return marked.parse(linked, { async: false }).trim();
}

function isRich(path: string[], { htmlFields }: Context): boolean {
  return htmlFields
    .map((field) => field.split("."))
    .some(
      (keys) => keys.length === path.length && keys.every((key, index) => [path[index], "*"].includes(key)),
    );
}

function isOnly<Key extends string>(key: Key, value: object): value is Record<Key, string> {
  const entries = Object.entries(value);
  return entries.length === 1 && entries.every(([name, held]) => name === key && typeof held === "string");
}

function itemId(slug: string, { itemIds }: Context): string {
  const id = itemIds.get(slug);
  if (!id) throw new UserError(`this entry holds no item "${slug}"`);
  return id;
}
