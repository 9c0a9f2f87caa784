import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireGM } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import { requirePerson } from "../people.ts";
import { conditionOf } from "../rules/wounds.ts";
import { takeOutOfGame } from "./in-game.ts";
import { postEvent } from "./post-event.ts";

export const pronounceDead = defineRequest({
  name: "mafia.pronounceDead",
  payload: { actor: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const actor = requirePerson(payload.actor);
    const { name, system } = actor;
    if (system.status === "dead") throw new Refusal("FAF.Mafia.Obstacle.dead", { name });
    if (conditionOf(system.wounds) !== "dying") throw new Refusal("FAF.Mafia.Refusal.notDying", { name });

    const title = phrase("FAF.Mafia.Event.death");
    takeOutOfGame(changes.toOwn(actor, title).relyOn("system.wounds.value"), actor, "dead");
    postEvent(changes, actor, {
      title,
      lines: [phrase("FAF.Mafia.Event.died")],
      stamp: phrase("FAF.Mafia.Status.dead"),
    });
  },
});
