import * as v from "valibot";
import { requireCard } from "../../core/card.ts";
import { readDice } from "../../core/dice.ts";
import { isActor, referenceTo, requireGM, requireOwner } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { signed } from "../../lib/numbers.ts";
import type { ActorChanges } from "../../requests/actor-changes.ts";
import { doing } from "../../requests/intent.ts";
import { dice, uuid, visibility } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { requireApproved } from "../../table/data/application.ts";
import { episodeOf } from "../../table/data/episodes.ts";
import { requireAnswer } from "../../table/requests/roll-call.ts";
import {
  attemptOf,
  declarationSchema,
  hindranceTo,
  MoveRoll,
  TWO_D6,
  type Attempt,
} from "../data/attempt.ts";
import { requirePerson, tokenActorOf, type Person } from "../data/people.ts";
import { MafiaRollCallCard } from "../data/roll-call-card.ts";
import { isSafe, isSeated, requireWithinReach } from "../data/tables.ts";
import { titleOf } from "../data/wording.ts";
import { totalOfRoll, type Modifier } from "../rules/modifiers.ts";
import { aimsAtTarget } from "../rules/move.ts";
import { impactOnRoller, type Play } from "../rules/play.ts";
import { book, removeModifier, UNBOOKED } from "./bookkeeping.ts";

export const STALE_BONUS = "FAF.Mafia.Refusal.staleBonus";

export const makeMove = defineRequest({
  name: "mafia.makeMove",
  payload: {
    intent: declarationSchema,
    doing,
    dice: v.nullable(dice),
    illegal: v.nullable(v.boolean()),
    safe: v.nullable(v.boolean()),
    target: v.nullable(uuid),
    override: v.boolean(),
    visibility,
    call: v.nullish(uuid, null),
  },
  async plan({ payload, sender, changes }) {
    const attempt = await attemptOf(payload.intent);
    const { actor, kind, name, stat, modifiers } = attempt;
    requireOwner(sender, actor);
    requireApproved(actor);
    if (payload.override || payload.intent.certain) requireGM(sender);
    if (!payload.override) requireAble(attempt);

    const thrown = attempt.move.roll === "none" ? null : checkedDice(payload.dice ?? "", modifiers);
    const move = { ...attempt.move, illegal: payload.illegal ?? attempt.move.illegal };
    const { call } = payload;
    if (call) requireAsCalled(call, { ...attempt, move }, sender);
    const target = payload.target && aimsAtTarget(move) ? tokenActorOf(requirePerson(payload.target)) : null;
    if (target) requireWithinReach(actor, target);
    const safe = payload.safe ?? isSafe(episodeOf(isSeated(actor) ? actor : target));
    const byNpc = actor.type === "mafiaNpc";
    const play: Play = { kind, move, faces: thrown?.faces ?? [], modifiers, safe, chosen: [], byNpc };
    const cause = titleOf(attempt);

    // This is the same whatever the dice show, so it gives no private roll away.
    if (payload.visibility !== "self") useUp(changes.toOwn(actor, cause), attempt);
    const applied = payload.visibility === "public" && !move.needsApproval;
    const booked = applied
      ? book(changes, { actor, cause, source: name, impact: impactOnRoller(play) })
      : UNBOOKED;

    const description = thrown ? "" : attempt.description;
    changes.post({
      type: "mafiaMove",
      actor,
      visibility: payload.visibility,
      ...(thrown && { roll: thrown.roll }),
      system: {
        ...play,
        ...(target && { target: referenceTo(target) }),
        roller: referenceTo(actor),
        name,
        description,
        doing: payload.doing,
        stat,
        applied,
        booked,
        call,
      },
    });
  },
});

function requireAble({ actor, kind, move }: Attempt): void {
  const hindrance = hindranceTo(actor, move);
  if (hindrance) throw hindrance;
  const hasHeat = isActor(actor, "mafiaCharacter") && actor.system.heat.value > 0;
  if (kind === "lieLow" && !hasHeat) throw new Refusal("FAF.Mafia.Refusal.noHeat", { name: actor.name });
}

function requireAsCalled(uuid: string, { actor, kind, stat, move }: Attempt, sender: User): void {
  const call = requireCard(uuid, MafiaRollCallCard);
  const isExcused = call.illegal && !move.illegal;
  requireAnswer(call, actor, kind === "stat" && stat === call.stat && (sender.isGM || !isExcused));
}

function checkedDice(json: string, modifiers: Modifier[]): { roll: Roll; faces: number[] } {
  const thrown = readDice(json, MoveRoll, TWO_D6);
  if (thrown.roll.total !== totalOfRoll(thrown.faces, modifiers)) throw new Refusal(STALE_BONUS);
  return thrown;
}

function useUp(entry: ActorChanges<Person>, { actor, modifiers }: Attempt): void {
  for (const { source, id, name, value } of modifiers) {
    if (source === "exposed") entry.set("system.exposed", false);
    if (source !== "carried") continue;
    const label = phrase("FAF.Mafia.Effect.usedUp", { name, amount: signed(value) });
    removeModifier(entry, actor, id, { label });
  }
}
