/** The only part of the self-check that loads at start. */
import { SYSTEM_ID } from "../core/system.ts";
import { valueAt } from "../lib/objects.ts";

export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "FAF.SelfCheck.title",
    label: "FAF.SelfCheck.open",
    hint: "FAF.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    restricted: true,
    // Foundry wants a window's class, and only ever renders it.
    type: class extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await (await import("./window.ts")).SelfCheckWindow.open();
        return this;
      }
    },
  });
  Hooks.once("ready", () =>
    game.socket.on(`system.${SYSTEM_ID}`, (...args: unknown[]) => void onMessage(...args)),
  );
}

async function onMessage(message?: unknown, senderId?: unknown): Promise<void> {
  if (valueAt(message, "kind") === "selfCheck" && valueAt(message, "to") === game.user.id)
    await (await import("./socket.ts")).receive(message, senderId);
}
