/** What a user can choose from: the world's documents, and the packs' but for ours in the other language. */
import { SYSTEM_ID } from "./system.ts";
import { byName, language } from "./text.ts";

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
