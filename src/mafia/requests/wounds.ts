import * as v from "valibot";
import { requireActor, requireGM } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { signed } from "../../lib/numbers.ts";
import { uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { requireApproved } from "../../table/data/application.ts";
import { requirePerson } from "../data/people.ts";
import { STATS } from "../rules/terms.ts";
import {
  conditionOf,
  isRescue,
  statAfterTrauma,
  traumaChoices,
  treatmentObstacle,
  TREATMENTS,
} from "../rules/wounds.ts";
import { changeWounds } from "./bookkeeping.ts";
import { postEvent, requireInGame, takeOutOfGame } from "./events.ts";

export const treatWound = defineRequest({
  name: "mafia.treatWound",
  payload: { actor: uuid, treatment: v.picklist(TREATMENTS) },
  plan({ payload, changes }) {
    const actor = requirePerson(payload.actor);
    const { wounds, status } = actor.system;
    const title = phrase(`FAF.Mafia.Treatment.${isRescue(wounds, -1) ? "rescue" : payload.treatment}`);
    const entry = changes.toOwn(actor, title);
    requireApproved(actor);
    const obstacle = status === "dead" ? "dead" : treatmentObstacle(wounds, payload.treatment);
    if (obstacle) throw new Refusal(`FAF.Mafia.Obstacle.${obstacle}`, { name: actor.name });

    changeWounds(entry, actor, -1);
    const lines = [
      phrase("FAF.Mafia.Event.healed", {
        condition: phrase(`FAF.Mafia.Condition.${conditionOf(changes.preview(actor).wounds)}`),
      }),
    ];
    if (isRescue(wounds, -1) && actor.type === "mafiaCharacter")
      lines.push(phrase("FAF.Mafia.Event.traumaDue"));
    postEvent(changes, actor, { title, lines });
  },
});

export const takeTrauma = defineRequest({
  name: "mafia.takeTrauma",
  payload: { actor: uuid, stat: v.picklist(STATS) },
  plan({ payload: { actor: actorUuid, stat }, changes }) {
    const actor = requireActor(actorUuid, "mafiaCharacter");
    const title = phrase("FAF.Mafia.Trauma.title");
    const entry = changes.toOwn(actor, title);
    const { stats, traumasDue } = actor.system;
    const label = phrase(`FAF.Mafia.Stat.${stat}`);
    requireInGame(actor);
    if (traumasDue === 0) throw new Refusal("FAF.Mafia.Refusal.noTrauma", { name: actor.name });
    if (!traumaChoices(stats).includes(stat))
      throw new Refusal("FAF.Mafia.Refusal.statAtFloor", { stat: label });

    const lowered = statAfterTrauma(stats[stat]);
    entry
      .add("system.traumasDue", -1, { label: null })
      .add(`system.traumas.${stat}`, 1, { label: null })
      .add(`system.stats.${stat}`, lowered - stats[stat]);
    const line = phrase("FAF.Mafia.Trauma.taken", {
      stat: label,
      from: signed(stats[stat]),
      to: signed(lowered),
    });
    postEvent(changes, actor, { title, lines: [line] });
  },
});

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
