/** The list of aspects within reach, each with its price for whoever is invoking. */
import type { CardViewer } from "../../foundry/cards/card.ts";
import { isActor, isItem } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { otherParty, personOf, type InvokeEffect, type Party } from "../rules/exchange.ts";
import { effectsFor, invokeObstacle, isTurnOver, priceOf, type Invoker } from "../rules/invokes.ts";
import { walletAllowance } from "../rules/points.ts";
import { fateSettings } from "../settings.ts";
import { currentScene, findParticipant, type Participant } from "../stage/cast.ts";
import type { AnyAspect } from "../stage/names.ts";
import { aspectsOf, holdersAround, invokableOf, invokeRulesFor, invokerOf } from "../stage/reach.ts";
import { partiesOpenTo, peopleAround } from "../stage/reach.ts";
import { isKnownTo } from "../stage/secrets.ts";
import type { RollCard } from "./roll-card.ts";

/** Someone for whom the reader can invoke, and the party that they would back. */
interface Voice {
  key: string;
  label: string;
  actor: Participant | null;
  invoker: Invoker;
  party: Party;
  effects: InvokeEffect[];
}

/** A GM owns everyone, but usually speaks for an NPC, for their own roll, or for the opposition at large. */
function speakersOf(card: RollCard): (Participant | null)[] {
  const [roller, target] = [findParticipant(card.actor), findParticipant(card.target)];
  const parties = (card.defence ? [target, roller] : [roller, target]).filter((actor) => actor !== null);
  const everyone = [...parties, ...peopleAround(card)].filter((actor) => actor.isOwner);
  if (!game.user.isGM) return [...new Set(everyone)];
  const usual = parties.filter(
    (actor) => !actor.hasPlayerOwner || (actor === roller && card.parent.isAuthor),
  );
  return [...new Set([...usual, null, ...everyone])];
}

function voicesOf(card: RollCard): Voice[] {
  const voices = speakersOf(card).flatMap((actor) => {
    const invoker = invokerOf(actor);
    const parties = partiesOpenTo(card, invoker);
    const name = actor?.name ?? t("FAF.Fate.Card.gm");
    return parties.map((party) => {
      const backed = personOf(card, party)?.name ?? t("FAF.Fate.Card.difficulty");
      const label = parties.length > 1 ? t("FAF.Fate.Invoke.backing", { name, backed }) : name;
      const key = `${invoker.uuid.replaceAll(".", "-")}-${party}`;
      return { key, label, actor, invoker, party, effects: effectsFor(card, invoker.uuid, party) };
    });
  });
  const rules = invokeRulesFor(game.user);
  return voices.filter(({ party, effects }) => effects.length > 0 && !isTurnOver(card, party, rules));
}

function purseOf(actor: Participant | null): string {
  if (!isActor(actor, "fateCharacter")) {
    const pool = currentScene()?.system.pool;
    return pool === undefined ? "" : t("FAF.Fate.Invoke.pool", { pool });
  }
  const wallet = fateSettings.wallet.get() ? walletAllowance(actor.system) : 0;
  return t(`FAF.Fate.Invoke.${wallet > 0 ? "handAndWallet" : "hand"}`, {
    hand: actor.system.fatePoints,
    wallet,
  });
}

interface AspectOption {
  key: string;
  label: string;
  hint: string;
  price: string;
  isFree: boolean;
  disabled: boolean;
}

function aspectOption(
  card: RollCard,
  { invoker, party }: Voice,
  effect: InvokeEffect,
  item: AnyAspect,
): AspectOption[] {
  const aspect = invokableOf(item);
  const obstacle = invokeObstacle(card, { invoker, aspect, effect, party }, invokeRulesFor(game.user));
  if (obstacle === "othersBoost") return [];
  const price = priceOf(aspect, invoker);
  const paysSufferer =
    isItem(item, "consequence") && item.actor?.uuid === personOf(card, otherParty(party))?.uuid;
  const isFree = !obstacle && (price === "free" || price === "boost");
  const hints = [
    isFree && item.actor?.name,
    item.system.hidden && t("FAF.Fate.Card.hidden"),
    paysSufferer && t("FAF.Fate.Invoke.paysSufferer"),
  ];
  return [
    {
      key: item.uuid,
      label: item.name,
      hint: hints.filter(Boolean).join(" · "),
      price: t(`FAF.Fate.Invoke.Price.${obstacle ?? price}`),
      isFree,
      disabled: obstacle !== null,
    },
  ];
}

export function invokeView(card: RollCard, { panel, draft }: CardViewer): object | null {
  const voices = voicesOf(card);
  const voice = voices.find(({ key }) => key === draft.voice) ?? voices[0];
  if (!voice) return null;
  if (panel !== "invoke") return { isOpen: false };

  // Each voice has other effects, so each remembers its own pick.
  const effectField = `effect-${voice.key}`;
  const effect = voice.effects.find((each) => each === draft[effectField]) ?? voice.effects[0] ?? "bonus";
  const holders = new Set([...(voice.actor ? [voice.actor] : []), ...holdersAround(card)]);
  const groups = [...holders].map((holder) => ({
    name: holder.name,
    options: aspectsOf(holder)
      .filter((aspect) => isKnownTo(game.user, aspect))
      .flatMap((aspect) => aspectOption(card, voice, effect, aspect)),
  }));
  const free = groups.flatMap(({ options }) => options.filter(({ isFree }) => isFree));
  const paid = groups.map(({ name, options }) => ({
    name,
    options: options.filter(({ isFree }) => !isFree),
  }));
  return {
    isOpen: true,
    voices:
      voices.length > 1 && voices.map(({ key, label }) => ({ key, label, selected: key === voice.key })),
    actor: voice.invoker.uuid,
    party: voice.party,
    effect,
    effectField,
    effects: voice.effects.map((value) => ({ value, label: t(`FAF.Fate.Invoke.Effect.${value}`) })),
    purse: purseOf(voice.actor),
    groups: [{ name: t("FAF.Fate.Invoke.freeGroup"), options: free }, ...paid].filter(
      ({ options }) => options.length > 0,
    ),
  };
}
