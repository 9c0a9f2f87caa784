import * as v from "valibot";
import { itemsOf, requireActor, requireGM } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { ActorChanges } from "../../requests/actor-changes.ts";
import type { Changes } from "../../requests/changes.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { summaryCard, type SummaryGroup } from "../data/cards.ts";
import { absentFrom, castOf, currentScene, type FateScene, type Participant } from "../data/cast.ts";
import type { Holder } from "../data/invokable.ts";
import { aged, ENDINGS, type Ending } from "../rules/recovery.ts";
import { proposalsFor, type Adjustments, type Proposal } from "./proposals.ts";
import { beginScene } from "./scenes.ts";

export const end = defineRequest({
  name: "fate.end",
  payload: {
    ending: v.picklist(ENDINGS),
    /** The scene that the GM was looking at. */
    scene: v.nullable(uuid),
    adjustments: v.optional(v.array(v.tuple([text(), v.boolean()])), []),
    withAbsent: v.optional(v.boolean(), false),
    next: v.nullish(uuid),
  },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    if (payload.scene !== (currentScene()?.uuid ?? null)) throw new Refusal("FAF.Fate.Ending.sceneChanged");
    const next = payload.next ? requireActor(payload.next, "fateScene") : undefined;
    planEnding(changes, { ...payload, adjustments: new Map(payload.adjustments) }, next);
  },
});

export interface EndingOrder {
  ending: Ending;
  adjustments: Adjustments;
  /** Also the player characters who are not in this scene. */
  withAbsent: boolean;
}

export interface Forecast {
  actor: Participant | FateScene;
  proposals: Proposal[];
}

/** What would change for each of the cast, and last for the scene itself. */
export function forecast({ ending, adjustments, withAbsent }: EndingOrder): Forecast[] {
  const scene = currentScene();
  const actors = [
    ...castOf().map(({ actor }) => actor),
    ...(withAbsent ? absentFrom() : []),
    ...(scene ? [scene] : []),
  ];
  return actors.map((actor) => ({ actor, proposals: proposalsFor(actor, ending, adjustments) }));
}

/** Ends the current scene, and begins the next: another one, or the same afresh. */
function planEnding(changes: Changes, order: EndingOrder, next = currentScene()): void {
  const { ending } = order;
  const groups = forecast(order).map(({ actor, proposals }): SummaryGroup => {
    const entry = changes.toOwn(actor, phrase(`FAF.Fate.Summary.${ending}`));
    const chosen = proposals.filter((proposal) => proposal.chosen);
    for (const proposal of chosen) proposal.apply(entry);
    ageConsequences(entry, actor, ending, chosen);
    return { name: actor.name, lines: chosen.filter(({ secret }) => !secret).map(({ line }) => line) };
  });
  changes.post(summaryCard(ending, currentScene()?.name ?? "", groups));
  if (next) beginScene(changes, next);
}

function ageConsequences(
  entry: ActorChanges<Holder>,
  actor: Actor,
  ending: Ending,
  chosen: Proposal[],
): void {
  for (const consequence of itemsOf(actor, "consequence")) {
    if (chosen.some(({ settles }) => settles === consequence)) continue;
    const { age, hidden } = consequence.system;
    const label = phrase("FAF.Fate.Ending.stays", { name: consequence.name });
    entry
      .item(consequence, { label: null, secret: hidden })
      .set("system.age", aged(age, ending), { label })
      .set("system.fresh", false);
  }
}
