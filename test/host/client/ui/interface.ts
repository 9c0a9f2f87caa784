import { game } from "../../core/game.ts";
import { strict } from "../../core/runtime.ts";
import type { Data } from "../../shared/data.ts";
import { byId, iconButton } from "../dom.ts";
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

const TABS = [
  ["actors", "Actors", "fa-user"],
  ["items", "Items", "fa-suitcase"],
  ["compendium", "Compendium Packs", "fa-book-atlas"],
  ["combat", "Combat Encounters", "fa-shield-halved"],
  ["settings", "Game Settings", "fa-gears"],
] as const;

const PARTS = [
  "notifications",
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

function showTab(chosen: string): void {
  for (const [tab] of TABS) {
    byId(tab).hidden = tab !== chosen;
    document
      .querySelector(`#sidebar-tabs [data-tab="${tab}"]`)
      ?.setAttribute("aria-pressed", String(tab === chosen));
  }
}

export async function drawInterface(visit: Visit): Promise<void> {
  const tabs = TABS.map(([tab, label, glyph]) =>
    iconButton(label, glyph, { "data-tab": tab, onclick: () => showTab(tab) }),
  );
  byId("sidebar-tabs").append(...tabs);
  showTab("actors");
  const chat = new ChatLog();
  Object.assign(parts, { notifications: strict("ui.notifications", notifications), chat });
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
