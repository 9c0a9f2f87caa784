import type { AnyCard } from "../../foundry/cards/card.ts";
import { findItem } from "../../foundry/documents.ts";
import { say } from "../../foundry/text.ts";
import { CompelCard } from "../cards/compel-card.ts";
import { RollCard } from "../cards/roll-card.ts";
import { PARTIES, throwOf, type Named } from "../rules/exchange.ts";
import { aspectLabel, publicName } from "../stage/names.ts";

function aspectsOn(card: AnyCard): (Named | null | undefined)[] {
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
