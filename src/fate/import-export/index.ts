import type { AnyCard } from "../../core/card.ts";
import { findItem, isItem } from "../../core/documents.ts";
import { say, t } from "../../core/i18n.ts";
import type { GameForms } from "../../import-export/games.ts";
import type { Values } from "../../import-export/text/forms/form.ts";
import { SummaryCard } from "../data/cards.ts";
import { isKnownTo, publicName } from "../data/names.ts";
import { fateSettings, startingApproaches, stressBoxValues } from "../data/settings.ts";
import { npcBoxes, STRESS_BOXES } from "../rules/tracks.ts";
import { fateDialect } from "./dialect.ts";

export const forms: GameForms = {
  ...fateDialect(startingApproaches),

  summaryOf(item) {
    if (!isItem(item, "stunt")) return undefined;
    // Such a stunt is all in its description, and its sentence would be "I can…".
    return item.system.effect === "custom" && !item.system.benefit ? undefined : item.system.sentence;
  },

  secrecyOf(item) {
    if (!isItem(item, "aspect", "consequence", "stunt") || !item.system.hidden) return "open";
    return isKnownTo(game.user, item) ? "known" : "unknown";
  },

  secretsOn,

  endingOn(card) {
    const occasion = card instanceof SummaryCard && card.parent.author?.isGM ? card.occasion : undefined;
    return occasion === "scene" || occasion === "episode" ? occasion : undefined;
  },

  asPlayed({ type, values: { wallet, walletSpent, ...values } }) {
    const { boxes = STRESS_BOXES.length, mob = false } = values as { boxes?: number; mob?: boolean };
    const track = type === "fateNpc" ? npcBoxes({ boxes, mob }, stressBoxValues()) : stressBoxValues();
    if (values.stress) values.stress = { ...values.stress, values: track };
    return fateSettings.wallet.get()
      ? { ...values, wallet: wallet ?? 0, walletSpent: walletSpent ?? 0 }
      : values;
  },

  complete({ values }) {
    const { advancements } = values;
    if (Array.isArray(advancements))
      values.advancements = advancements.map((step: Values) => ({ ...step, id: foundry.utils.randomID() }));
  },
};

/** A card names a hidden aspect or stunt to whoever knows it. */
function secretsOn(card: AnyCard): [known: string, open: string][] {
  const uuids = new Set(JSON.stringify(card.stored).match(/[\w.]+\.Item\.\w{16}/g));
  return [...uuids].flatMap((uuid): [string, string][] => {
    const item = findItem(uuid, "aspect", "consequence", "stunt");
    if (!item?.system.hidden || !isKnownTo(game.user, item)) return [];
    if (!isItem(item, "stunt")) return [[say(publicName(item.name)), say(publicName(""))]];
    return [
      [item.system.sentence, ""],
      [item.name, t("FAF.Fate.Card.hiddenStunt")],
    ];
  });
}
