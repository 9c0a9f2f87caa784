/** The controls that say what a roll is for and what it is up against. */
import { findItem, isActor, isItem, nameOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { signed } from "../../../lib/numbers.ts";
import type { CardViewer } from "../../../ui/cards/view.ts";
import { optionsOf, type Button, type Maybe, type Option } from "../../../ui/windows/parts.ts";
import {
  charactersIn,
  findParticipant,
  isInCast,
  npcsIn,
  peopleIn,
  stageOf,
  type Participant,
  type Stage,
} from "../../data/cast.ts";
import { aspectsOf, clocksFor, holdersAround, isAround, isBoost } from "../../data/invokable.ts";
import { isKnownTo, type AnyAspect } from "../../data/names.ts";
import type { RollCard } from "../../data/roll-card.ts";
import { resultOf } from "../../rules/exchange.ts";
import { ACTIONS } from "../../rules/terms.ts";

/** More than this many are a crowd. */
const MOST_CHARACTERS = 12;

/** Ends the value of an option that winds a clock back. */
export const BACK = "/back";

type AdvantageView = { value: Maybe<string>; intents: Option[]; aspects: Option[] };

export interface SetupView {
  actions: Button[];
  /** False once a call for a roll or a defence has fixed what the roll is up against. */
  setsOpposition: boolean;
  difficulty: number | null;
  /** Only a GM puts a difficulty in place of the target's defence. */
  isDefended: boolean;
  target: Maybe<string>;
  people: Option[];
  obstacles: Option[];
  clocks: Option[];
  /** Nothing comes of the aim until the roll has a difficulty. */
  needsDifficulty: boolean;
  advantage: Maybe<AdvantageView>;
}

/** Those of the people who are still in the conflict, and whoever is already the target. */
export function targetOptions(
  roller: Participant,
  current: Participant | null,
  people = peopleIn(stageOf(roller)),
): Option[] {
  const active = people.filter(({ system }) => system.status === "active");
  return [...new Set([...active, ...(current ? [current] : [])])]
    .filter((actor) => actor !== roller)
    .map((actor) => ({ value: actor.uuid, label: nameOf(actor) }));
}

function aspectOption(aspect: AnyAspect): Option {
  const opposition = isItem(aspect, "aspect") ? aspect.system.opposition : null;
  const notes = [
    aspect.actor && nameOf(aspect.actor),
    opposition !== null && signed(opposition),
    aspect.system.hidden && t("FAF.Fate.Card.hidden"),
  ];
  return { value: aspect.uuid, label: `${aspect.name} (${notes.filter(Boolean).join(", ")})` };
}

function isObstacle(aspect: AnyAspect): boolean {
  return !isItem(aspect, "aspect") || aspect.system.opposition !== null || aspect.system.defendedByCreator;
}

function clockOptions(card: RollCard): Option[] {
  return clocksFor(card).flatMap(({ uuid, name }) => [
    { value: uuid, label: t("FAF.Fate.Card.fillClock", { name }) },
    { value: uuid + BACK, label: t("FAF.Fate.Card.windClockBack", { name }) },
  ]);
}

/** What is aimed at stays on the list, even if its holder is not among the people. */
function aimsOf(card: RollCard, people: Participant[]): AnyAspect[] {
  const holders = new Set(holdersAround(card, people));
  const holder = findItem(card.aim?.uuid, "aspect", "consequence")?.actor ?? null;
  if (isAround(card, holder)) holders.add(holder);
  return [...holders].flatMap(aspectsOf).filter((aspect) => isKnownTo(game.user, aspect) && !isBoost(aspect));
}

/** Discovering is always on offer, or its absence would tell that nothing is hidden. */
function advantageView(card: RollCard, aspects: AnyAspect[]): AdvantageView {
  return {
    value: aspects.some(({ uuid }) => uuid === card.aim?.uuid) ? card.aim?.uuid : card.intent,
    intents: optionsOf(["create", "discover"], (intent) => `FAF.Fate.Card.Intent.${intent}`),
    aspects: aspects.map(aspectOption),
  };
}

export function setupView(card: RollCard, people: Participant[]): SetupView | null {
  const roller = findParticipant(card.actor);
  if (!roller?.isOwner || (card.defence && !game.user.isGM)) return null;
  const { action } = card;
  const isFixed = card.call !== null && !game.user.isGM;
  if (isFixed && action !== "advantage") return null;
  const canTarget = action !== "defend" && card.visibility !== "self";
  const actions = isFixed ? [] : ACTIONS.filter((each) => each !== "defend" || !card.defence);
  return {
    setsOpposition: !isFixed && !card.defence,
    isDefended: !game.user.isGM && findParticipant(card.target) !== null,
    actions: actions.map((key) => ({ key, label: t(`FAF.Fate.Card.Short.${key}`), pressed: key === action })),
    difficulty: card.difficulty,
    target:
      action === "overcome" && card.aim ? card.aim.uuid + (card.windsBack ? BACK : "") : card.target?.uuid,
    people: canTarget ? targetOptions(roller, findParticipant(card.target), people) : [],
    obstacles: action === "overcome" ? aimsOf(card, people).filter(isObstacle).map(aspectOption) : [],
    clocks: action === "overcome" && canTarget ? clockOptions(card) : [],
    needsDifficulty:
      action === "overcome" && card.aim !== null && resultOf(card).outcome === null && !card.target,
    advantage: action === "advantage" && advantageView(card, aimsOf(card, people)),
  };
}

export function isCrowded(stage: Stage): boolean {
  return charactersIn(stage).length > MOST_CHARACTERS;
}

/** In a crowd, the characters of whoever is online and the NPCs, until the reader asks for everyone. */
export function peopleListed(stage: Stage, { draft }: CardViewer): Participant[] {
  if (draft.everyone === true || !isCrowded(stage)) return peopleIn(stage);
  const played: unknown[] = game.users.map((user) => user.active && user.character);
  const present = played.filter((actor) => isActor(actor, "fateCharacter"));
  return [...present.filter((actor) => isInCast(actor, stage)), ...npcsIn(stage)];
}
