/** The line that says what a character is doing on a roll. */
import * as v from "valibot";
import { requireCard, type AnyCard, type CardIntent } from "../core/card.ts";
import { findActor, owns } from "../core/documents.ts";
import { Refusal } from "../core/refusal.ts";
import { LONGEST_TEXT, text, uuid } from "./payload.ts";
import { defineRequest } from "./request.ts";

/** For the payload of a roll. */
export const doing = v.optional(text(), "");

/** Macros pass what they like. */
export function requireIntent(intent: unknown = ""): string {
  if (typeof intent === "string" && intent.trim().length <= LONGEST_TEXT) return intent;
  throw new Refusal("FAF.Card.Intent.bad", { most: LONGEST_TEXT });
}

/** Those of the rolls on a card that the user speaks for. */
export function intentsOf(user: User, card: AnyCard): CardIntent[] {
  return card.intents().filter(({ actor }) => {
    const roller = findActor(actor.uuid);
    return user.isGM || (roller !== null && owns(user, roller));
  });
}

export const sayIntent = defineRequest({
  name: "sayIntent",
  payload: { card: uuid, key: text(), text: text() },
  plan({ payload, sender, changes }) {
    const card = requireCard(payload.card);
    const intent = intentsOf(sender, card).find(({ key }) => key === payload.key);
    if (!intent) throw new Refusal("FAF.Card.Intent.notYours");
    if (intent.text !== payload.text) changes.amend(card, intent.rewritten(payload.text));
  },
});
