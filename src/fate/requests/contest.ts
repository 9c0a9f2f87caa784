/** Contests and challenges. Invokes, stunts and help on their rolls are the requests of any roll. */
import * as v from "valibot";
import { requireCard, type Step } from "../../core/card.ts";
import { nameOf, referenceTo, requireGM, requireOwner } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Changes } from "../../requests/changes.ts";
import { integer, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { stepBack } from "../../requests/undo.ts";
import {
  episodeOf,
  episodeOfCard,
  isLeftBehind,
  placeAt,
  requireEpisode,
  type Episode,
} from "../../table/data/episodes.ts";
import { postedAt } from "../../table/requests/episodes.ts";
import { findParticipant, requireParticipant } from "../data/cast.ts";
import { CONTEST_KINDS, ContestCard, exchangeOf, type Lane } from "../data/contest-card.ts";
import { winnerOf } from "../rules/contest.ts";
import { settlementOf } from "../rules/settlement.ts";
import { giveBoost, payForConsequence } from "./effects.ts";
import { requireOpenContest } from "./guards.ts";
import { expireTraps } from "./stunts.ts";
import { ladderValue, readThrow, throwPayload } from "./throw.ts";

export const MOST_LANES = 12;

const lanes = v.pipe(
  v.array(
    v.object({
      actor: v.nullish(uuid),
      task: v.optional(text(), ""),
      difficulty: v.optional(ladderValue, 0),
      modifier: v.optional(ladderValue, 0),
    }),
  ),
  v.nonEmpty(),
);

type AskedLanes = v.InferOutput<typeof lanes>;

/** Each character once, and then whatever passive opposition has a name. */
function contestantsIn(asked: AskedLanes): AskedLanes {
  const rolling = asked
    .filter(({ actor }, index) => actor && asked.findIndex((each) => each.actor === actor) === index)
    .map((lane) => ({ ...lane, task: "", difficulty: 0 }));
  const all = [...rolling, ...asked.filter(({ actor, task }) => !actor && task)];
  if (rolling.length === 0 || all.length < 2) throw new Refusal("FAF.Fate.Contest.needsTwo");
  return all;
}

function lanesAt(episode: Episode | null, asked: AskedLanes, earlier: Lane[] = []): Lane[] {
  if (earlier.length + asked.length > MOST_LANES)
    throw new Refusal("FAF.Fate.Contest.tooMany", { most: MOST_LANES });
  const added = asked.map((lane) => {
    const actor = lane.actor ? requireParticipant(lane.actor) : null;
    if (actor && episodeOf(actor) !== episode) throw new Refusal("FAF.Fate.Refused.notInCast");
    return { ...lane, actor: actor && referenceTo(actor) };
  });
  return [...earlier, ...added];
}

export const startContest = defineRequest({
  name: "fate.startContest",
  payload: { kind: v.picklist(CONTEST_KINDS), title: text(), lanes, episode: v.nullish(uuid) },
  plan({ payload: { kind, title, ...payload }, sender, changes }) {
    requireGM(sender);
    const episode = requireEpisode(payload.episode, "fate");
    const asked = kind === "contest" ? contestantsIn(payload.lanes) : payload.lanes;
    const system = { kind, title, lanes: lanesAt(episode, asked) };
    changes.post(postedAt(placeAt("fate", episode), { type: "fateContest", system } as const));
  },
});

/** A challenge need not show all its tasks at the start. */
export const addTasks = defineRequest({
  name: "fate.addTasks",
  payload: { card: uuid, lanes },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const card = requireOpenContest(payload.card);
    if (card.kind !== "challenge") throw new Refusal("FAF.Refusal.wrongCard");
    changes.amend(card, { lanes: lanesAt(episodeOfCard(card), payload.lanes, card.lanes) });
  },
});

export const rollInContest = defineRequest({
  name: "fate.rollInContest",
  payload: { card: uuid, lane: integer(0), round: integer(0), actor: uuid, ...throwPayload },
  plan({ payload: { lane, round, ...payload }, sender, changes }) {
    const card = requireOpenContest(payload.card);
    const actor = requireParticipant(payload.actor);
    requireOwner(sender, actor);
    if (round !== card.round || !card.isOpenTo(actor, lane)) throw new Refusal("FAF.Fate.Contest.notOpen");
    const modifier = card.lanes[lane]?.modifier ?? 0;
    const { thrown, roll } = readThrow(actor, "overcome", { ...payload, modifier });
    const attempt = {
      id: changes.id,
      lane,
      round,
      actor: referenceTo(actor),
      roll: thrown,
      invokes: [],
      helpers: [],
    };
    changes.amend(card, { attempts: [...card.attempts, attempt] }, roll);
    expireTraps(changes, actor);
  },
});

/** Ends a round. Whoever has not rolled cannot win it. */
export const scoreContest = defineRequest({
  name: "fate.scoreContest",
  payload: { card: uuid, round: integer(0) },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const card = requireOpenContest(payload.card);
    if (payload.round !== card.round || !card.isScorable) throw new Refusal("FAF.Fate.Contest.notScorable");
    const isWon = winnerOf([...card.scored, card.resultsIn(card.round)]) !== null;
    changes.amend(card, {
      round: card.round + 1,
      closed: card.kind === "challenge" || isWon,
      effects: [...card.effects, ...land(changes, card)],
    });
  },
});

/** A consequence used against its sufferer pays as on any roll. In a contest, style counts in victories alone. */
function land(changes: Changes, card: ContestCard): Phrase[] {
  return card.openAttempts.flatMap((attempt) => {
    const [actor, exchange] = [findParticipant(attempt.actor), exchangeOf(card, attempt)];
    if (!actor) return [];
    const cause = phrase("FAF.Fate.Cause.roll", {
      action: phrase(`FAF.Fate.Contest.Kind.${card.kind}`),
      name: nameOf(actor),
    });
    return settlementOf(exchange, { acting: "usual", opposing: "usual" }).flatMap((effect) => {
      if (effect.kind === "point") return payForConsequence(changes, actor, effect.consequence);
      return effect.kind === "boost" && card.kind === "challenge" ? giveBoost(changes, actor, cause) : [];
    });
  });
}

export const closeContest = defineRequest({
  name: "fate.closeContest",
  payload: { card: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    changes.amend(requireOpenContest(payload.card), { closed: true });
  },
});

/** The GM's scoring or calling off, while nothing has happened on the card since. */
export function lastRuling(card: ContestCard): Step | null {
  const step = card.trail.steps.at(-1);
  if (!step || card.undone || !card.parent.author?.isGM || isLeftBehind(card, []) || card.undoRefusal())
    return null;
  return step.name === scoreContest.name || step.name === closeContest.name ? step : null;
}

export const reopenContest = defineRequest({
  name: "fate.reopenContest",
  payload: { card: uuid, step: text() },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const card = requireCard(payload.card, ContestCard);
    if (lastRuling(card)?.id !== payload.step) throw new Refusal("FAF.Fate.Contest.playedOn");
    stepBack(changes, card);
    changes.takeBack(card, { where: ({ request }) => request.id === payload.step });
  },
});
