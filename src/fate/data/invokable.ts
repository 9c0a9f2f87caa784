/** Whose aspects a roll can draw on, and what an invoke of one would come to. */
import { findItem, isActor, isItem, itemsOf } from "../../core/documents.ts";
import type { Reference } from "../../lib/reference.ts";
import { clocksAt, type Clock } from "../../table/data/clock.ts";
import { PARTIES, type Exchange, type Party } from "../rules/exchange.ts";
import { mayHelp, partiesFor, type Invokable, type Invoker, type InvokeRules } from "../rules/invokes.ts";
import { paysFrom } from "../rules/points.ts";
import type { Side } from "../rules/terms.ts";
import {
  areFoes,
  backdropsAt,
  charactersIn,
  findParticipant,
  isInCast,
  isParticipant,
  sideOf,
  stageOf,
  type FateScene,
  type Participant,
  type Stage,
} from "./cast.ts";
import { participantOf } from "./circumstances.ts";
import type { AnyAspect } from "./names.ts";
import { fateSettings } from "./settings.ts";

export type Holder = Participant | FateScene;

/** A roll belongs to its character's table. */
export function stageOfRoll(exchange: Exchange): Stage {
  return stageOf(participantOf(exchange, "acting"));
}

/** The scene, the two parties, the episode and the campaign, then the others. */
export function holdersAround(exchange: Exchange, others: Participant[]): Holder[] {
  const { episode, scene } = stageOfRoll(exchange);
  const foremost = [
    scene,
    ...PARTIES.map((party) => participantOf(exchange, party)),
    ...backdropsAt(episode),
  ];
  return [...new Set([...foremost, ...others])].filter((holder) => holder !== null);
}

/** Whether it is the scene, a party or one of the cast. A token's own copy of a player character is not cast. */
export function isAround(exchange: Exchange, actor: Actor | null): actor is Holder {
  if (holdersAround(exchange, []).some((holder) => holder === actor)) return true;
  const isCast = isParticipant(actor) && isInCast(actor, stageOfRoll(exchange));
  return isCast && (actor.type === "fateNpc" || !actor.isToken);
}

export function aspectsOf(holder: Holder): AnyAspect[] {
  return [...itemsOf(holder, "aspect"), ...itemsOf(holder, "consequence")];
}

/** The aspect that a roll is aimed at, while it is within reach. */
export function aimOf(card: Exchange & { aim: Reference | null }): AnyAspect | null {
  const aspect = findItem(card.aim?.uuid, "aspect", "consequence");
  return aspect && isAround(card, aspect.actor) ? aspect : null;
}

/** What a discovery can find: the hidden aspects of its target, or else of the scene. */
export function secretsFor(card: Exchange): AnyAspect[] {
  const holder = findParticipant(card.target) ?? stageOfRoll(card).scene;
  return (holder ? aspectsOf(holder) : []).filter(({ system }) => system.hidden);
}

/** The clocks that an Overcome can be aimed at. A card is read by all, so a hidden one is not among them. */
export function clocksFor(exchange: Exchange): Clock[] {
  return clocksAt("fate", stageOfRoll(exchange).episode).filter(({ system }) => !system.hidden);
}

export function isBoost(aspect: AnyAspect): boolean {
  return isItem(aspect, "aspect") && aspect.system.kind === "boost";
}

/** With no character, it is the GM who invokes, for whatever opposes the players. */
export function invokerOf(actor: Participant | null, exchange: Exchange): Invoker {
  return {
    uuid: actor?.uuid ?? "",
    side: actor ? sideOf(actor) : "opponents",
    pointSource: pointSourceOf(actor, stageOfRoll(exchange)),
  };
}

export function invokableOf(aspect: AnyAspect): Invokable {
  const boostOf = isBoost(aspect) && aspect.actor ? sideOf(aspect.actor) : null;
  return { uuid: aspect.uuid, boostOf, freeInvokes: aspect.system.freeInvokes };
}

/** Sides come from the scene and never from the card, whose author could rewrite them. */
export function partiesOpenTo(exchange: Exchange, invoker: Invoker): [Party, ...Party[]] {
  const side = (party: Party): Side | null => {
    const actor = participantOf(exchange, party);
    return actor && sideOf(actor);
  };
  return partiesFor(exchange, invoker, { acting: side("acting"), opposing: side("opposing") });
}

/** Only one who is in play, and on the same side as whoever rolls. */
export function mayLendHand(exchange: Exchange, helper: Participant, party: Party, user: User): boolean {
  if (!mayHelp(exchange, helper.uuid, party, invokeRulesFor(user))) return false;
  const ally = participantOf(exchange, party);
  return ally !== null && helper.system.status === "active" && !areFoes(helper, ally);
}

/** A GM may add an invoke even after the turn has ended. */
export function invokeRulesFor(user: User): InvokeRules {
  return {
    stackFreeInvokes: fateSettings.stackFreeInvokes.get(),
    lateInvokes: user.isGM || fateSettings.lateInvokes.get(),
    ownConsequences: fateSettings.ownConsequences.get(),
    teamwork: fateSettings.teamwork.get(),
  };
}

export type PointSource = "hand" | "wallet" | "pool";

/** Where the next point would come from, if there is one. A null actor is the GM. */
export function pointSourceOf(actor: Participant | null, stage: Stage): PointSource | null {
  if (isActor(actor, "fateCharacter")) return paysFrom(actor.system, fateSettings.wallet.get());
  // A scene is made when first needed, with a point for each player character.
  return (stage.scene?.system.pool ?? charactersIn(stage).length) > 0 ? "pool" : null;
}
