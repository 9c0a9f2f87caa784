import * as v from "valibot";
import { integer, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { isFullChoice, picksDue } from "../rules/move.ts";
import { awaitsChoice, outcomeOf } from "../rules/play.ts";
import { canAfford } from "../rules/revision.ts";
import { requireOwnMove, revise } from "./move-in-play.ts";

export const chooseOptions = defineRequest({
  name: "mafia.chooseOptions",
  payload: { card: uuid, chosen: v.array(integer(0)) },
  plan({ payload: { card: cardUuid, chosen }, sender, changes }) {
    const { card, roller } = requireOwnMove(cardUuid, sender);
    const { play } = card;
    const outcome = outcomeOf(play);
    if (!awaitsChoice(play)) throw new Refusal("FAF.Mafia.Refusal.alreadyChosen");
    if (!isFullChoice(outcome, chosen))
      throw new Refusal("FAF.Mafia.Card.pick", { count: picksDue(outcome) });

    const purse = { bucks: roller.system.bucks, landed: card.applied };
    if (!sender.isGM && !canAfford(play, chosen, purse))
      throw new Refusal("FAF.Mafia.Refusal.cannotPay", { name: roller.name });
    revise(changes, { card, roller }, { chosen });
  },
});
