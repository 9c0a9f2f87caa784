import * as v from "valibot";
import { requireCard } from "../../core/card.ts";
import { referenceTo, requireActor, requireGM, requireItem, requireOwner } from "../../core/documents.ts";
import { Refusal } from "../../core/refusal.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { FavourCard } from "../data/cards.ts";
import { partyOfContact } from "../data/parties.ts";
import { FAVOUR_ANSWERS } from "../rules/standing.ts";
import { changeDebt } from "./change-debt.ts";
import { causeOf, requireInGame } from "./events.ts";

/** A character asks one of their contacts for something. The GM answers for the contact. */
export const askFavour = defineRequest({
  name: "mafia.askFavour",
  payload: { contact: uuid, wish: text() },
  plan({ payload, sender, changes }) {
    const contact = requireItem(payload.contact, "contact");
    const asker = requireActor(contact.parent?.uuid, "mafiaCharacter");
    requireOwner(sender, asker);
    if (!sender.isGM) requireInGame(asker);

    const asked = { ...partyOfContact(contact), name: contact.name };
    changes.post({
      type: "mafiaFavour",
      actor: asker,
      system: { asker: referenceTo(asker), contact: asked, wish: payload.wish },
    });
  },
});

export const answerFavour = defineRequest({
  name: "mafia.answerFavour",
  payload: { card: uuid, answer: v.picklist(FAVOUR_ANSWERS) },
  plan({ payload: { answer, ...payload }, sender, changes }) {
    requireGM(sender);
    const card = requireCard(payload.card, FavourCard);
    if (card.settled) throw new Refusal("FAF.Mafia.Ties.answered");
    changes.amend(card, { answer });
    if (answer !== "forDebt") return;

    const { author } = card.parent;
    const asker = requireActor(card.asker.uuid, "mafiaCharacter");
    if (author) requireOwner(author, asker);
    const cause = causeOf("FAF.Mafia.Debt.Event.recorded", card.wish);
    changeDebt(changes, {
      creditor: card.contact,
      debtor: referenceTo(asker),
      by: 1,
      cause,
      reason: card.wish,
    });
  },
});
