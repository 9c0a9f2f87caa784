/** The aspects that the reader of a roll card can invoke, for whom, and at what price. */
import { isActor, isItem, nameOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import type { CardViewer } from "../../../ui/cards/view.ts";
import type { Button, Maybe, Option } from "../../../ui/windows/parts.ts";
import { findParticipant, peopleIn, type Participant } from "../../data/cast.ts";
import {
  aspectsOf,
  holdersAround,
  invokableOf,
  invokerOf,
  invokeRulesFor,
  partiesOpenTo,
  stageOfRoll,
} from "../../data/invokable.ts";
import { isKnownTo, type AnyAspect } from "../../data/names.ts";
import type { RollCard } from "../../data/roll-card.ts";
import { fateSettings } from "../../data/settings.ts";
import { otherParty, personOf, type InvokeEffect, type Party } from "../../rules/exchange.ts";
import { effectsFor, invokeObstacle, isTurnOver, priceOf, type Invoker } from "../../rules/invokes.ts";
import { walletAllowance } from "../../rules/points.ts";

/** Someone for whom the reader can invoke, and the party that they would back. */
export interface Backer {
  actor: Participant | null;
  invoker: Invoker;
  party: Party;
  effects: InvokeEffect[];
  /** They could back the other party as well. */
  isTorn: boolean;
}

function keyOf({ invoker, party }: Backer): string {
  return `${invoker.uuid.replaceAll(".", "-")}-${party}`;
}

function labelOf(card: RollCard, { actor, party, isTorn }: Backer): string {
  const name = actor ? nameOf(actor) : t("FAF.Fate.Card.gm");
  const backed = personOf(card, party)?.name ?? t("FAF.Fate.Card.difficulty");
  return isTorn ? t("FAF.Fate.Invoke.backing", { name, backed }) : name;
}

function purseOf(card: RollCard, actor: Participant | null): string {
  if (!isActor(actor, "fateCharacter")) {
    const pool = stageOfRoll(card).scene?.system.pool;
    return pool === undefined ? "" : t("FAF.Fate.Invoke.pool", { pool });
  }
  const wallet = fateSettings.wallet.get() ? walletAllowance(actor.system) : 0;
  return t(`FAF.Fate.Invoke.${wallet > 0 ? "handAndWallet" : "hand"}`, {
    hand: actor.system.fatePoints,
    wallet,
  });
}

type AspectOption = Button & { price: string; isFree: boolean };

function aspectOption(
  card: RollCard,
  { invoker, party }: Backer,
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
    isFree && item.actor && nameOf(item.actor),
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

export interface InvokePanel {
  isOpen: true;
  backers: Maybe<(Button & { selected: boolean })[]>;
  actor: string;
  party: Party;
  effect: InvokeEffect;
  effectField: string;
  effects: Option[];
  purse: string;
  groups: { name: string; options: AspectOption[] }[];
}

export function invokePanel(
  card: RollCard,
  { draft }: CardViewer,
  people: Participant[],
): InvokePanel | null {
  const backers = [...backersOf(card, people)];
  const backer = backers.find((each) => keyOf(each) === draft.backer) ?? backers[0];
  if (!backer) return null;

  // Each backer has other effects, so each remembers its own pick.
  const effectField = `effect-${keyOf(backer)}`;
  const effect = backer.effects.find((each) => each === draft[effectField]) ?? backer.effects[0] ?? "bonus";
  const holders = new Set([...(backer.actor ? [backer.actor] : []), ...holdersAround(card, people)]);
  const groups = [...holders].map((holder) => ({
    name: nameOf(holder),
    options: aspectsOf(holder)
      .filter((aspect) => isKnownTo(game.user, aspect))
      .flatMap((aspect) => aspectOption(card, backer, effect, aspect)),
  }));
  const free = groups.flatMap(({ options }) => options.filter(({ isFree }) => isFree));
  const paid = groups.map(({ name, options }) => ({
    name,
    options: options.filter(({ isFree }) => !isFree),
  }));
  return {
    isOpen: true,
    backers:
      backers.length > 1 &&
      backers.map((each) => ({ key: keyOf(each), label: labelOf(card, each), selected: each === backer })),
    actor: backer.invoker.uuid,
    party: backer.party,
    effect,
    effectField,
    effects: backer.effects.map((value) => ({ value, label: t(`FAF.Fate.Invoke.Effect.${value}`) })),
    purse: purseOf(card, backer.actor),
    groups: [{ name: t("FAF.Fate.Invoke.freeGroup"), options: free }, ...paid].filter(
      ({ options }) => options.length > 0,
    ),
  };
}

/** A GM owns everyone, but usually invokes for an NPC, for their own roll, or for the opposition at large. */
function* candidatesOf(card: RollCard, people: Participant[]): Generator<Participant | null> {
  const [roller, target] = [findParticipant(card.actor), findParticipant(card.target)];
  const parties = (card.defence ? [target, roller] : [roller, target]).filter((actor) => actor !== null);
  if (game.user.isGM) {
    yield* parties.filter((actor) => !actor.hasPlayerOwner || (actor === roller && card.parent.isAuthor));
    yield null;
  }
  yield* parties.filter((actor) => actor.isOwner);
  // A player's own characters are never lost in a crowd.
  yield* game.user.isGM ? people : peopleIn(stageOfRoll(card)).filter((actor) => actor.isOwner);
}

/** The likeliest first, and one at a time: a card with its panel closed only asks whether there is any. */
export function* backersOf(card: RollCard, people: Participant[]): Generator<Backer> {
  const rules = invokeRulesFor(game.user);
  const seen = new Set<Participant | null>();
  for (const actor of candidatesOf(card, people)) {
    if (seen.has(actor)) continue;
    seen.add(actor);
    const invoker = invokerOf(actor, card);
    const parties = partiesOpenTo(card, invoker);
    for (const party of parties) {
      const effects = effectsFor(card, invoker.uuid, party);
      if (effects.length > 0 && !isTurnOver(card, party, rules))
        yield { actor, invoker, party, effects, isTorn: parties.length > 1 };
    }
  }
}
