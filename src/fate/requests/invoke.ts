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
  partiesOpenTo,
  stageOfRoll,
} from "../data/invokable.ts";
import { namedAspect, publicName, type AnyAspect } from "../data/names.ts";
import type { RollCard } from "../data/roll-card.ts";
import { INVOKE_EFFECTS, otherParty, PARTIES, type Invoke, type Price } from "../rules/exchange.ts";
import { invokeObstacle, isAgainstSufferer, priceOf, usualParty } from "../rules/invokes.ts";
import { requireAvailable, requireOpenRoll, requireOwnParty } from "./guards.ts";
import { payerName, spendPoint } from "./points.ts";

function requireInvoker(card: RollCard, uuid: string | null, sender: User): Participant | null {
  if (uuid === null) {
    requireGM(sender);
    return null;
  }
  const actor = requireParticipant(uuid);
  requireOwner(sender, actor);
  requireSameTable(actor, requireParticipant(card.actor.uuid));
  if (!sender.isGM && !isAround(card, actor)) throw new Refusal("FAF.Fate.Refused.notInCast");
  return actor;
}

/** Boosts and free invokes belong to a side, so any of its members may spend them, wherever they are kept. */
function pay(changes: Changes, card: RollCard, actor: Participant | null, aspect: AnyAspect): Price {
  const invoker = invokerOf(actor, card);
  const price = priceOf(invokableOf(aspect), invoker);
  const cause = phrase("FAF.Fate.Cause.invoke", { aspect: publicName(namedAspect(aspect).name) });
  if (!aspect.actor || (price !== "boost" && price !== "free"))
    return spendPoint(changes, actor, cause, stageOfRoll(card));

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
    /** Null for the GM, who needs no character to invoke. */
    actor: v.nullable(uuid),
    aspect: uuid,
    effect: v.picklist(INVOKE_EFFECTS),
    party: v.optional(v.picklist(PARTIES)),
    dice: v.optional(dice, ""),
  },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    const actor = requireInvoker(card, payload.actor, sender);
    const aspect = requireAvailable(card, payload.aspect, sender);
    const invoker = invokerOf(actor, card);
    const parties = partiesOpenTo(card, invoker);
    const { effect, party = usualParty(card, invoker.uuid, parties, effect) } = payload;
    const obstacle = parties.includes(party)
      ? invokeObstacle(card, { invoker, aspect: invokableOf(aspect), effect, party }, invokeRulesFor(sender))
      : "wrongParty";
    if (obstacle) throw new Refusal(`FAF.Fate.Refused.${obstacle}`, { name: payerName(actor) });

    const reroll = effect === "reroll" ? readFateDice(payload.dice) : null;
    const made: Invoke = {
      id: changes.id,
      by: actor ? referenceTo(actor) : { uuid: "", name: "" },
      aspect: namedAspect(aspect),
      effect,
      party,
      price: pay(changes, card, actor, aspect),
      faces: reroll?.faces ?? [],
      sufferer: isItem(aspect, "consequence") ? (aspect.actor?.uuid ?? null) : null,
      refusal: null,
    };
    changes.amend(card, { invokes: [...card.invokes, made] }, reroll?.roll);
  },
});

function requireInvoke(card: RollCard, id: string): Invoke {
  const made = card.invokes.find((each) => each.id === id);
  if (!made) throw new Refusal("FAF.Fate.Refused.invokeGone");
  return made;
}

/** The sufferer pays a point so that their consequence does not count. The invoker's cost stays spent. */
export const refuseInvoke = defineRequest({
  name: "fate.refuseInvoke",
  payload: { card: uuid, invoke: text() },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    const made = requireInvoke(card, payload.invoke);
    if (!isAgainstSufferer(card, made)) throw new Refusal("FAF.Fate.Refused.nothingToRefuse");
    const sufferer = requireOwnParty(card, otherParty(made.party), sender);
    spendPoint(changes, sufferer, phrase("FAF.Fate.Cause.refuse", { aspect: publicName(made.aspect.name) }));
    const invokes = card.invokes.map((each) => (each === made ? { ...each, refusal: changes.id } : each));
    changes.amend(card, { invokes });
  },
});

/** What is given back is read from the ledgers, never from the card. */
export const takeBackInvoke = defineRequest({
  name: "fate.takeBackInvoke",
  payload: { card: uuid, invoke: text() },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    const made = requireInvoke(card, payload.invoke);
    if (!sender.isGM) {
      if (!made.by.uuid || made.effect === "reroll" || made.refusal) {
        throw new Refusal("FAF.Fate.Refused.gmTakesBack");
      }
      requireOwner(sender, requireParticipant(made.by.uuid));
    }
    changes.amend(card, { invokes: card.invokes.filter((each) => each !== made) });
    changes.takeBack(card, {
      ownRequest: invoke.name,
      where: ({ request: { id, name } }) =>
        (name === invoke.name && id === made.id) || (name === refuseInvoke.name && id === made.refusal),
    });
  },
});
