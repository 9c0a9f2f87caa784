import { text } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { Refusal } from "../refusal.ts";
import { SYSTEM_ID } from "../system.ts";
import { actedIn, mayPassTurn, nextUp } from "./order.ts";

export const passTurn = defineRequest({
  name: "passTurn",
  payload: { combat: text(16), from: text(16), to: text(16) },
  plan({ payload: { combat: id, from, to }, sender, changes }) {
    const combat = game.combats.get(id);
    if (!combat || (combat.combatant?.id ?? "") !== from) throw new Refusal("FAF.Turns.movedOn");
    if (!mayPassTurn(sender, combat)) throw new Refusal("FAF.Turns.notYours");

    const { combatants, newRound } = nextUp(combat);
    const next = combatants.find((combatant) => combatant.id === to && (sender.isGM || !combatant.hidden));
    if (!next) throw new Refusal("FAF.Turns.notNext");

    const round = combat.round + Number(newRound);
    changes.update(combat, {
      round,
      turn: combat.turns.findIndex((combatant) => combatant.id === to),
      flags: { [SYSTEM_ID]: { acted: { round, ids: newRound ? [] : [...actedIn(combat), from] } } },
    });
  },
});
