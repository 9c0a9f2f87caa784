import type { Changes } from "../../commands/changes.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase, type Phrase } from "../../foundry/text.ts";
import type { RollCard } from "../cards/roll-card.ts";
import { searchesScene } from "../cards/waiting.ts";

/** What every effect of one settling has to hand. */
export interface Landing {
  card: RollCard;
  sender: User;
  changes: Changes;
  cause: Phrase;
  /** The names that people typed; any may be blank. */
  names: { aspect: string; consequence: string };
}

export function landingOf(
  card: RollCard,
  sender: User,
  changes: Changes,
  typed: { aspectName?: string; consequenceName?: string } = {},
): Landing {
  if (card.visibility === "self") throw new Refusal("FAF.Refusal.selfRoll");
  if (card.visibility !== "public" && !sender.isGM) throw new Refusal("FAF.Fate.Refused.gmSettles");
  if (searchesScene(card) && !sender.isGM) throw new Refusal("FAF.Fate.Refused.gmReveals");
  const cause = phrase("FAF.Fate.Cause.roll", {
    action: phrase(`FAF.Fate.Action.${card.action}`),
    name: card.actor.name,
  });
  const aspect = card.action === "advantage" ? (typed.aspectName ?? card.aspectName) : "";
  return { card, sender, changes, cause, names: { aspect, consequence: typed.consequenceName ?? "" } };
}
