import { fold } from "../../text/words.ts";

interface Known {
  uuid: string;
  name: string;
  type?: string;
}

/** An item of the world, or else of a compendium in any language, whatever the case of its name. */
export function findByName(type: string, name: string): Known | undefined {
  const wanted = fold(name);
  const packed = game.packs.contents.flatMap((pack) => pack.index.contents as Known[]);
  return [...(game.items.contents as Known[]), ...packed].find(
    (entry) => entry.type === type && fold(entry.name) === wanted,
  );
}
