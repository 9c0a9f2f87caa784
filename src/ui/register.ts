/** Tells Foundry about the games' documents, dice and settings. */
import { trackNamesakes } from "../core/documents.ts";
import { SYSTEM_ID, typeIcon } from "../core/system.ts";
import {
  gameSetting,
  playedRulesets,
  rulesets,
  type Features,
  type Ruleset,
  type Subtype,
} from "./ruleset.ts";
import { registerStatuses, registerTokens } from "./tokens.ts";

export function registerRulesets(shared: Features, all: Ruleset[]): void {
  rulesets.push(...all);
  trackNamesakes();
  [shared, ...all].forEach(registerFeatures);
  registerStatuses(all.flatMap((ruleset) => ruleset.statuses));
  gameSetting.register();
  limitCreateDialogs();
}

function registerFeatures(features: Features): void {
  registerSubtypes("Actor", features.actors);
  registerSubtypes("Item", features.items);
  for (const [type, { model }] of Object.entries(features.cards))
    Object.assign(CONFIG.ChatMessage.dataModels, { [type]: model });
  CONFIG.Dice.rolls.push(...(features.rolls as (typeof Roll)[]));
  for (const setting of features.settings) setting.register();
  registerTokens(features.actors);
  Hooks.on("preCreateItem", (item) => {
    if (item.type in features.items && item.img === Item.DEFAULT_ICON)
      item.updateSource({ img: typeIcon(item.type) });
  });
  features.init?.();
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

type Creatable = new (...args: never[]) => object;
type CreateDialog = (...args: (object | undefined)[]) => Promise<unknown>;

/** Foundry's Create Actor and Create Item list only the types of the games that this world plays. */
function limitCreateDialogs(): void {
  Object.assign(CONFIG.Actor, { documentClass: listingOnly(CONFIG.Actor.documentClass, "actors") });
  Object.assign(CONFIG.Item, { documentClass: listingOnly(CONFIG.Item.documentClass, "items") });
}

function listingOnly(DocumentClass: unknown, kind: "actors" | "items"): unknown {
  return class SystemDocument extends (DocumentClass as Creatable & { createDialog: CreateDialog }) {
    static override createDialog(...args: Parameters<CreateDialog>): Promise<unknown> {
      const [data, createOptions, options, ...rest] = args;
      const types = playedRulesets().flatMap((ruleset) => Object.keys(ruleset[kind]));
      return super.createDialog(data, createOptions, { types, ...options }, ...rest);
    }
  };
}
