import type { AnyCard } from "../core/card.ts";
import type { CatalogueEntry } from "../core/catalogue.ts";
import { fold } from "../lib/words.ts";
import { rulesets } from "../ui/ruleset.ts";
import type { Form, Sheet } from "./text/forms/form.ts";
import type { Dialect, Reading } from "./text/read-input.ts";

/** How one game's documents become text, and come back. */
export interface GameForms extends Dialect {
  /** What the item does, in a sentence. */
  summaryOf?(item: Item): string | undefined;
  /** Whether the item is a secret, and if so whether this user knows it. */
  secrecyOf?(item: Item): "open" | "known" | "unknown";
  /** The words that a card shows to this user alone, each with what the others read in its place. */
  secretsOn?(card: AnyCard): [known: string, open: string][];
  /** The items that an item is copied with. */
  partsOf?(item: Item): Promise<Item[]>;
  /** Looks up in the world what a text has only named. */
  lookUp?(reading: Reading): void;
  /** Adds what only Foundry can supply, just before a sheet is created. `parts` are an item's own items. */
  complete?(sheet: Sheet, parts: { uuid: string; name: string }[]): void;
}

export function loadGameForms(): Promise<GameForms[]> {
  return Promise.all(rulesets.map((ruleset) => ruleset.importExport()));
}

export function formFor(type: string, games: readonly GameForms[]): [Form, GameForms] | undefined {
  for (const gameForms of games) {
    const form = gameForms.forms.find((each) => each.type === type);
    if (form) return [form, gameForms];
  }
  return undefined;
}

/** An item of the world, or else of a compendium in any language, whatever the case of its name. */
export function findByName(type: string, name: string): CatalogueEntry | undefined {
  const wanted = fold(name);
  const packed = game.packs.contents.flatMap((pack) => pack.index.contents as CatalogueEntry[]);
  return [...(game.items.contents as CatalogueEntry[]), ...packed].find(
    (entry) => entry.type === type && fold(entry.name) === wanted,
  );
}

declare module "../ui/ruleset.ts" {
  interface Ruleset {
    /** Loads what turns the game's documents into text and back. */
    importExport(): Promise<GameForms>;
  }
}
