import * as v from "valibot";
import { isItem, referenceTo, requireGM, requireOwner } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Changes } from "../../requests/changes.ts";
import { dice, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { requireSameTable } from "../../table/data/episodes.ts";
import { requireParticipant, type Participant } from "../data/cast.ts";
import { readFateDice } from "../data/dice.ts";
import {
  invokableOf,
  invokerOf,
  invokeRulesFor,
  isAround,
  mayLendHand,
  partiesOpenTo,
  stageOfRoll,
} from "../data/invokable.ts";
import { publicReference, publicName, type AnyAspect } from "../data/names.ts";
import {
  INVOKE_EFFECTS,
  otherParty,
  PARTIES,
  type Exchange,
  type Invoke,
  type Price,
} from "../rules/exchange.ts";
import { invokeObstacle, isRefusable, priceOf, usualParty } from "../rules/invokes.ts";
import { requireAvailable, requireOwnParty, requirePlay } from "./guards.ts";
import { payerName, spendPoint } from "./points.ts";

function requireInvoker(exchange: Exchange, uuid: string | null, sender: User): Participant | null {
  if (uuid === null) {
    requireGM(sender);
    return null;
  }
  const actor = requireParticipant(uuid);
  requireOwner(sender, actor);
  requireSameTable(actor, requireParticipant(exchange.actor.uuid));
  if (!sender.isGM && !isAround(exchange, actor)) throw new Refusal("FAF.Fate.Refused.notInCast");
  return actor;
}

/** Boosts and free invokes belong to a side, so any of its members may spend them, wherever they are kept. */
function pay(changes: Changes, exchange: Exchange, actor: Participant | null, aspect: AnyAspect): Price {
  const invoker = invokerOf(actor, exchange);
  const price = priceOf(invokableOf(aspect), invoker);
  const cause = phrase("FAF.Fate.Cause.invoke", { aspect: publicName(publicReference(aspect).name) });
  if (!aspect.actor || (price !== "boost" && price !== "free"))
    return spendPoint(changes, actor, cause, stageOfRoll(exchange));

  const holder = changes.toAnother(aspect.actor, cause);
  const secret = aspect.system.hidden;
  if (price === "boost") holder.deleteItem(aspect, { secret });
  else holder.item(aspect, { secret }).add(`system.freeInvokes.${invoker.side}`, -1);
  return price;
}

export const invoke = defineRequest({
  name: "fate.invoke",
  payload: {
    card: uuid,
    /** Which roll, on a contest's card. */
    entry: v.optional(text()),
    /** Null for the GM, who needs no character to invoke. */
    actor: v.nullable(uuid),
    aspect: uuid,
    effect: v.picklist(INVOKE_EFFECTS),
    party: v.optional(v.picklist(PARTIES)),
    dice: v.optional(dice, ""),
  },
  plan({ payload, sender, changes }) {
    const play = requirePlay(payload.card, payload.entry, sender, changes);
    const { exchange } = play;
    const actor = requireInvoker(exchange, payload.actor, sender);
    const aspect = requireAvailable(exchange, payload.aspect, sender);
    const invoker = invokerOf(actor, exchange);
    const parties = partiesOpenTo(exchange, invoker);
    const { effect, party = usualParty(exchange, invoker.uuid, parties, effect) } = payload;
    const obstacle = parties.includes(party)
      ? invokeObstacle(
          exchange,
          { invoker, aspect: invokableOf(aspect), effect, party },
          invokeRulesFor(sender),
        )
      : "wrongParty";
    if (obstacle) throw new Refusal(`FAF.Fate.Refused.${obstacle}`, { name: payerName(actor) });

    const reroll = effect === "reroll" ? readFateDice(payload.dice) : null;
    const made: Invoke = {
      id: changes.id,
      by: actor ? referenceTo(actor) : { uuid: "", name: "" },
      aspect: publicReference(aspect),
      effect,
      party,
      price: pay(changes, exchange, actor, aspect),
      faces: reroll?.faces ?? [],
      sufferer: isItem(aspect, "consequence") ? (aspect.actor?.uuid ?? null) : null,
      refusal: null,
    };
    play.amend({ invokes: [...exchange.invokes, made] }, reroll?.roll);
  },
});

function requireInvoke(exchange: Exchange, id: string): Invoke {
  const made = exchange.invokes.find((each) => each.id === id);
  if (!made) throw new Refusal("FAF.Fate.Refused.invokeGone");
  return made;
}

/** The sufferer pays a point so that their consequence does not count. The invoker's cost stays spent. */
export const refuseInvoke = defineRequest({
  name: "fate.refuseInvoke",
  payload: { card: uuid, invoke: text() },
  plan({ payload, sender, changes }) {
    const play = requirePlay(payload.card, payload.invoke, sender, changes);
    const { exchange } = play;
    const made = requireInvoke(exchange, payload.invoke);
    if (!isRefusable(exchange, made, invokeRulesFor(sender)))
      throw new Refusal("FAF.Fate.Refused.nothingToRefuse");
    const sufferer = requireOwnParty(exchange, otherParty(made.party), sender);
    spendPoint(changes, sufferer, phrase("FAF.Fate.Cause.refuse", { aspect: publicName(made.aspect.name) }));
    const invokes = exchange.invokes.map((each) => (each === made ? { ...each, refusal: changes.id } : each));
    play.amend({ invokes });
  },
});

/** What is given back is read from the ledgers, never from the card. */
export const takeBackInvoke = defineRequest({
  name: "fate.takeBackInvoke",
  payload: { card: uuid, invoke: text() },
  plan({ payload, sender, changes }) {
    const play = requirePlay(payload.card, payload.invoke, sender, changes);
    const { exchange } = play;
    const made = requireInvoke(exchange, payload.invoke);
    if (!sender.isGM) {
      if (!made.by.uuid || made.effect === "reroll" || made.refusal) {
        throw new Refusal("FAF.Fate.Refused.gmTakesBack");
      }
      requireOwner(sender, requireParticipant(made.by.uuid));
    }
    play.amend({ invokes: exchange.invokes.filter((each) => each !== made) });
    changes.takeBack(play.card, {
      ownRequest: invoke.name,
      where: ({ request: { id, name } }) =>
        (name === invoke.name && id === made.id) || (name === refuseInvoke.name && id === made.refusal),
    });
  },
});

/** An ally gives up their action to add 1 to a roll, or thinks better of it. */
export const help = defineRequest({
  name: "fate.help",
  payload: {
    card: uuid,
    entry: v.optional(text()),
    actor: uuid,
    party: v.picklist(PARTIES),
    helps: v.boolean(),
  },
  plan({ payload: { party, ...payload }, sender, changes }) {
    const play = requirePlay(payload.card, payload.entry, sender, changes);
    const { exchange } = play;
    const actor = requireParticipant(payload.actor);
    requireInvoker(exchange, actor.uuid, sender);
    if (!payload.helps)
      return play.amend({ helpers: exchange.helpers.filter(({ uuid }) => uuid !== actor.uuid) });
    if (!mayLendHand(exchange, actor, party, sender)) throw new Refusal("FAF.Fate.Refused.cannotHelp");
    play.amend({ helpers: [...exchange.helpers, { ...referenceTo(actor), party }] });
  },
});
