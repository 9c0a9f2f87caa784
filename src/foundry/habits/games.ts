/** Which of the games this world plays. The choice only hides types and tools, and never data. */
import type { Ruleset } from "../ruleset.ts";
import { defineSetting } from "../settings.ts";

export const GAME_CHOICES = ["fate", "mafia", "both"] as const;

export const gameSetting = defineSetting({
  key: "game",
  initial: "both",
  choices: GAME_CHOICES,
  onChange() {
    void ui.actors?.render();
    void ui.controls?.render({ reset: true });
  },
});

/** Every game, filled in `init`. */
export const rulesets: Ruleset[] = [];

export function playedRulesets(): Ruleset[] {
  const chosen = gameSetting.get();
  return rulesets.filter(({ id }) => chosen === "both" || chosen === id);
}

export function rulesetOf({ type }: Actor | Item): Ruleset | undefined {
  return rulesets.find(({ actors, items }) => type in actors || type in items);
}

type Creatable = new (...args: never[]) => object;
type CreateDialog = (...args: (object | undefined)[]) => Promise<unknown>;

export function limitCreateDialogs(): void {
  Object.assign(CONFIG.Actor, { documentClass: listingOnly(CONFIG.Actor.documentClass, "actors") });
  Object.assign(CONFIG.Item, { documentClass: listingOnly(CONFIG.Item.documentClass, "items") });
}

function listingOnly(DocumentClass: unknown, kind: "actors" | "items"): unknown {
  return class SystemDocument extends (DocumentClass as Creatable & { createDialog: CreateDialog }) {
    static override createDialog(...args: Parameters<CreateDialog>): Promise<unknown> {
      const [data, createOptions, options, ...rest] = args;
      const types = playedRulesets().flatMap((ruleset) => Object.keys(ruleset[kind]));
      return super.createDialog(data, createOptions, { types, ...options }, ...rest);
    }
  };
}
