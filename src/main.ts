import partials from "virtual:partials";
import { api } from "./api.ts";
import { fate } from "./fate/index.ts";
import { registerImportExport } from "./import-export/index.ts";
import { mafia } from "./mafia/index.ts";
import { registerRequests } from "./requests/index.ts";
import { registerSelfCheck } from "./self-check/index.ts";
import { forumQuestion } from "./table/apps/applications.ts";
import { trackAnswers } from "./table/data/roll-call-card.ts";
import { table } from "./table/index.ts";
import { registerCards } from "./ui/cards/index.ts";
import { registerChatCommands } from "./ui/chat-commands.ts";
import { registerCompendiumTab } from "./ui/compendium-tab.ts";
import { registerFirstRun } from "./ui/first-run.ts";
import { registerHotbar } from "./ui/hotbar.ts";
import { registerRulesets } from "./ui/register.ts";
import type { Ruleset } from "./ui/ruleset.ts";
import { registerScreens } from "./ui/sidebar.ts";
import { registerHelpers } from "./ui/windows/parts.ts";

const games: Ruleset[] = [fate, mafia];

Hooks.once("init", () => {
  registerRulesets(table, games);
  registerRequests([table, ...games].flatMap(({ requests }) => requests));
  registerHelpers();
  registerCards(foundry.applications.handlebars.loadTemplates(partials));
  trackAnswers();
  registerChatCommands();
  registerHotbar();
  registerScreens();
  registerCompendiumTab();
  registerFirstRun(() => [forumQuestion()]);
  registerImportExport();
  registerSelfCheck();
  game.system.api = api;
});
