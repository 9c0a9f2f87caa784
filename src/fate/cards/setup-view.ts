/** The controls that say what a roll is for and what it is up against. */
import { isItem } from "../../foundry/documents.ts";
import { signed, t } from "../../foundry/text.ts";
import { optionsOf, type Option } from "../../foundry/windows/options.ts";
import { ACTIONS } from "../rules/terms.ts";
import { castOf, findParticipant, type Participant } from "../stage/cast.ts";
import type { AnyAspect } from "../stage/names.ts";
import { aspectsInReach, isBoost } from "../stage/reach.ts";
import type { RollCard } from "./roll-card.ts";

/** Those of the cast who are still in the conflict, and whoever is already the target. */
export function targetOptions(roller: Participant, current: Participant | null): Option[] {
  const active = castOf().flatMap(({ actor }) => (actor.system.status === "active" ? [actor] : []));
  return [...new Set([...active, ...(current ? [current] : [])])]
    .filter((actor) => actor !== roller)
    .map(({ uuid, name }) => ({ value: uuid, label: name }));
}

function aspectOption(aspect: AnyAspect): Option {
  const opposition = isItem(aspect, "aspect") ? aspect.system.opposition : null;
  const notes = [
    aspect.actor?.name,
    opposition !== null && signed(opposition),
    aspect.system.hidden && t("FAF.Fate.Card.hidden"),
  ];
  return { value: aspect.uuid, label: `${aspect.name} (${notes.filter(Boolean).join(", ")})` };
}

function isObstacle(aspect: AnyAspect): boolean {
  return !isItem(aspect, "aspect") || aspect.system.opposition !== null || aspect.system.defendedByCreator;
}

/** Discovering is always on offer, or its absence would tell that nothing is hidden. */
function advantageView(card: RollCard, aspects: AnyAspect[]): object {
  return {
    value: aspects.some(({ uuid }) => uuid === card.aim?.uuid) ? card.aim?.uuid : card.intent,
    intents: optionsOf(["create", "discover"], (intent) => `FAF.Fate.Card.Intent.${intent}`),
    aspects: aspects.map(aspectOption),
  };
}

export function setupView(card: RollCard): object | null {
  const roller = findParticipant(card.actor);
  if (!roller?.isOwner || card.defence) return null;
  const { action } = card;
  const aspects = aspectsInReach(card, game.user).filter((aspect) => !isBoost(aspect));
  const canTarget = action !== "defend" && card.visibility !== "self";
  return {
    actions: ACTIONS.map((key) => ({ key, label: t(`FAF.Fate.Card.Short.${key}`), pressed: key === action })),
    difficulty: card.difficulty,
    target: ((action === "overcome" ? card.aim : null) ?? card.target)?.uuid,
    people: canTarget ? targetOptions(roller, findParticipant(card.target)) : [],
    obstacles: action === "overcome" ? aspects.filter(isObstacle).map(aspectOption) : [],
    advantage: action === "advantage" && advantageView(card, aspects),
  };
}
