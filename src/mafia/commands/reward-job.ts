import * as v from "valibot";
import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireActor, requireGM } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { referenceTo } from "../people.ts";
import { experienceAfter } from "../rules/experience.ts";
import { causeOf } from "./cause.ts";
import { requireInGame } from "./in-game.ts";

/** The family has pulled off a job: one XP to each who took part. */
export const rewardJob = defineRequest({
  name: "mafia.rewardJob",
  payload: { actors: v.array(uuid), job: text() },
  plan({ payload: { actors, job }, sender, changes }) {
    requireGM(sender);
    if (actors.length === 0) throw new Refusal("FAF.Mafia.Job.nobody");
    const crew = [...new Set(actors)].map((actor) => {
      const character = requireActor(actor, "mafiaCharacter");
      const { xp } = character.system;
      requireInGame(character);
      changes.toOwn(character, causeOf("FAF.Mafia.Job.title", job)).add("system.xp.value", 1);
      return {
        ...referenceTo(character),
        advanced: experienceAfter({ xp: xp.value, advances: 0 }, 1).advances > 0,
      };
    });
    changes.post({ type: "mafiaJob", system: { job, crew } });
  },
});
