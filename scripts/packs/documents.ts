/** Turns pack sources into Foundry documents in one language, with the `_key`s that `compilePack` wants. */
import { tokenDefaults } from "../../src/core/prototype-token.ts";
import { drawTile } from "../art/draw.ts";
import type { Drawings } from "../art/icons.ts";
import { UserError } from "../lib/command.ts";
import { type Data, merge } from "../lib/data.ts";
import { gameOf } from "../lib/games.ts";
import { readManifest, SYSTEM_ID } from "../lib/manifest.ts";
import { htmlFieldsOf } from "../schema/html-fields.ts";
import type { Ruleset, Subtype } from "../schema/rulesets.ts";
import { ActorEntry, at, check, ItemEntry, JournalEntry } from "./format.ts";
import { findEntry, idOf } from "./references.ts";
import type { EntrySource, FolderSource, PackSource } from "./sources.ts";
import { type Edition, richText, translate } from "./translate.ts";
import { validate } from "./validate.ts";

export interface Printing extends Edition {
  pack: PackSource;
  rulesets: Ruleset[];
  /** Gains each icon that an entry uses. */
  drawings: Drawings;
}

export type PackDocument = Data & { _id: string; _key: string };

const SORT_STEP = 100_000;
const HTML_FORMAT = 1;

// Foundry cannot open data stamped with a newer version than its own, so this is the oldest that we support.
const { compatibility, version } = readManifest();
const STATS = { coreVersion: compatibility.minimum, systemId: SYSTEM_ID, systemVersion: version };

export function folderDocument(folder: FolderSource, index: number, { pack, lang }: Printing): PackDocument {
  const _id = folderId(pack, folder.path);
  return {
    _id,
    _key: `!folders!${_id}`,
    name: folder.name[lang],
    type: pack.type,
    folder: folder.parent && folderId(pack, folder.parent),
    color: gameOf(pack.game).colours.light,
    sorting: "a",
    sort: (index + 1) * SORT_STEP,
    _stats: STATS,
  };
}

export function entryDocument(entry: EntrySource, index: number, printing: Printing): PackDocument {
  const { pack } = printing;
  const _id = idOf(pack.name, entry.slug);
  const [collection, fieldsOf] = (
    {
      Actor: ["actors", actorFields],
      Item: ["items", itemFields],
      JournalEntry: ["journal", journalFields],
    } as const
  )[pack.type];
  return {
    ...identity(_id, `!${collection}!${_id}`, entry.slug, index),
    folder: entry.folder && folderId(pack, entry.folder),
    ...at(`${entry.file}: ${entry.slug}`, () => fieldsOf(entry, printing)),
  };
}

function itemFields(
  { data }: Pick<EntrySource, "data">,
  printing: Printing,
  itemIds = new Map<string, string>(),
): Data {
  const { type, name, icon, system } = check(ItemEntry, data);
  return {
    type,
    name: name[printing.lang],
    img: image(type, icon, printing),
    system: systemData(subtypeOf("items", type, printing), system, printing, itemIds),
  };
}

function actorFields({ slug, data }: EntrySource, printing: Printing): Data {
  const { pack, lang } = printing;
  const { type, name, icon, system, items, linked } = check(ActorEntry, data);
  const subtype = subtypeOf("actors", type, printing);
  const held = items.map((item, index) => at(`items.${index}`, () => heldItem(item, index, printing)));
  const itemIds = new Map(held.map((item) => [item.slug, idOf(pack.name, slug, item.slug)]));
  if (itemIds.size < held.length)
    throw new UserError("two of its items have one slug; give one a slug of its own");

  const img = image(type, icon, printing);
  return {
    type,
    name: name[lang],
    img,
    system: systemData(subtype, system, printing, itemIds),
    prototypeToken: {
      name: name[lang],
      texture: { src: img },
      ...tokenDefaults(subtype),
      ...(linked && { actorLink: true }),
    },
    items: held.map((item, index) => {
      const _id = idOf(pack.name, slug, item.slug);
      return {
        ...identity(_id, `!actors.items!${idOf(pack.name, slug)}.${_id}`, item.slug, index),
        ...at(`items.${index}`, () => itemFields(item, printing, itemIds)),
      };
    }),
  };
}

function heldItem(
  { slug, from, ...own }: Data & { slug?: string; from?: string },
  index: number,
  { packs }: Printing,
): Pick<EntrySource, "slug" | "data"> {
  const original = from ? findEntry(packs, from).entry : { slug: `item-${index + 1}`, data: {} };
  return { slug: slug ?? original.slug, data: merge(original.data, own) };
}

function journalFields({ slug, data }: EntrySource, printing: Printing): Data {
  const { pack, lang } = printing;
  const { name, pages } = check(JournalEntry, data);
  return {
    name: name[lang],
    pages: Object.entries(pages).map(([pageSlug, page], index) => {
      const _id = idOf(pack.name, slug, pageSlug);
      return {
        ...identity(_id, `!journal.pages!${idOf(pack.name, slug)}.${_id}`, pageSlug, index),
        type: "text",
        name: page.name[lang],
        title: { show: true, level: 1 },
        text: { format: HTML_FORMAT, content: at(pageSlug, () => richText(page.text[lang], printing)) },
      };
    }),
  };
}

function identity(_id: string, _key: string, slug: string, index: number): PackDocument {
  return { _id, _key, sort: (index + 1) * SORT_STEP, flags: { [SYSTEM_ID]: { slug } }, _stats: STATS };
}

function folderId(pack: PackSource, path: string): string {
  return idOf(pack.name, "_folder", path);
}

function subtypeOf(kind: "actors" | "items", type: string, { pack, rulesets }: Printing): Subtype {
  const subtype = rulesets.find((each) => [pack.game, "table"].includes(each.id) && type in each[kind])?.[
    kind
  ][type];
  if (!subtype) throw new UserError(`"${type}" is not among the ${kind} of ${pack.game}`);
  return subtype;
}

function systemData({ model }: Subtype, written: Data, edition: Edition, itemIds: Map<string, string>): Data {
  return validate(
    model,
    translate(written, { ...edition, itemIds, htmlFields: htmlFieldsOf(model) }) as Data,
  );
}

function image(type: string, icon: string | undefined, { pack, drawings }: Printing): string {
  const file = icon ? `icons/${pack.game}/${icon}.svg` : `icons/types/${type}.svg`;
  if (icon) drawings.set(file, drawTile(pack.game, icon));
  return `systems/${SYSTEM_ID}/${file}`;
}
