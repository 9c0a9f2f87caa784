/** The list of aspects within reach, each with its price for whoever is invoking. */
import type { CardViewer } from "../../foundry/cards/card.ts";
import { isActor, isItem } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { otherParty, personOf, type InvokeEffect } from "../rules/exchange.ts";
import { invokeObstacle, priceOf } from "../rules/invokes.ts";
import { walletAllowance } from "../rules/points.ts";
import { fateSettings } from "../settings.ts";
import { currentScene, type Participant } from "../stage/cast.ts";
import type { AnyAspect } from "../stage/names.ts";
import { aspectsOf, holdersAround, invokableOf, invokeRulesFor } from "../stage/reach.ts";
import { isKnownTo } from "../stage/secrets.ts";
import type { RollCard } from "./roll-card.ts";
import { voicesOf, type Voice } from "./voices.ts";

function keyOf({ invoker, party }: Voice): string {
  return `${invoker.uuid.replaceAll(".", "-")}-${party}`;
}

function labelOf(card: RollCard, { actor, party, isTorn }: Voice): string {
  const name = actor?.name ?? t("FAF.Fate.Card.gm");
  const backed = personOf(card, party)?.name ?? t("FAF.Fate.Card.difficulty");
  return isTorn ? t("FAF.Fate.Invoke.backing", { name, backed }) : name;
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

export function invokePanel(card: RollCard, { draft }: CardViewer, people: Participant[]): object | null {
  const voices = [...voicesOf(card, people)];
  const voice = voices.find((each) => keyOf(each) === draft.voice) ?? voices[0];
  if (!voice) return null;

  // Each voice has other effects, so each remembers its own pick.
  const effectField = `effect-${keyOf(voice)}`;
  const effect = voice.effects.find((each) => each === draft[effectField]) ?? voice.effects[0] ?? "bonus";
  const holders = new Set([...(voice.actor ? [voice.actor] : []), ...holdersAround(card, people)]);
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
      voices.length > 1 &&
      voices.map((each) => ({ key: keyOf(each), label: labelOf(card, each), selected: each === voice })),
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
