/** Makes the games fit Foundry's habits: the first run, the hotbar, slash commands and the GM's screens. */
import { attempt } from "../refusal.ts";
import { defineSetting } from "../settings.ts";
import { SHORTCUT, type Shortcut } from "../sheets/drag-drop.ts";
import { registerCommandWords } from "./command-words.ts";
import { limitCreateDialogs } from "./create-dialogs.ts";
import { offerScreens } from "./screens.ts";

const welcomed = defineSetting({ key: "welcomed", initial: false, hidden: true });

export function registerHabits(): void {
  welcomed.register();
  limitCreateDialogs();
  registerCommandWords();
  offerScreens();
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => onHotbarDrop(data as DragData, slot));
  Hooks.once("ready", () => void attempt(welcomeOnce));
}

type DragData = Shortcut | { type: string; uuid?: string };

/** Foundry needs its answer at once, before the macro is made. */
function onHotbarDrop(data: DragData, slot: number): false | undefined {
  const isOwnedItem = data.type === "Item" && "uuid" in data && /^(Actor|Scene)\./.test(data.uuid ?? "");
  if (data.type !== SHORTCUT && !isOwnedItem) return undefined;
  const [uuid, key] = "key" in data ? [data.actorUuid, data.key] : [data.uuid ?? "", ""];
  void attempt(async () => (await import("./hotbar.ts")).dropOnHotbar(uuid, key, slot));
  return false;
}

/** A world that already has characters has no need of it. */
async function welcomeOnce(): Promise<void> {
  if (!game.user.isActiveGM || welcomed.get() || game.actors.size > 0) return;
  await welcomed.set(true);
  await (await import("./welcome.ts")).welcome();
}
