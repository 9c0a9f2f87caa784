import type { AnyCard } from "../../core/card.ts";
import { findItem } from "../../core/documents.ts";
import { say } from "../../core/i18n.ts";
import type { Reference } from "../../lib/reference.ts";
import { CompelCard } from "../data/cards.ts";
import { aspectLabel, publicName } from "../data/names.ts";
import { RollCard } from "../data/roll-card.ts";
import { PARTIES, throwOf } from "../rules/exchange.ts";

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
