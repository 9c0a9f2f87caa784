import * as v from "valibot";
import { isActor, itemsOf, nameOf, requireActor, requireGM } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { ActorChanges } from "../../requests/actor-changes.ts";
import type { Changes } from "../../requests/changes.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { placeAt, requireEpisode } from "../../table/data/episodes.ts";
import { closeCards, closeEpisode, postedAt } from "../../table/requests/episodes.ts";
import { summaryCard, type SummaryGroup } from "../data/cards.ts";
import {
  absentFrom,
  backdropsAt,
  findParticipant,
  isParticipant,
  peopleIn,
  stageAt,
  type FateScene,
  type Participant,
  type Stage,
} from "../data/cast.ts";
import type { Holder } from "../data/invokable.ts";
import { aged, ENDINGS, type Ending } from "../rules/recovery.ts";
import { stakedCompels } from "./compels.ts";
import { proposalsFor, stakesOf, type Adjustments, type Proposal } from "./proposals.ts";
import { beginScene, leaveScene, startingPoolOf } from "./scenes.ts";

export const end = defineRequest({
  name: "fate.end",
  payload: {
    ending: v.picklist(ENDINGS),
    episode: v.nullish(uuid),
    /** The scene that the GM was looking at. */
    scene: v.nullable(uuid),
    adjustments: v.optional(v.array(v.tuple([text(), v.boolean()])), []),
    withAbsent: v.optional(v.boolean(), false),
    next: v.nullish(uuid),
  },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const stage = stageAt(requireEpisode(payload.episode, "fate"));
    if (payload.scene !== (stage.scene?.uuid ?? null)) throw new Refusal("FAF.Fate.Ending.sceneChanged");
    const next = payload.next ? requireActor(payload.next, "fateScene") : undefined;
    planEnding(changes, { ...payload, stage, adjustments: new Map(payload.adjustments) }, next);
    if (stage.episode && payload.ending === "episode") closeEpisode(changes, stage.episode);
  },
});

export interface EndingOrder {
  stage: Stage;
  ending: Ending;
  adjustments: Adjustments;
  /** Also the player characters who are not in this scene. */
  withAbsent: boolean;
}

export interface Forecast {
  actor: Participant | FateScene;
  proposals: Proposal[];
}

/** What would change for each of the cast, and last for the scene and the episode themselves. */
export function forecast({ stage, ending, adjustments, withAbsent }: EndingOrder): Forecast[] {
  const { scene } = stage;
  const compels = stakedCompels(stage.episode);
  const actors = [
    ...peopleIn(stage),
    ...(withAbsent ? absentFrom(stage) : []),
    ...(scene ? [scene] : []),
    ...backdropsAt(stage.episode).filter(({ system }) => system.span === ending),
  ];
  return actors.map((actor) => ({
    actor,
    proposals: proposalsFor(actor, ending, adjustments, stakesOf(actor, compels, adjustments)),
  }));
}

/** Those whom the ending passes by still get their stakes back. */
function returnStakes(changes: Changes, order: EndingOrder, ended: Forecast[]): SummaryGroup[] {
  const compels = stakedCompels(order.stage.episode);
  const proposers = new Set(compels.flatMap(({ by }) => findParticipant(by) ?? []));
  return [...proposers]
    .filter((proposer) => !ended.some(({ actor }) => actor === proposer))
    .map((actor) => {
      const stakes = stakesOf(actor, compels, new Map());
      const entry = changes.toOwn(actor, phrase(`FAF.Fate.Summary.${order.ending}`));
      for (const stake of stakes) stake.apply(entry);
      return { name: nameOf(actor), lines: stakes.map(({ line }) => line) };
    });
}

/** Ends the current scene, and begins the next: another one, or the same afresh. */
export function planEnding(changes: Changes, order: EndingOrder, next = order.stage.scene): void {
  const {
    ending,
    stage: { episode, scene },
  } = order;
  const ended = forecast(order);
  const groups = ended.map(({ actor, proposals }): SummaryGroup => {
    const entry = changes.toOwn(actor, phrase(`FAF.Fate.Summary.${ending}`));
    const chosen = proposals.filter((proposal) => proposal.chosen);
    for (const proposal of chosen) proposal.apply(entry);
    ageConsequences(entry, actor, ending, chosen);
    if (isParticipant(actor)) entry.narrowTo(actor).set("system.concessionPoints", 0, { label: null });
    // A point spent in this episode must not come back in the next by an undo.
    if (ending === "episode" && isActor(actor, "fateCharacter"))
      entry.narrowTo(actor).relyOn("system.fatePoints").relyOn("system.wallet");
    return { name: nameOf(actor), lines: chosen.filter(({ secret }) => !secret).map(({ line }) => line) };
  });
  groups.push(...returnStakes(changes, order, ended));
  const isLast = episode && ending === "episode";
  for (const reset of poolReset(order, next)) {
    const same = next === scene && groups.findLast(({ name }) => name === reset.name);
    if (same) same.lines.push(...reset.lines);
    else groups.push(reset);
  }
  const card = summaryCard(ending, (isLast ? episode : scene)?.name ?? "", groups);
  changes.post(postedAt(placeAt("fate", episode), card));
  closeCards(changes, "fate", episode);
  if (isLast && scene) leaveScene(changes, scene);
  else if (!isLast && next) beginScene(changes, next, episode);
}

/** What happens to the GM's pool, if a scene follows. */
export function poolReset({ stage, ending }: EndingOrder, next: FateScene | null): SummaryGroup[] {
  if (!next || (stage.episode && ending === "episode")) return [];
  const numbers = { from: stage.scene?.system.pool ?? 0, to: startingPoolOf(next, stage.episode) };
  if (numbers.from === numbers.to) return [];
  return [{ name: next.name, lines: [phrase("FAF.Fate.Ending.pool", numbers)] }];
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
