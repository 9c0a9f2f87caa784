/** What the GM hands out. */
import * as v from "valibot";
import { requireActor, requireGM, type ActorOf } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { integer, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { summaryCard } from "../data/cards.ts";
import { grantName } from "../data/names.ts";
import { MILESTONES, STEP_OF_MILESTONE, STEPS } from "../rules/advancement.ts";

export const MOST_POINTS_AWARDED = 9;

const recipients = { actors: v.pipe(v.array(uuid), v.nonEmpty()), reason: text() };

export const awardPoints = defineRequest({
  name: "fate.awardPoints",
  payload: { ...recipients, points: integer(1, MOST_POINTS_AWARDED) },
  plan({ payload: { actors, reason, points }, sender, changes }) {
    requireGM(sender);
    const groups = charactersOf(actors).map((actor) => {
      changes.toOwn(actor, cause("award", reason)).add("system.fatePoints", points);
      return { name: actor.name, lines: [phrase("FAF.Fate.Reward.points", { count: points })] };
    });
    changes.post(summaryCard("award", reason, groups));
  },
});

export const grantAdvancement = defineRequest({
  name: "fate.grantAdvancement",
  payload: { ...recipients, step: v.union([integer(1, STEPS.length), v.picklist(MILESTONES)]) },
  plan({ payload: { actors, reason, step: grant }, sender, changes }) {
    requireGM(sender);
    const [step, milestone] = typeof grant === "number" ? [grant, null] : [STEP_OF_MILESTONE[grant], grant];
    const label = milestone
      ? phrase("FAF.Fate.Milestone.granted", { name: grantName(milestone) })
      : phrase("FAF.Fate.Reward.step", { step });
    const groups = charactersOf(actors).map((actor) => {
      const granted = { id: changes.nextId(), step, milestone, reason, spent: false, gains: [] };
      const advancements = [...changes.preview(actor).advancements, granted];
      changes.toOwn(actor, cause("grant", reason)).set("system.advancements", advancements, { label });
      return { name: actor.name, lines: [label] };
    });
    changes.post(summaryCard("grant", reason, groups));
  },
});

function charactersOf(uuids: string[]): ActorOf<"fateCharacter">[] {
  return [...new Set(uuids)].map((actor) => requireActor(actor, "fateCharacter"));
}

function cause(occasion: "award" | "grant", reason: string): Phrase {
  const what = phrase(`FAF.Fate.Summary.${occasion}`);
  return reason ? phrase("FAF.Fate.Reward.withReason", { what, reason }) : what;
}
