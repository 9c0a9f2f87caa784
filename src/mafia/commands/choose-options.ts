import * as v from "valibot";
import { integer, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { isFullChoice, picksDue } from "../rules/move.ts";
import { awaitsChoice, outcomeOf, rollersLot } from "../rules/play.ts";
import { totalOf } from "../rules/reckoning.ts";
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

    const landed = card.applied ? totalOf(rollersLot(play).gains, "bucks") : 0;
    const left = roller.system.bucks + totalOf(rollersLot({ ...play, chosen }).gains, "bucks") - landed;
    const costs = chosen.some((index) =>
      outcome.options[index]?.effects.some(({ kind }) => kind === "bucks"),
    );
    if (costs && left < 0 && !sender.isGM)
      throw new Refusal("FAF.Mafia.Refusal.cannotPay", { name: roller.name });
    revise(changes, { card, roller }, { chosen });
  },
});
