import { readdirSync, existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { TokenTraits } from "../../src/core/prototype-token.ts";
import { type Data, isData, mapValues } from "../lib/data.ts";
import { fromRoot } from "../lib/paths.ts";

export interface Field {
  /** Of a `SchemaField`. */
  fields?: Record<string, Field>;
  /** Of a list or a map. */
  element?: Field;
  choices?: unknown;
}

export interface Model {
  new (data: Data): { toObject(): Data };
  cleanData(data: Data): Data;
  schema: Field;
  LOCALIZATION_PREFIXES?: string[];
}

export interface Subtype extends TokenTraits {
  model: Model;
}

/** As much of `src/ui/ruleset.ts` as the scripts need, without Foundry's slow typings. */
export interface Ruleset {
  id: string;
  actors: Record<string, Subtype>;
  items: Record<string, Subtype>;
  cards: Record<string, Subtype>;
  statuses: { img: string }[];
}

/** Imports each game's `index.ts` into Node, with the test host's data layer standing in for Foundry. */
export async function loadRulesets(): Promise<Ruleset[]> {
  const { installHeadlessFoundry } = await import("../../test/host/headless.ts");
  installHeadlessFoundry();
  const rulesets: Ruleset[] = [];
  for (const folder of readdirSync(fromRoot("src")).sort()) {
    const index = fromRoot("src", folder, "index.ts");
    if (!existsSync(index) || !existsSync(fromRoot("src", folder, "data"))) continue;
    const exported = Object.values((await import(pathToFileURL(index).href)) as Data);
    rulesets.push(...exported.filter(isRuleset));
  }
  return rulesets;
}

/** The models of all games, by document name and then by type. */
export function modelsOf(
  rulesets: Ruleset[],
): Record<"Actor" | "Item" | "ChatMessage", Record<string, Model>> {
  const gather = (pick: (ruleset: Ruleset) => Record<string, Model>): Record<string, Model> =>
    Object.fromEntries(rulesets.flatMap((ruleset) => Object.entries(pick(ruleset))));
  return {
    Actor: gather(({ actors }) => mapValues(actors, ({ model }) => model)),
    Item: gather(({ items }) => mapValues(items, ({ model }) => model)),
    ChatMessage: gather(({ cards }) => mapValues(cards, ({ model }) => model)),
  };
}

function isRuleset(value: unknown): value is Ruleset {
  return isData(value) && "id" in value && "actors" in value;
}
