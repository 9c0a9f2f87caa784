import { createHash } from "node:crypto";
import { UserError } from "../lib/command.ts";
import { isData } from "../lib/data.ts";
import type { Language } from "../lib/games.ts";
import { SYSTEM_ID } from "../lib/manifest.ts";
import { check, Text } from "./format.ts";
import type { EntrySource, PackSource } from "./sources.ts";

/** Worlds link to entries by id, so this must give the same id for the same names for ever. */
export function idOf(...names: string[]): string {
  const digest = createHash("sha256").update(names.join("/")).digest("base64");
  return digest.replace(/[^a-z0-9]/gi, "").slice(0, 16);
}

/** Finds `pack/slug`. */
export function findEntry(packs: PackSource[], reference: string): { pack: PackSource; entry: EntrySource } {
  const pack = packs.find(({ name }) => reference.startsWith(`${name}/`));
  const entry = pack?.entries.get(reference.slice(pack.name.length + 1));
  if (!pack || !entry) throw new UserError(`there is no entry "${reference}"`);
  return { pack, entry };
}

/** The UUID and the name, in one language, of `pack/slug` or `pack/slug#page`. */
export function linkTo(
  packs: PackSource[],
  reference: string,
  lang: Language,
): { uuid: string; name: string } {
  const [target = "", pageSlug] = reference.split("#");
  const { pack, entry } = findEntry(packs, target);
  const uuid = `Compendium.${SYSTEM_ID}.${pack.name}-${lang}.${pack.type}.${idOf(pack.name, entry.slug)}`;
  if (pageSlug === undefined) return { uuid, name: check(Text, entry.data.name)[lang] };

  const page = isData(entry.data.pages) ? entry.data.pages[pageSlug] : undefined;
  if (!isData(page)) throw new UserError(`"${target}" has no page "${pageSlug}"`);
  return {
    uuid: `${uuid}.JournalEntryPage.${idOf(pack.name, entry.slug, pageSlug)}`,
    name: check(Text, page.name)[lang],
  };
}
