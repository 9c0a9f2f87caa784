import { requireCard } from "../foundry/cards/card.ts";
import { Refusal } from "../foundry/refusal.ts";
import { entriesOfCard } from "./card-entries.ts";
import { uuid } from "./payload.ts";
import { defineRequest } from "./request.ts";

export const undoCard = defineRequest({
  name: "undo",
  payload: { card: uuid },
  plan({ payload, sender, changes }) {
    const card = requireCard(payload.card);
    changes.amend(card, { trail: { ...card.trail, undoneBy: sender.name } });
    if (!sender.isGM && card.visibility === "blind") throw new Refusal("FAF.Refusal.undoSecret");

    const everyone = game.actors.contents;
    const isAuthor = card.parent.author?.id === sender.id;
    if (!sender.isGM && !isAuthor && entriesOfCard(card, everyone).length === 0) {
      throw new Refusal("FAF.Refusal.undoOthersCard");
    }
    changes.takeBack(card, { alsoSearch: everyone });
    card.planUndo?.(sender, changes);
  },
});
