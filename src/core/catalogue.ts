/** What a user can choose from, in the world and in the packs. Our packs in the other language are left out. */
import { bySort } from "./documents.ts";
import { byName, language } from "./i18n.ts";
import { Refusal } from "./refusal.ts";
import { SYSTEM_ID } from "./system.ts";

export interface CatalogueEntry {
  uuid: string;
  name: string;
  type?: string;
  img?: string | null;
}

type Pack = foundry.documents.collections.CompendiumCollection.Any;

export function packsHolding(type: string): Pack[] {
  return game.packs.filter((pack) => {
    const lang = foundry.utils.getProperty(pack.metadata, `flags.${SYSTEM_ID}.lang`) ?? language();
    return pack.visible && lang === language() && entriesOf(pack, type).length > 0;
  });
}

/** From the packs' indexes, so nothing has to load. */
export function packedEntries(type: string): CatalogueEntry[] {
  return byName(packsHolding(type).flatMap((pack) => entriesOf(pack, type)));
}

export function worldItems(type: string): Item[] {
  return byName(
    game.items.filter((item) => item.type === type && item.testUserPermission(game.user, "OBSERVER")),
  );
}

function entriesOf(pack: Pack, type: string): CatalogueEntry[] {
  return (pack.index.contents as CatalogueEntry[]).filter((entry) => entry.type === type);
}

/** Every entry of one of the system's packs, in the user's language and in the pack's order. */
export async function packEntries<Entry extends { sort: number }>(name: string): Promise<Entry[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}-${language()}`);
  if (!pack) throw new Refusal("FAF.Habits.noPack", { name });
  return bySort((await pack.getDocuments()) as unknown as Entry[]);
}

/** The world's copy of a pack's actor. An entry has one id in both languages. */
export function copyInWorld({ id }: Actor): Actor | undefined {
  return game.actors.find(({ _stats }) => Boolean(_stats.compendiumSource?.endsWith(`.${id}`)));
}

export async function importActor(entry: Actor, extra: object = {}): Promise<Actor> {
  const data = foundry.utils.mergeObject(game.actors.fromCompendium(entry) as object, {
    folder: null,
    ...extra,
  });
  const actor = await Actor.implementation.create(data as Actor.CreateData);
  if (!actor) throw new Refusal("FAF.Habits.notImported", { name: entry.name });
  return actor;
}
