/** The aspects that the reader of a roll card can invoke, for whom, and at what price. */
import { isActor, isItem, nameOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { fold } from "../../../lib/words.ts";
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
import { fateSettings } from "../../data/settings.ts";
import { otherParty, personOf, type Exchange, type InvokeEffect, type Party } from "../../rules/exchange.ts";
import { effectsFor, invokeObstacle, isTurnOver, priceOf, type Invoker } from "../../rules/invokes.ts";
import { walletAllowance } from "../../rules/points.ts";

/** A list that is longer gets a field to narrow it by. */
const SHORT_LIST = 6;

/** A roll card, which has a message of its own, or one roll of a contest. */
type Invoked = Exchange & { parent?: ChatMessage };

/** Someone for whom the reader can invoke, and the party that they would back. */
interface Backer {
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

function labelOf(card: Invoked, { actor, party, isTorn }: Backer): string {
  const name = actor ? nameOf(actor) : t("FAF.Fate.Card.gm");
  const backed = personOf(card, party)?.name ?? t("FAF.Fate.Card.difficulty");
  return isTorn ? t("FAF.Fate.Invoke.backing", { name, backed }) : name;
}

function purseOf(card: Invoked, actor: Participant | null): string {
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

type AspectOption = Button & { price: string; isFree: boolean; isLikely: boolean };

function aspectOption(
  card: Invoked,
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
  const isInPlay = isItem(item, "aspect") && item.system.kind === "situation" && item.system.creator !== null;
  const isOwn = isItem(item, "aspect") && item.actor?.uuid === invoker.uuid;
  const isLikely = isFree || (!obstacle && (paysSufferer || isInPlay || isOwn));
  const hints = [
    isLikely && !isOwn && item.actor && nameOf(item.actor),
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
      isLikely,
      disabled: obstacle !== null,
    },
  ];
}

interface InvokePanel {
  isOpen: true;
  backers: Maybe<(Button & { selected: boolean })[]>;
  actor: string;
  party: Party;
  effect: InvokeEffect;
  effectField: string;
  effects: Option[];
  purse: string;
  isLong: boolean;
  /** What to say if nothing is listed. */
  empty: string;
  groups: { name: string; options: AspectOption[] }[];
}

/** `panel` is the name under which the reader opens and closes it. */
export type InvokeView = (InvokePanel | { isOpen: false }) & { panel: string };

/** Null if the reader has nobody to invoke for. */
export function invokeView(
  card: Invoked,
  viewer: CardViewer,
  people: Participant[],
  panel = "invoke",
): InvokeView | null {
  if (viewer.panel !== panel) return backersOf(card, people).next().done ? null : { isOpen: false, panel };
  const open = invokePanel(card, viewer, people);
  return open && { ...open, panel };
}

function invokePanel(card: Invoked, { draft }: CardViewer, people: Participant[]): InvokePanel | null {
  const backers = [...backersOf(card, people)];
  const backer = backers.find((each) => keyOf(each) === draft.backer) ?? backers[0];
  if (!backer) return null;

  // Each backer has other effects, so each remembers its own pick.
  const effectField = `effect-${keyOf(backer)}`;
  const effect = backer.effects.find((each) => each === draft[effectField]) ?? backer.effects[0] ?? "bonus";
  const holders = new Set([...(backer.actor ? [backer.actor] : []), ...holdersAround(card, people)]);
  const known = [...holders].map((holder) => ({
    name: nameOf(holder),
    aspects: aspectsOf(holder).filter((aspect) => isKnownTo(game.user, aspect)),
  }));
  const words = typeof draft.search === "string" ? fold(draft.search).split(" ") : [];
  const groups = known.map(({ name, aspects }) => ({
    name,
    options: aspects
      .filter((aspect) => words.every((word) => fold(`${aspect.name} ${name}`).includes(word)))
      .flatMap((aspect) => aspectOption(card, backer, effect, aspect)),
  }));
  const likely = groups.flatMap(({ options }) => options.filter(({ isLikely }) => isLikely));
  const first = [
    { name: t("FAF.Fate.Invoke.freeGroup"), options: likely.filter(({ isFree }) => isFree) },
    { name: t("FAF.Fate.Invoke.likelyGroup"), options: likely.filter(({ isFree }) => !isFree) },
  ];
  const rest = groups.map(({ name, options }) => ({
    name,
    options: options.filter(({ isLikely }) => !isLikely),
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
    isLong: words.some(Boolean) || known.flatMap(({ aspects }) => aspects).length > SHORT_LIST,
    empty: t(`FAF.Fate.Invoke.${words.some(Boolean) ? "noMatch" : "none"}`),
    groups: [...first, ...rest].filter(({ options }) => options.length > 0),
  };
}

/** A GM owns everyone, but usually invokes for an NPC, for their own roll, or for the opposition at large. */
function* candidatesOf(card: Invoked, people: Participant[]): Generator<Participant | null> {
  const [roller, target] = [findParticipant(card.actor), findParticipant(card.target)];
  const parties = (card.defence ? [target, roller] : [roller, target]).filter((actor) => actor !== null);
  if (game.user.isGM) {
    yield* parties.filter((actor) => !actor.hasPlayerOwner || (actor === roller && card.parent?.isAuthor));
    yield null;
  }
  yield* parties.filter((actor) => actor.isOwner);
  // A player's own characters are never lost in a crowd.
  yield* game.user.isGM ? people : peopleIn(stageOfRoll(card)).filter((actor) => actor.isOwner);
}

/** The likeliest first, and one at a time: a card with its panel closed only asks whether there is any. */
function* backersOf(card: Invoked, people: Participant[]): Generator<Backer> {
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
