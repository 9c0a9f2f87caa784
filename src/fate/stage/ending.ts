import type { ActorChanges } from "../../commands/actor-changes.ts";
import type { Changes } from "../../commands/changes.ts";
import { itemsOf } from "../../foundry/documents.ts";
import { phrase } from "../../foundry/text.ts";
import { postSummary, type SummaryGroup } from "../cards/summary-card.ts";
import { beginScene } from "../commands/stage.ts";
import { aged, type Ending } from "../rules/recovery.ts";
import { absentFrom, castOf, currentScene, type FateScene, type Participant } from "./cast.ts";
import { proposalsFor, type Adjustments, type Proposal } from "./proposals.ts";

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
export function planEnding(changes: Changes, order: EndingOrder, next = currentScene()): void {
  const { ending } = order;
  const groups = forecast(order).map(({ actor, proposals }): SummaryGroup => {
    const entry = changes.toOwn(actor, phrase(`FAF.Fate.Summary.${ending}`));
    const chosen = proposals.filter((proposal) => proposal.chosen);
    for (const proposal of chosen) proposal.apply(entry);
    ageConsequences(entry, actor, ending, chosen);
    return { name: actor.name, lines: chosen.filter(({ secret }) => !secret).map(({ line }) => line) };
  });
  postSummary(changes, ending, currentScene()?.name ?? "", groups);
  if (next) beginScene(changes, next);
}

function ageConsequences(entry: ActorChanges, actor: Actor, ending: Ending, chosen: Proposal[]): void {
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
