/** What an action and a defence have in common: dice, an approach, and whatever was declared before rolling. */
import * as v from "valibot";
import { requireItem } from "../../core/documents.ts";
import { Refusal } from "../../core/refusal.ts";
import { doing } from "../../requests/intent.ts";
import { dice, integer, uuid } from "../../requests/payload.ts";
import type { Participant } from "../data/cast.ts";
import { readFateDice } from "../data/dice.ts";
import { publicReference } from "../data/names.ts";
import { fateSettings } from "../data/settings.ts";
import type { Throw } from "../rules/exchange.ts";
import { fits, type KnownStunt } from "../rules/stunts.ts";
import { METHODS, type Action, type Method } from "../rules/terms.ts";
import { requireOwnItem } from "./guards.ts";

export const ladderValue = integer(-99, 99);

export const throwPayload = {
  dice,
  doing,
  approach: v.picklist(METHODS),
  modifier: v.optional(ladderValue, 0),
  stunt: v.optional(uuid),
  burden: v.optional(uuid),
};

type ThrowPayload = v.InferOutput<v.ObjectSchema<typeof throwPayload, undefined>>;

export function requireFittingStunt(
  actor: Participant,
  uuid: string,
  approach: Method,
  action: Action,
): KnownStunt {
  const stunt = requireOwnItem(actor, uuid, "stunt").system.known;
  if (!fits(stunt, approach, action))
    throw new Refusal("FAF.Fate.Refused.stuntMismatch", { name: stunt.name });
  return stunt;
}

/** Of all the stunts, only a bonus adds to the dice. */
export function bonusesOf(stunt: KnownStunt | null): Throw["stunts"] {
  return stunt?.effect === "bonus"
    ? [{ ...publicReference(requireItem(stunt.uuid, "stunt")), amount: stunt.amount }]
    : [];
}

export function readThrow(
  actor: Participant,
  action: Action,
  payload: ThrowPayload,
): { thrown: Throw; roll: Roll; stunt: KnownStunt | null } {
  const { approach, modifier } = payload;
  const { roll, faces } = readFateDice(payload.dice);
  const stunt = payload.stunt ? requireFittingStunt(actor, payload.stunt, approach, action) : null;
  if (payload.burden && !fateSettings.ownConsequences.get()) throw new Refusal("FAF.Fate.Refused.noBurdens");
  const burden = payload.burden
    ? publicReference(requireOwnItem(actor, payload.burden, "consequence"))
    : null;
  const rating = actor.system.bonusFor(approach);
  return {
    thrown: { doing: payload.doing, approach, rating, modifier, faces, stunts: bonusesOf(stunt), burden },
    roll,
    stunt,
  };
}
