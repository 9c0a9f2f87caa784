import * as v from "valibot";
import type { ActorChanges } from "../../commands/actor-changes.ts";
import { dice, uuid, visibility } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { readDice } from "../../foundry/dice.ts";
import { isActor, requireGM, requireOwner } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase, signed } from "../../foundry/text.ts";
import { titleOf } from "../cards/wording.ts";
import { attemptOf, hindranceTo, intentSchema, type Attempt } from "../dice/intent.ts";
import { MoveRoll, TWO_D6 } from "../dice/move-roll.ts";
import { referenceTo, requirePerson } from "../people.ts";
import { totalOfRoll, type Modifier } from "../rules/modifiers.ts";
import { aimsAtTarget } from "../rules/move.ts";
import { rollersLot, type Play } from "../rules/play.ts";
import { settings } from "../settings.ts";
import { book, removeModifier, UNBOOKED } from "./bookkeeping.ts";

export const STALE_BONUS = "FAF.Mafia.Refusal.staleBonus";

export const makeMove = defineRequest({
  name: "mafia.makeMove",
  payload: {
    intent: intentSchema,
    dice: v.nullable(dice),
    illegal: v.nullable(v.boolean()),
    safe: v.nullable(v.boolean()),
    target: v.nullable(uuid),
    override: v.boolean(),
    visibility,
  },
  async plan({ payload, sender, changes }) {
    const attempt = await attemptOf(payload.intent);
    const { actor, kind, name, stat, modifiers } = attempt;
    requireOwner(sender, actor);
    if (payload.override || payload.intent.certain) requireGM(sender);
    if (!payload.override) requireAble(attempt);

    const thrown = attempt.move.roll === "none" ? null : checkedDice(payload.dice ?? "", modifiers);
    const move = { ...attempt.move, illegal: payload.illegal ?? attempt.move.illegal };
    const safe = payload.safe ?? settings.safePlace.get();
    const byNpc = actor.type === "mafiaNpc";
    const play: Play = { kind, move, faces: thrown?.faces ?? [], modifiers, safe, chosen: [], byNpc };
    const cause = titleOf(attempt);

    // This is the same whatever the dice show, so it gives no private roll away.
    if (payload.visibility !== "self") useUp(changes.toOwn(actor, cause), attempt);
    const applied = payload.visibility === "public" && !move.needsApproval;
    const booked = applied ? book(changes, { actor, cause, source: name, lot: rollersLot(play) }) : UNBOOKED;

    const target =
      payload.target && aimsAtTarget(move) ? { target: referenceTo(requirePerson(payload.target)) } : {};
    const description = thrown ? "" : attempt.description;
    changes.post({
      type: "mafiaMove",
      actor,
      visibility: payload.visibility,
      ...(thrown && { roll: thrown.roll }),
      system: { ...play, ...target, roller: referenceTo(actor), name, description, stat, applied, booked },
    });
  },
});

function requireAble({ actor, kind, move }: Attempt): void {
  const hindrance = hindranceTo(actor, move);
  if (hindrance) throw hindrance;
  const hasHeat = isActor(actor, "mafiaCharacter") && actor.system.heat.value > 0;
  if (kind === "lieLow" && !hasHeat) throw new Refusal("FAF.Mafia.Refusal.noHeat", { name: actor.name });
}

function checkedDice(json: string, modifiers: Modifier[]): { roll: Roll; faces: number[] } {
  const thrown = readDice(json, MoveRoll, TWO_D6);
  if (thrown.roll.total !== totalOfRoll(thrown.faces, modifiers)) throw new Refusal(STALE_BONUS);
  return thrown;
}

function useUp(entry: ActorChanges, { actor, modifiers }: Attempt): void {
  for (const { source, id, name, value } of modifiers) {
    if (source === "exposed") entry.set("system.exposed", false);
    if (source !== "carried") continue;
    const label = phrase("FAF.Mafia.Effect.usedUp", { name, amount: signed(value) });
    removeModifier(entry, actor, id, { label });
  }
}
