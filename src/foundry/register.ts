import partials from "virtual:partials";
import { registerCommands } from "../commands/index.ts";
import { publishApi } from "./api.ts";
import { registerCards } from "./cards/index.ts";
import { registerGames } from "./games.ts";
import { registerHabits } from "./habits/index.ts";
import type { Ruleset, Subtype } from "./ruleset.ts";
import { registerSelfCheck } from "./self-check/index.ts";
import { SYSTEM_ID } from "./system.ts";
import { registerStatuses, registerTokens, typeIcon } from "./tokens.ts";
import { registerTransfer } from "./transfer/index.ts";
import { registerTurns } from "./turns/tracker.ts";
import { registerHelpers } from "./windows/helpers.ts";

/** Tells Foundry about the games. Call it in `init`. */
export function registerSystem(rulesets: Ruleset[]): void {
  for (const ruleset of rulesets) registerRuleset(ruleset);
  registerCommands([() => import("./requests.ts"), ...rulesets.map((ruleset) => ruleset.requests)]);
  registerStatuses(rulesets.flatMap((ruleset) => ruleset.statuses));
  registerCards(foundry.applications.handlebars.loadTemplates(partials));
  registerGames(rulesets);
  registerHabits();
  registerTurns();
  registerTransfer();
  registerSelfCheck();
  publishApi(rulesets);
  registerHelpers();
}

function registerRuleset(ruleset: Ruleset): void {
  registerSubtypes("Actor", ruleset.actors);
  registerSubtypes("Item", ruleset.items);
  Object.assign(CONFIG.ChatMessage.dataModels, ruleset.cards);
  CONFIG.Dice.rolls.push(...(ruleset.rolls as (typeof Roll)[]));
  for (const setting of ruleset.settings) setting.register();
  registerTokens(ruleset.actors);
  Hooks.on("preCreateItem", (item) => {
    if (item.type in ruleset.items && item.img === Item.DEFAULT_ICON)
      item.updateSource({ img: typeIcon(item.type) });
  });
  ruleset.init?.();
}

function registerSubtypes(name: "Actor" | "Item", subtypes: Record<string, Subtype>): void {
  for (const [type, { model, sheet }] of Object.entries(subtypes)) {
    Object.assign(CONFIG[name].dataModels, { [type]: model });
    foundry.applications.apps.DocumentSheetConfig.registerSheet(
      name === "Actor" ? Actor : Item,
      SYSTEM_ID,
      sheet as never,
      {
        types: [type],
        makeDefault: true,
        label: `TYPES.${name}.${type}`,
      },
    );
  }
}
