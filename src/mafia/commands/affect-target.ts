import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireGM, requireOwner } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import { titleOf } from "../cards/wording.ts";
import { requirePerson } from "../people.ts";
import { targetsLot } from "../rules/play.ts";
import { conditionOf } from "../rules/wounds.ts";
import { book } from "./bookkeeping.ts";
import { requireAsSeen, requireMoveCard } from "./move-in-play.ts";

/** The target's owner, or the GM, accepts what a move does to the target: a hit's wounds, most often. */
export const affectTarget = defineRequest({
  name: "mafia.affectTarget",
  payload: { card: uuid, seen: text(20_000) },
  plan({ payload, sender, changes }) {
    const card = requireMoveCard(payload.card, sender);
    if (card.visibility !== "public") requireGM(sender);
    if (card.targetLeft) throw new Refusal("FAF.Mafia.Refusal.alreadyApplied");
    if (!card.awaitsTarget) throw new Refusal("FAF.Mafia.Refusal.cardChanged");
    requireAsSeen(card, payload.seen);
    const actor = requirePerson(card.target.uuid);
    requireOwner(sender, actor);

    const cause = phrase("FAF.Mafia.Card.by", { name: card.roller.name, move: titleOf(card) });
    book(changes, { actor, cause, source: card.name, lot: targetsLot(card.play, actor.type === "mafiaNpc") });
    changes.amend(card, { targetLeft: conditionOf(changes.preview(actor).wounds) });
  },
});
