import * as v from "valibot";
import { itemsOf, referenceTo, requireActor, requireGM } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { signed } from "../../lib/numbers.ts";
import type { ActorChanges } from "../../requests/actor-changes.ts";
import { integer, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import type { Character } from "../data/people.ts";
import { copyOf, movesOf, playbookOf, requireAmong } from "../data/playbook.ts";
import { experienceAfter, improvableStats, mayRetire, untakenMoves } from "../rules/experience.ts";
import { STATS } from "../rules/terms.ts";
import { causeOf, postEvent, requireInGame } from "./events.ts";

/** The family has pulled off a job: one XP to each who took part, and any bucks to each of them or to a fund. */
export const rewardJob = defineRequest({
  name: "mafia.rewardJob",
  payload: {
    actors: v.array(uuid),
    job: text(),
    bucks: v.optional(integer(0), 0),
    fund: v.nullish(uuid, null),
  },
  plan({ payload: { actors, job, bucks, ...payload }, sender, changes }) {
    requireGM(sender);
    if (actors.length === 0) throw new Refusal("FAF.Mafia.Job.nobody");
    const cause = causeOf("FAF.Mafia.Job.title", job);
    const fund = payload.fund === null || bucks === 0 ? null : requireActor(payload.fund, "mafiaCrew");
    const crew = [...new Set(actors)].map((actor) => {
      const character = requireActor(actor, "mafiaCharacter");
      const { xp } = character.system;
      requireInGame(character);
      changes
        .toOwn(character, cause)
        .add("system.xp.value", 1)
        .add("system.bucks", fund ? 0 : bucks);
      return {
        ...referenceTo(character),
        advanced: experienceAfter({ xp: xp.value, advances: 0 }, 1).advances > 0,
      };
    });
    if (fund) changes.toOwn(fund, cause).add("system.bucks", bucks);
    changes.post({
      type: "mafiaJob",
      system: { job, crew, bucks, ...(fund && { fund: referenceTo(fund) }) },
    });
  },
});

const choice = v.variant("kind", [
  v.strictObject({ kind: v.literal("stat"), stat: v.picklist(STATS) }),
  v.strictObject({ kind: v.literal("move"), move: uuid }),
  v.strictObject({ kind: v.literal("retire") }),
]);
export type AdvanceChoice = v.InferOutput<typeof choice>;

export const takeAdvance = defineRequest({
  name: "mafia.takeAdvance",
  payload: { actor: uuid, choice },
  async plan({ payload, changes }) {
    const character = requireActor(payload.actor, "mafiaCharacter");
    const { name, system } = character;
    const retires = payload.choice.kind === "retire";
    const title = phrase(retires ? "FAF.Mafia.Advance.retirement" : "FAF.Mafia.Advance.title");
    const entry = changes.toOwn(character, title);
    requireInGame(character);
    if (system.advances < 1) throw new Refusal("FAF.Mafia.Advance.Refusal.none", { name });

    entry.add("system.advances", -1);
    const lines = [await grant(entry, character, payload.choice)];
    postEvent(changes, character, {
      title,
      lines,
      ...(retires && { stamp: phrase("FAF.Mafia.Status.retired") }),
    });
  },
});

async function grant(
  entry: ActorChanges<Character>,
  character: Character,
  chosen: AdvanceChoice,
): Promise<Phrase> {
  const { name, system } = character;
  switch (chosen.kind) {
    case "stat": {
      const stat = phrase(`FAF.Mafia.Stat.${chosen.stat}`);
      if (!improvableStats(system.stats).includes(chosen.stat))
        throw new Refusal("FAF.Mafia.Advance.Refusal.statAtTop", { stat });
      entry.add(`system.stats.${chosen.stat}`, 1);
      return phrase("FAF.Mafia.Advance.Text.stat", { stat, value: signed(system.stats[chosen.stat] + 1) });
    }
    case "move": {
      const playbook = playbookOf(character);
      const move = requireAmong(
        untakenMoves(await movesOf(playbook), itemsOf(character, "move")),
        chosen.move,
      );
      entry.createItem(copyOf(move, { playbook: playbook?.name }));
      return phrase("FAF.Mafia.Advance.Text.move", { move: move.name });
    }
    case "retire":
      if (!mayRetire(system)) throw new Refusal("FAF.Mafia.Advance.Refusal.cannotRetire", { name });
      entry.set("system.status", "retired");
      return phrase("FAF.Mafia.Advance.Text.retire", {
        bucks: phrase("FAF.Mafia.Transfer.bucks", { count: system.bucks }),
      });
  }
}
