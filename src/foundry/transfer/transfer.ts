import type { Form, Sheet } from "../../text/forms/form.ts";
import type { Dialect, Reading } from "../../text/read-input.ts";
import type { AnyCard } from "../cards/card.ts";
import { rulesets } from "../games.ts";

/** How one game's documents become text, and come back. */
export interface Transfer extends Dialect {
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

export function loadTransfers(): Promise<Transfer[]> {
  return Promise.all(rulesets.flatMap((ruleset) => ruleset.transfer?.() ?? []));
}

export function formFor(type: string, transfers: readonly Transfer[]): [Form, Transfer] | undefined {
  for (const transfer of transfers) {
    const form = transfer.forms.find((each) => each.type === type);
    if (form) return [form, transfer];
  }
  return undefined;
}
