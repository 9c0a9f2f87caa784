import { isItem } from "../../core/documents.ts";
import type { GameForms } from "../../import-export/games.ts";
import { isKnownTo } from "../data/names.ts";
import { startingApproaches } from "../data/settings.ts";
import { secretsOn } from "./card-secrets.ts";
import { fateDialect } from "./dialect.ts";

export const forms: GameForms = {
  ...fateDialect(startingApproaches),

  summaryOf(item) {
    if (!isItem(item, "stunt")) return undefined;
    // Such a stunt is all in its description, and its sentence would be "I can…".
    return item.system.effect === "custom" && !item.system.benefit ? undefined : item.system.sentence;
  },

  secrecyOf(item) {
    if (!isItem(item, "aspect", "consequence") || !item.system.hidden) return "open";
    return isKnownTo(game.user, item) ? "known" : "unknown";
  },

  secretsOn,

  complete({ values }) {
    const { advancements } = values;
    if (Array.isArray(advancements))
      values.advancements = advancements.map((step: object) => ({ ...step, id: foundry.utils.randomID() }));
  },
};
