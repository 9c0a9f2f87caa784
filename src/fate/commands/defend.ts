import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { findItem } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { RollCard } from "../cards/roll-card.ts";
import type { Participant } from "../stage/cast.ts";
import { requireOpenRoll, requireOwnParty } from "./guards.ts";
import { readThrow, throwPayload } from "./throw.ts";

function requireDefender(card: RollCard, sender: User): Participant {
  const defender = requireOwnParty(card, "opposing", sender);
  if (card.defence) throw new Refusal("FAF.Fate.Refused.defended");
  return defender;
}

export const defend = defineRequest({
  name: "fate.defend",
  payload: { card: uuid, ...throwPayload },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    const { thrown, roll } = readThrow(requireDefender(card, sender), "defend", payload);
    if (card.invokes.some(({ party, aspect }) => party === "acting" && aspect.uuid === payload.burden)) {
      throw new Refusal("FAF.Fate.Refused.aspectUsed");
    }
    changes.amend(card, { defence: thrown }, roll);
  },
});

/** With no defence, the roll meets the passive opposition of what it is aimed at, or else a difficulty of 0. */
export const waiveDefence = defineRequest({
  name: "fate.waiveDefence",
  payload: { card: uuid },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    requireDefender(card, sender);
    const obstacle = card.action === "overcome" ? findItem(card.aim?.uuid, "aspect") : null;
    changes.amend(card, { difficulty: obstacle?.system.opposition ?? 0 });
  },
});
