import type { AnyCard } from "../core/card.ts";
import { packedEntries, type CatalogueEntry } from "../core/catalogue.ts";
import { tokensOf } from "../lib/words.ts";
import { rulesets } from "../ui/ruleset.ts";
import type { Form, Sheet, Values } from "./text/forms/form.ts";
import type { Dialect, Reading } from "./text/read-input.ts";

/** How one game's documents become text, and come back. */
export interface GameForms extends Dialect {
  /** What the item does, in a sentence. */
  summaryOf?(item: Item): string | undefined;
  /** Whether the item is a secret, and if so whether this user knows it. */
  secrecyOf?(item: Item): "open" | "known" | "unknown";
  /** The words that a card shows to this user alone, each with what the others read in its place. */
  secretsOn?(card: AnyCard): [known: string, open: string][];
  /** What a card tells the end of. */
  endingOn?(card: AnyCard): "scene" | "episode" | undefined;
  /** The items that an item is copied with. */
  partsOf?(item: Item): Promise<Item[]>;
  /** A sheet's values as this table's settings have them shown. */
  asPlayed?(sheet: Sheet): Values;
  /** Runs once the items that a text only names have been looked up. */
  review?(reading: Reading): void;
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

/**
 * An item of the world, or else of a compendium in any language, whatever the article, case or punctuation of its
 * name. Failing that, one whose words differ only in their endings, which is not `isExact`.
 */
export function findByName(
  type: string,
  name: string,
): { entry: CatalogueEntry; isExact: boolean } | undefined {
  const packed = game.packs.contents.flatMap((pack) =>
    pack.visible ? (pack.index.contents as CatalogueEntry[]) : [],
  );
  const world = game.items.filter((item) =>
    item.testUserPermission(game.user, "OBSERVER"),
  ) as CatalogueEntry[];
  const entries = [...world, ...packedEntries(type), ...packed].filter((entry) => entry.type === type);
  for (const keyOf of [wordsOf, stemsOf]) {
    const wanted = keyOf(name);
    const entry = entries.find((each) => keyOf(each.name) === wanted);
    if (entry && wanted) return { entry, isExact: keyOf === wordsOf };
  }
  return undefined;
}

function wordsOf(name: string): string {
  const words = tokensOf(name, 40).filter(({ kind, text }) => kind !== "mark" && !/^(?:the|an?)$/.test(text));
  return words.map(({ text }) => text).join(" ");
}

function stemsOf(name: string): string {
  return wordsOf(name).replace(
    /(?<=\p{L}{3})(?:[ое]го|[ое]му|[аяыи]ми|[оеыи][ймхв]|[аеиоуыьюя]{1,2}|s)(?= |$)/gu,
    "",
  );
}

declare module "../ui/ruleset.ts" {
  interface Ruleset {
    /** Loads what turns the game's documents into text and back. */
    importExport(): Promise<GameForms>;
  }
}
