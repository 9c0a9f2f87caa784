import { Refusal } from "../../core/refusal.ts";
import { text } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { actedIn, mayPassTurn, nextUp, passFlags } from "../data/turn-order.ts";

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
      flags: passFlags(changes.id, round, newRound ? [] : [...actedIn(combat), from]),
    });
  },
});
