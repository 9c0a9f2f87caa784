/** The only part of the self-check that loads at start. */
import { registerMenu } from "../core/settings.ts";
import { SOCKET } from "../core/system.ts";
import { valueAt } from "../lib/objects.ts";

export function registerSelfCheck(): void {
  const labels = {
    name: "FAF.SelfCheck.title",
    label: "FAF.SelfCheck.open",
    hint: "FAF.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
  };
  registerMenu("selfCheck", labels, async () => (await import("./window.ts")).SelfCheckWindow.open());
  Hooks.once("ready", () => game.socket.on(SOCKET, (...args: unknown[]) => void onMessage(...args)));
}

async function onMessage(message?: unknown, senderId?: unknown): Promise<void> {
  if (valueAt(message, "kind") === "selfCheck" && valueAt(message, "to") === game.user.id)
    await (await import("./socket.ts")).receive(message, senderId);
}
