import { attempt } from "./refusal.ts";
import type { Ruleset } from "./ruleset.ts";
import { send } from "./send.ts";
import type { ExportOptions } from "./transfer/exporting.ts";

/** `game.system.api`, for macros and modules. What is published here stays, in every later release. */
export function publishApi(rulesets: Ruleset[]): void {
  const api = {
    ...Object.fromEntries(rulesets.map((ruleset) => [ruleset.id, ruleset.api])),
    undo: async (card: ChatMessage): Promise<void> => void (await send.undoCard({ card: card.uuid })),
    use: async (uuid: string, key?: string): Promise<unknown> =>
      attempt(async () => (await import("./habits/hotbar.ts")).use(uuid, key)),
    importCharacter: async (text: string, options?: { owner?: User }): Promise<object> =>
      (await import("./transfer/importing.ts")).importCharacter(text, options),
    exportCharacter: async (actor: Actor | Item, format: string, options?: ExportOptions): Promise<string> =>
      (await import("./transfer/exporting.ts")).exportCharacter(actor, format, options),
  };
  Object.assign(game.system, { api });
}
