import { game } from "../../core/game.ts";
import { strict } from "../../core/runtime.ts";
import type { Data } from "../../shared/data.ts";
import { activateContentLinks } from "../text-editor.ts";
import { activateTooltips } from "../tooltips.ts";
import { createBanner, type Visit } from "./banner.ts";
import { createBoard } from "./board.ts";
import { activateChatInput } from "./chat-input.ts";
import { ChatLog } from "./chat-log.ts";
import { createCombatTracker } from "./combat-tracker.ts";
import { createPackList } from "./compendia.ts";
import { createDirectory } from "./directory.ts";
import { createHotbar } from "./hotbar.ts";
import { notifications } from "./notifications.ts";
import { createSceneControls } from "./scene-controls.ts";
import { createSettingsTab } from "./settings-tab.ts";
import { Sidebar } from "./sidebar.ts";

const PARTS = [
  "notifications",
  "sidebar",
  "chat",
  "actors",
  "items",
  "compendium",
  "combat",
  "settings",
  "controls",
  "hotbar",
];
const parts: Data = {};

/** Empty until `setup` has run. */
export const ui = strict("ui", parts, PARTS);

export async function drawInterface(visit: Visit): Promise<void> {
  const sidebar = new Sidebar(visit.layout);
  const chat = new ChatLog(sidebar);
  Object.assign(parts, { notifications: strict("ui.notifications", notifications), sidebar, chat });
  Object.assign(parts, {
    actors: createDirectory("actors", game.actors),
    items: createDirectory("items", game.items),
    compendium: createPackList(),
    combat: createCombatTracker(),
    settings: createSettingsTab(),
    controls: createSceneControls(),
    hotbar: createHotbar(),
  });
  createBanner(visit);
  createBoard();
  activateContentLinks(document.body);
  activateTooltips();
  activateChatInput(chat);
  await chat.hostStart();
}
