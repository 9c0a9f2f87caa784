import { requireCard } from "../core/card.ts";
import { Refusal } from "../core/refusal.ts";
import type { Changes } from "./changes.ts";
import { entriesOfCard } from "./ledger.ts";
import { uuid } from "./payload.ts";
import { defineRequest } from "./request.ts";

/** A card's model can have this, to refuse an undo or add changes to it. */
interface UndoRules {
  planUndo?(sender: User, changes: Changes): void;
}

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
    (card as UndoRules).planUndo?.(sender, changes);
  },
});
