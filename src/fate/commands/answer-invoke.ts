/** What can happen to an invoke while its card is open. */
import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireOwner } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import { publicName } from "../cards/names.ts";
import type { RollCard } from "../cards/roll-card.ts";
import { otherParty, type Invoke } from "../rules/exchange.ts";
import { isAgainstSufferer } from "../rules/invokes.ts";
import { spendPoint } from "../stage/purse.ts";
import { requireOpenRoll, requireOwnParty, requireParticipant } from "./guards.ts";
import { invokeRequest } from "./invoke.ts";

function requireInvoke(card: RollCard, id: string): Invoke {
  const invoke = card.invokes.find((each) => each.id === id);
  if (!invoke) throw new Refusal("FAF.Fate.Refused.invokeGone");
  return invoke;
}

/** The sufferer pays a point so that their consequence does not count. The invoker's cost stays spent. */
export const refuseInvokeRequest = defineRequest({
  name: "fate.refuseInvoke",
  payload: { card: uuid, invoke: text() },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    const invoke = requireInvoke(card, payload.invoke);
    if (!isAgainstSufferer(card, invoke)) throw new Refusal("FAF.Fate.Refused.nothingToRefuse");
    const sufferer = requireOwnParty(card, otherParty(invoke.party), sender);
    spendPoint(
      changes,
      sufferer,
      phrase("FAF.Fate.Cause.refuse", { aspect: publicName(invoke.aspect.name) }),
    );
    const invokes = card.invokes.map((each) => (each === invoke ? { ...each, refusal: changes.id } : each));
    changes.amend(card, { invokes });
  },
});

/** What is given back is read from the ledgers, never from the card. */
export const takeBackInvokeRequest = defineRequest({
  name: "fate.takeBackInvoke",
  payload: { card: uuid, invoke: text() },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    const invoke = requireInvoke(card, payload.invoke);
    if (!sender.isGM) {
      if (!invoke.by.uuid || invoke.effect === "reroll" || invoke.refusal) {
        throw new Refusal("FAF.Fate.Refused.gmTakesBack");
      }
      requireOwner(sender, requireParticipant(invoke.by.uuid));
    }
    changes.amend(card, { invokes: card.invokes.filter((each) => each !== invoke) });
    changes.takeBack(card, {
      ownRequest: invokeRequest.name,
      where: ({ request: { id, name } }) =>
        (name === invokeRequest.name && id === invoke.id) ||
        (name === refuseInvokeRequest.name && id === invoke.refusal),
    });
  },
});
