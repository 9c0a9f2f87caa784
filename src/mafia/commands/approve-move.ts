import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireGM } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { titleOf } from "../cards/wording.ts";
import { rollersLot } from "../rules/play.ts";
import { book } from "./bookkeeping.ts";
import { requireAsSeen, requireOwnMove } from "./move-in-play.ts";

/** The GM lets the effects of a private roll land, or those of a move that needs confirming. */
export const approveMove = defineRequest({
  name: "mafia.approveMove",
  payload: { card: uuid, seen: text(20_000) },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const { card, roller } = requireOwnMove(payload.card, sender);
    if (card.applied) throw new Refusal("FAF.Mafia.Refusal.alreadyApplied");
    requireAsSeen(card, payload.seen);
    const lot = rollersLot(card.play);
    const booked = book(changes, { actor: roller, cause: titleOf(card), source: card.name, lot });
    changes.amend(card, { applied: true, booked });
  },
});
