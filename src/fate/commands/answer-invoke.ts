/** What can happen to an invoke while its card is open. */
import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireOwner } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import type { RollCard } from "../cards/roll-card.ts";
import { otherParty, type Invoke } from "../rules/exchange.ts";
import { isAgainstSufferer } from "../rules/invokes.ts";
import { requireParticipant } from "../stage/cast.ts";
import { publicName } from "../stage/names.ts";
import { spendPoint } from "../stage/purse.ts";
import { requireOpenRoll, requireOwnParty } from "./guards.ts";
import { invoke } from "./invoke.ts";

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
