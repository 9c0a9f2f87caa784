import type { AnyCard } from "../../core/card.ts";
import { findItem, isItem } from "../../core/documents.ts";
import { say } from "../../core/i18n.ts";
import type { GameForms } from "../../import-export/games.ts";
import type { Values } from "../../import-export/text/forms/form.ts";
import type { Reference } from "../../lib/reference.ts";
import { CompelCard } from "../data/cards.ts";
import { aspectLabel, isKnownTo, publicName } from "../data/names.ts";
import { RollCard } from "../data/roll-card.ts";
import { fateSettings, startingApproaches, stressBoxValues } from "../data/settings.ts";
import { PARTIES, throwOf } from "../rules/exchange.ts";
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
    if (!isItem(item, "aspect", "consequence") || !item.system.hidden) return "open";
    return isKnownTo(game.user, item) ? "known" : "unknown";
  },

  secretsOn,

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

function aspectsOn(card: AnyCard): (Reference<string> | null | undefined)[] {
  if (card instanceof CompelCard) return [card.aspect];
  if (!(card instanceof RollCard)) return [];
  const burdens = PARTIES.map((party) => throwOf(card, party)?.burden);
  return [card.aim, ...card.invokes.map(({ aspect }) => aspect), ...burdens];
}

/** A card names a hidden aspect to whoever knows it. */
export function secretsOn(card: AnyCard): [known: string, open: string][] {
  return aspectsOn(card).flatMap((aspect) =>
    aspect && findItem(aspect.uuid, "aspect", "consequence")?.system.hidden
      ? [[aspectLabel(aspect), say(publicName(aspect.name))]]
      : [],
  );
}
