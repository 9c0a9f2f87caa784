import * as v from "valibot";
import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { RollCard } from "../cards/roll-card.ts";
import { choicesFor, idOf } from "../rules/choices.ts";
import type { Party } from "../rules/exchange.ts";
import { circumstancesOf } from "../stage/circumstances.ts";
import { requireOpenRoll, requireOwnParty } from "./guards.ts";

export function requireChoice(card: RollCard, party: Party, choice: string, sender: User): void {
  requireOwnParty(card, party, sender);
  const offered = choicesFor(card, party, circumstancesOf(card)).map(idOf);
  if (!offered.includes(choice)) throw new Refusal("FAF.Fate.Refused.choiceUnavailable");
}

/** The defender settles an opposed roll, so what is the roller's to decide waits on the card. */
export const choose = defineRequest({
  name: "fate.choose",
  payload: { card: uuid, choice: v.optional(text()), aspectName: v.optional(text()) },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    requireOwnParty(card, "acting", sender);
    if (payload.choice) requireChoice(card, "acting", payload.choice, sender);
    changes.amend(card, {
      choice: payload.choice ?? card.choice,
      aspectName: payload.aspectName ?? card.aspectName,
    });
  },
});
