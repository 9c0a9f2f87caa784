/** The games, and which of them this world plays. The choice only hides types and tools, and never data. */
import type { Ruleset } from "./ruleset.ts";
import { defineSetting } from "./settings.ts";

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

export function registerGames(all: Ruleset[]): void {
  rulesets.push(...all);
  gameSetting.register();
}

export function playedRulesets(): Ruleset[] {
  const chosen = gameSetting.get();
  return rulesets.filter(({ id }) => chosen === "both" || chosen === id);
}

export function rulesetOf({ type }: { type: string }): Ruleset | undefined {
  return rulesets.find(({ actors, items }) => type in actors || type in items);
}
