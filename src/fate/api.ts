/**
 * Everything a user can do in an exchange. Sheets, cards, macros, links and the API all come through here.
 * Each function resolves to the card once its writes are made, and rejects with a `Refusal`.
 */
import { requireCard } from "../core/card.ts";
import { chosenVisibility, type Visibility } from "../core/compat.ts";
import { isItem, requireOwner } from "../core/documents.ts";
import { Refusal } from "../core/refusal.ts";
import { requireIntent } from "../requests/intent.ts";
import { episodeOf, type Episode } from "../table/data/episodes.ts";
import { endEpisode, endScene, ensureScene, meet } from "./api-scenes.ts";
import { findParticipant, isParticipant, requireParticipant, type Participant } from "./data/cast.ts";
import { effectsOf, participantOf, stuntScope } from "./data/circumstances.ts";
import { ContestCard, exchangeOf, openAttempt } from "./data/contest-card.ts";
import { throwFateDice } from "./data/dice.ts";
import { openRollCards } from "./data/open-rolls.ts";
import { RollCard } from "./data/roll-card.ts";
import * as requests from "./requests/index.ts";
import { canConcedeTo } from "./rules/concession.ts";
import {
  INTENTS,
  placementOf,
  resultOf,
  type Exchange,
  type InvokeEffect,
  type Party,
  type Placement,
  type Result,
} from "./rules/exchange.ts";
import { setRules } from "./rule-choice.ts";
import { METHODS, type Action, type Method, type Severity } from "./rules/terms.ts";

export type Posted = Promise<ChatMessage | null>;

export interface ThrowOptions {
  /** May be left out with a stunt that names one. */
  approach?: Method;
  modifier?: number;
  stunt?: Item;
  /** One's own consequence, to turn against oneself. */
  burden?: Item;
  /** What the character is doing. For an advantage, `create` and `discover` say what it is for instead. */
  intent?: string;
}

export interface RollOptions extends ThrowOptions {
  /** By default the stunt's; or else an attack if there is a target, and Overcome if there is none. */
  action?: Action;
  difficulty?: number | null;
  /** By default the token targeted on the map, if nothing else opposes the roll. */
  target?: Actor | null;
  /** The aspect to use or discover, or the obstacle or consequence to overcome. */
  aim?: Item;
  /** Who bears a new aspect. By default the target, if there is one; for a macro, the scene. */
  placement?: Placement;
  visibility?: Visibility;
  /** The call for a roll that this one answers. */
  call?: ChatMessage;
}

export interface InvokeOptions {
  /** Null for the GM, who pays from the pool. */
  actor: Actor | null;
  aspect: Item;
  effect: InvokeEffect;
  /** Whom to back, where the invoker could back either. */
  party?: Party;
  /** Which roll, on a contest's card. */
  entry?: string;
}

export interface Choices {
  /** A line of the outcome table, or the UUID of a stunt. */
  choice?: string;
  defenderChoice?: string;
  aspectName?: string;
  consequenceName?: string;
}

export interface Absorbing {
  /** Places on the stress track, counted from 1. */
  boxes?: number[];
  consequences?: (Severity | { severity: Severity; name?: string })[];
  shifts?: number;
}

/** Macros pass what they like, so a missing document is a refusal and not a crash. */
function uuidOf(document: { uuid: string } | null | undefined): string {
  return document?.uuid ?? "";
}

function rollCardOf(message: ChatMessage): RollCard {
  return requireCard(uuidOf(message), RollCard);
}

function exchangeOn(message: ChatMessage, entry: string | undefined): Exchange {
  const card = requireCard(uuidOf(message));
  if (!(card instanceof ContestCard)) return rollCardOf(message);
  const attempt = openAttempt(card, entry);
  if (!attempt) throw new Refusal("FAF.Fate.Contest.scored");
  return exchangeOf(card, attempt);
}

/** The GM's pool lives on a scene, and so do new aspects. Nothing else needs one, or a GM to make it. */
async function readyPoolFor(actor: Participant | null, episode = episodeOf(actor)): Promise<void> {
  if (actor?.type !== "fateCharacter") await ensureScene(episode);
}

async function readyForAspect(episode: Episode | null): Promise<void> {
  if (game.users.activeGM) await ensureScene(episode);
}

async function thrownBy(
  actor: Participant,
  { modifier = 0, stunt, burden, ...options }: ThrowOptions,
): Promise<{
  dice: string;
  approach: Method;
  modifier: number;
  doing: string;
  stunt?: string;
  burden?: string;
}> {
  requireOwner(game.user, actor);
  const asked = options.approach ?? stuntScope(stunt)?.approach;
  const approach = METHODS.find((method) => method === asked);
  if (!approach) throw new Refusal("FAF.Fate.Refused.badApproach", { word: asked ?? "" });
  if (!Number.isInteger(modifier)) throw new Refusal("FAF.Refusal.malformed", { field: "modifier" });
  const doing = INTENTS.some((word) => word === options.intent) ? "" : requireIntent(options.intent);
  const dice = await throwFateDice(actor.system.bonusFor(approach) + modifier);
  return { dice, approach, modifier, doing, stunt: stunt && uuidOf(stunt), burden: burden && uuidOf(burden) };
}

export function mapTarget(roller: Actor): Participant | null {
  const targeted: unknown[] = [...game.user.targets].map(({ actor }) => actor);
  return targeted.filter(isParticipant).find((actor) => actor !== roller) ?? null;
}

export async function rollFate(roller: Actor, options: RollOptions = {}): Posted {
  const actor = requireParticipant(uuidOf(roller));
  const { difficulty, aim, stunt, visibility = chosenVisibility() } = options;
  const intent = INTENTS.find((word) => word === options.intent);
  const thrown = await thrownBy(actor, options);
  const declared = options.action ?? stuntScope(stunt)?.action;
  const isFree = (difficulty ?? aim) === undefined && declared !== "defend" && visibility !== "self";
  const { target = isFree ? mapTarget(actor) : null } = options;
  if (target && target !== actor) await meet(actor, requireParticipant(uuidOf(target)));
  return requests.roll.send({
    ...thrown,
    actor: actor.uuid,
    visibility,
    action: declared ?? (intent ? "advantage" : target ? "attack" : "overcome"),
    actionAssumed: !declared && !intent && !aim,
    difficulty: difficulty ?? undefined,
    target: target?.uuid,
    intent,
    aim: aim?.uuid,
    placement: options.placement,
    call: options.call?.uuid,
  });
}

/** Uses a stunt that takes no roll. */
export async function declare(stunt: Item): Posted {
  if (isItem(stunt, "stunt") && stunt.system.effect === "aspect")
    await readyForAspect(episodeOf(stunt.actor));
  return requests.useStunt.send({ stunt: uuidOf(stunt) });
}

export async function defend(message: ChatMessage, options: ThrowOptions = {}): Posted {
  const card = rollCardOf(message);
  if (!card.target) throw new Refusal("FAF.Fate.Refused.noTarget");
  return requests.defend.send({
    card: card.uuid,
    ...(await thrownBy(requireParticipant(card.target.uuid), options)),
  });
}

export async function rollInContest(
  card: ContestCard,
  lane: number,
  roller: string,
  approach: Method,
): Posted {
  const thrown = await thrownBy(requireParticipant(roller), {
    approach,
    modifier: card.lanes[lane]?.modifier,
  });
  return requests.rollInContest.send({ ...thrown, card: card.uuid, lane, round: card.round, actor: roller });
}

export async function invoke(
  message: ChatMessage,
  { actor, aspect, effect, party, entry }: InvokeOptions,
): Posted {
  const card = exchangeOn(message, entry);
  const invoker = actor === null ? null : requireParticipant(uuidOf(actor));
  await readyPoolFor(invoker, episodeOf(card.actor));
  const own = invoker?.uuid === card.target?.uuid ? card.defence : card.roll;
  const dice = effect === "reroll" && own ? await throwFateDice(own.rating + own.modifier) : undefined;
  return requests.invoke.send({
    card: requireCard(message.uuid).uuid,
    entry,
    actor: invoker?.uuid ?? null,
    aspect: uuidOf(aspect),
    effect,
    party,
    dice,
  });
}

export async function refuseInvoke(message: ChatMessage, id: string): Posted {
  const card = exchangeOn(message, id);
  const sufferer = findParticipant({ uuid: card.invokes.find((each) => each.id === id)?.sufferer ?? "" });
  if (sufferer) await readyPoolFor(sufferer);
  return requests.refuseInvoke.send({ card: requireCard(message.uuid).uuid, invoke: id });
}

async function readyToSettle(card: RollCard, { choice = card.choice }: Choices): Promise<void> {
  for (const { kind, party } of effectsOf(card, { acting: choice })) {
    const isOnScene = card.intent === "create" && placementOf(card, card.placement) === "scene";
    if (kind === "advantage" && isOnScene) await readyForAspect(episodeOf(card.actor));
    if (kind === "point") await readyPoolFor(participantOf(card, party));
  }
}

export async function settle(message: ChatMessage, choices: Choices = {}): Posted {
  const card = rollCardOf(message);
  await readyToSettle(card, choices);
  return requests.settle.send({ ...choices, card: card.uuid });
}

export async function absorb(message: ChatMessage, { boxes, consequences, shifts }: Absorbing = {}): Posted {
  const card = rollCardOf(message);
  await readyToSettle(card, {});
  if (consequences && !Array.isArray(consequences))
    throw new Refusal("FAF.Refusal.malformed", { field: "consequences" });
  const named = consequences?.map((each) => (typeof each === "string" ? { severity: each } : each));
  return requests.absorb.send({ card: card.uuid, boxes, consequences: named, shifts });
}

async function result(message: ChatMessage): Promise<Result> {
  if (!rollCardOf(message).parent.isContentVisible) throw new Refusal("FAF.Fate.Refused.privateRoll");
  return resultOf(rollCardOf(message));
}

/** On the card of the attack that awaits the character's defence, if there is one. */
export async function concede(character: Actor, message?: ChatMessage): Posted {
  const actor = requireParticipant(uuidOf(character));
  requireOwner(game.user, actor);
  await readyPoolFor(actor);
  const attack =
    message ??
    openRollCards().findLast(
      (card) => card.state === "open" && card.target?.uuid === actor.uuid && canConcedeTo(card),
    );
  return requests.concede.send({ actor: actor.uuid, card: attack?.uuid });
}

export async function offerCompel(
  compel: Parameters<typeof requests.offerCompel.send>[0] & { actor: string },
): Posted {
  await readyPoolFor(requireParticipant(compel.actor));
  return requests.offerCompel.send(compel);
}

/** `game.system.api.fate` */
export const fateApi = {
  /** A new aspect goes on the scene, unless the macro says otherwise. */
  roll: (actor: Actor, options?: RollOptions): Posted => rollFate(actor, { placement: "scene", ...options }),
  defend,
  invoke,
  settle,
  absorb,
  concede,
  declare,
  result,
  endScene,
  endEpisode,
  setRules,
};
