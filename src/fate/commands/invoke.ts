import * as v from "valibot";
import type { Changes } from "../../commands/changes.ts";
import { dice, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { isItem, requireGM, requireOwner } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import type { RollCard } from "../cards/roll-card.ts";
import { readFateDice } from "../dice/fate-roll.ts";
import { INVOKE_EFFECTS, PARTIES, type Invoke, type Price } from "../rules/exchange.ts";
import { invokeObstacle, priceOf, usualParty } from "../rules/invokes.ts";
import { requireParticipant, type Participant } from "../stage/cast.ts";
import { named, namedAspect, publicName, type AnyAspect } from "../stage/names.ts";
import { payerName, spendPoint } from "../stage/purse.ts";
import { invokableOf, invokeRulesFor, invokerOf, isAround, partiesOpenTo } from "../stage/reach.ts";
import { requireInReach, requireOpenRoll } from "./guards.ts";

function requireInvoker(card: RollCard, uuid: string | null, sender: User): Participant | null {
  if (uuid === null) {
    requireGM(sender);
    return null;
  }
  const actor = requireParticipant(uuid);
  requireOwner(sender, actor);
  if (!sender.isGM && !isAround(card, actor)) throw new Refusal("FAF.Fate.Refused.notInCast");
  return actor;
}

/** Boosts and free invokes belong to a side, so any of its members may spend them, wherever they are kept. */
function pay(changes: Changes, actor: Participant | null, aspect: AnyAspect): Price {
  const invoker = invokerOf(actor);
  const price = priceOf(invokableOf(aspect), invoker);
  const cause = phrase("FAF.Fate.Cause.invoke", { aspect: publicName(namedAspect(aspect).name) });
  if (!aspect.actor || (price !== "boost" && price !== "free")) return spendPoint(changes, actor, cause);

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
    const aspect = requireInReach(card, payload.aspect, sender);
    const invoker = invokerOf(actor);
    const parties = partiesOpenTo(card, invoker);
    const { effect, party = usualParty(card, invoker.uuid, parties, effect) } = payload;
    const obstacle = parties.includes(party)
      ? invokeObstacle(card, { invoker, aspect: invokableOf(aspect), effect, party }, invokeRulesFor(sender))
      : "wrongParty";
    if (obstacle) throw new Refusal(`FAF.Fate.Refused.${obstacle}`, { name: payerName(actor) });

    const reroll = effect === "reroll" ? readFateDice(payload.dice) : null;
    const made: Invoke = {
      id: changes.id,
      by: actor ? named(actor) : { uuid: "", name: "" },
      aspect: namedAspect(aspect),
      effect,
      party,
      price: pay(changes, actor, aspect),
      faces: reroll?.faces ?? [],
      sufferer: isItem(aspect, "consequence") ? (aspect.actor?.uuid ?? null) : null,
      refusal: null,
    };
    changes.amend(card, { invokes: [...card.invokes, made] }, reroll?.roll);
  },
});
