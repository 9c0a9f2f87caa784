import * as v from "valibot";
import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { referenceTo, requirePerson } from "../people.ts";
import { requireOwnMove } from "./move-in-play.ts";

/** Names the target of a move after the roll, or with null takes the target off it. */
export const aimMove = defineRequest({
  name: "mafia.aimMove",
  payload: { card: uuid, target: v.nullable(uuid) },
  plan({ payload, sender, changes }) {
    const { card } = requireOwnMove(payload.card, sender);
    if (card.targetLeft) throw new Refusal("FAF.Mafia.Refusal.alreadyApplied");
    const target =
      payload.target === null ? { uuid: null, name: "" } : referenceTo(requirePerson(payload.target));
    changes.amend(card, { target });
  },
});
