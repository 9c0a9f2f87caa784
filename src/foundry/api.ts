import { undoCard } from "../commands/undo.ts";
import type { Ruleset } from "./ruleset.ts";

/** `game.system.api`, for macros and modules. What is published here stays, in every later release. */
export function publishApi(rulesets: Ruleset[]): void {
  const api = {
    ...Object.fromEntries(rulesets.map((ruleset) => [ruleset.id, ruleset.api])),
    undo: async (card: ChatMessage): Promise<void> => void (await undoCard.send({ card: card.uuid })),
  };
  Object.assign(game.system, { api });
}
