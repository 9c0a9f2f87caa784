/** `game.system.api`, for macros and modules. What is published here stays, in every later release. */
import { attempt } from "./core/refusal.ts";
import { fateApi } from "./fate/api.ts";
import { exportCharacter, importCharacter } from "./import-export/index.ts";
import { mafiaApi } from "./mafia/api.ts";
import { undoCard } from "./requests/undo.ts";
import { applicationsApi, clocksApi, episodesApi } from "./table/api.ts";
import { exportLog } from "./table/import-export/index.ts";
import { useShortcut } from "./ui/hotbar.ts";

export const api = {
  fate: fateApi,
  mafia: mafiaApi,
  episodes: episodesApi,
  applications: applicationsApi,
  clocks: clocksApi,
  undo: async (card: ChatMessage): Promise<void> => void (await undoCard.send({ card: card.uuid })),
  use: (uuid: string, key?: string): Promise<unknown> => attempt(() => useShortcut(uuid, key)),
  importCharacter,
  exportCharacter,
  exportLog,
};

declare global {
  interface ReadyGame {
    readonly system: foundry.packages.System & { api: typeof api };
  }
}
