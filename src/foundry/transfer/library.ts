import { fold } from "../../text/words.ts";
import type { CatalogueEntry } from "../catalogue.ts";

/** An item of the world, or else of a compendium in any language, whatever the case of its name. */
export function findByName(type: string, name: string): CatalogueEntry | undefined {
  const wanted = fold(name);
  const packed = game.packs.contents.flatMap((pack) => pack.index.contents as CatalogueEntry[]);
  return [...(game.items.contents as CatalogueEntry[]), ...packed].find(
    (entry) => entry.type === type && fold(entry.name) === wanted,
  );
}
