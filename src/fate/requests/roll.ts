/** A roll, and what it is for and up against, which is set with the roll or afterwards on the card. */
import * as v from "valibot";
import { requireCard } from "../../core/card.ts";
import { isItem, referenceTo, requireOwner } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Reference } from "../../lib/reference.ts";
import type { Changes } from "../../requests/changes.ts";
import { uuid, visibility } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { requireAnswer } from "../../table/requests/roll-call.ts";
import { requireApproved } from "../../table/data/application.ts";
import { areFoes, findParticipant, requireParticipant, type Participant } from "../data/cast.ts";
import { stuntsOf } from "../data/circumstances.ts";
import { clocksFor, isBoost } from "../data/invokable.ts";
import { publicReference } from "../data/names.ts";
import { rollAwaiting } from "../data/open-rolls.ts";
import { FateRollCallCard } from "../data/roll-call-card.ts";
import { summaryOf, type RollCard } from "../data/roll-card.ts";
import { INTENTS, PLACEMENTS, type Exchange, type Throw } from "../rules/exchange.ts";
import { fits } from "../rules/stunts.ts";
import { ACTIONS, SEVERITY_SHIFTS } from "../rules/terms.ts";
import { addDefence } from "./defend.ts";
import {
  requireAvailable,
  requireOpenRoll,
  requireOwnParty,
  requireReadableBy,
  requireTarget,
} from "./guards.ts";
import { expireTraps } from "./stunts.ts";
import { ladderValue, readThrow, throwPayload } from "./throw.ts";

const arrangementPayload = {
  action: v.optional(v.picklist(ACTIONS)),
  intent: v.optional(v.picklist(INTENTS)),
  aim: v.nullish(uuid),
  target: v.nullish(uuid),
  difficulty: v.nullish(ladderValue),
};

export const roll = defineRequest({
  name: "fate.roll",
  payload: {
    actor: uuid,
    visibility,
    ...throwPayload,
    ...arrangementPayload,
    action: v.picklist(ACTIONS),
    actionAssumed: v.optional(v.boolean(), false),
    placement: v.optional(v.picklist(PLACEMENTS)),
    call: v.nullish(uuid, null),
  },
  plan({ payload, sender, changes }) {
    const { action, actionAssumed, placement = "usual", visibility, call } = payload;
    const actor = requireParticipant(payload.actor);
    requireOwner(sender, actor);
    requireApproved(actor);
    const { thrown, roll: dice, stunt } = readThrow(actor, action, payload);
    const bare = { actor: referenceTo(actor), action, roll: thrown, defence: null, invokes: [], helpers: [] };
    const plan = arranged(
      { ...bare, intent: "create", aim: null, target: null, difficulty: null },
      payload,
      sender,
    );
    if (plan.target) requireReadableBy([requireParticipant(plan.target.uuid), actor], visibility, sender);
    if (call) {
      const asked = requireCard(call, FateRollCallCard);
      requireAnswer(asked, actor, asked.isMetBy({ ...bare, ...plan }));
    }

    // Whoever rolls by clicking a stunt has chosen it for the outcome that it is meant for.
    const choice = stunt && stunt.effect !== "bonus" ? stunt.uuid : "";
    changes.post({
      type: "fateRoll",
      actor,
      roll: dice,
      visibility,
      system: { ...bare, ...plan, actionAssumed, placement, choice, call },
    });
    if (visibility === "public" && action !== "defend") expireTraps(changes, actor);
  },
});

/** Sets the action, the aim or the opposition of a roll that is already made. */
export const arrange = defineRequest({
  name: "fate.arrange",
  payload: { card: uuid, ...arrangementPayload, windsBack: v.optional(v.boolean()) },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    const actor = requireOwnParty(card, "acting", sender);
    const { action, intent, aim, difficulty, roll, invokes, helpers, defence } = card;
    const target = findParticipant(card.target) && card.target;
    const current = {
      actor: card.actor,
      action,
      intent,
      aim,
      target,
      difficulty,
      roll,
      invokes,
      helpers,
      defence,
    };
    const next = arranged(current, { action: likelyAction(card, actor, payload), ...payload }, sender);
    if (defence) requireCorrection(card, next, sender);
    // Only a GM says that a target cannot defend.
    if (next.target && typeof payload.difficulty === "number" && !sender.isGM) {
      throw new Refusal("FAF.Fate.Refused.targetDefends");
    }
    const isAltered = next.action !== action || next.difficulty !== difficulty || next.target !== target;
    if (card.call && isAltered && !sender.isGM) throw new Refusal("FAF.Call.fixed");
    if (next.target) {
      requireReadableBy([requireParticipant(next.target.uuid), actor], card.visibility, card.parent.author);
    }

    const fitting = stuntsOf(actor).filter((stunt) => fits(stunt, roll.approach, next.action));
    const stunts = roll.stunts.filter((used) => fitting.some((stunt) => stunt.uuid === used.uuid));
    const thrown = { ...roll, stunts };
    changes.amend(card, {
      ...next,
      roll: thrown,
      windsBack: payload.windsBack ?? card.windsBack,
      actionAssumed: card.actionAssumed && !payload.action && !payload.aim,
    });
    if (payload.action === "defend" && next.difficulty === null) answerWith(changes, card, actor, thrown);

    // Traps outlast a defence and nothing else, and expiring them is all that rolling or arranging writes.
    if (card.visibility !== "public" || (action === "defend") === (next.action === "defend")) return;
    if (action === "defend") expireTraps(changes, actor);
    else
      changes.takeBack(card, {
        where: ({ request }) => ["fate.roll", "fate.arrange"].includes(request.name),
      });
  },
});

type Asked = v.InferOutput<v.ObjectSchema<typeof arrangementPayload, undefined>>;

type Arrangement = Pick<Exchange, "action" | "intent" | "target" | "difficulty"> & {
  aim: Reference<string> | null;
};

/** Until someone picks the action, a roll at a foe is an attack, and any other is an Overcome. */
function likelyAction(card: RollCard, actor: Participant, { target, aim }: Asked): Asked["action"] {
  if (!card.actionAssumed || card.defence || (target === undefined && !aim)) return undefined;
  return areFoes(actor, findParticipant({ uuid: target ?? "" })) ? "attack" : "overcome";
}

/** Once the defence is rolled, a GM can still say what the roll was for, but not what it was up against. */
function requireCorrection(card: RollCard, next: Arrangement, sender: User): void {
  const isSame = next.target?.uuid === card.target?.uuid && next.difficulty === card.difficulty;
  if (!sender.isGM || !isSame) throw new Refusal("FAF.Fate.Refused.defended");
}

/** A roll made while another waits for its roller becomes that one's defence. An older roll cannot be kept for it. */
function answerWith(changes: Changes, card: RollCard, actor: Participant, thrown: Throw): void {
  const attack = rollAwaiting(actor);
  if (!attack || attack.parent.timestamp > card.parent.timestamp || card.call) return;
  if (card.visibility !== "public" && card.visibility !== attack.visibility) return;
  if (card.invokes.length + card.helpers.length > 0) throw new Refusal("FAF.Fate.Refused.invokedElsewhere");
  addDefence(changes, attack, thrown, card.parent.rolls[0]);
  changes.amend(card, {
    state: "moved",
    effects: [phrase("FAF.Fate.Effect.moved", { roll: summaryOf(attack) })],
  });
}

/** Aiming at an obstacle brings its opposition: its maker's defence, its own number, or a consequence's shifts. */
function aimedAt(exchange: Exchange, uuid: string, sender: User): Partial<Arrangement> {
  const clock = exchange.action === "overcome" && clocksFor(exchange).find((each) => each.uuid === uuid);
  if (clock) return { aim: { uuid, name: clock.name }, target: null };
  const aspect = requireAvailable(exchange, uuid, sender);
  const aim = publicReference(aspect);
  if (isBoost(aspect) || exchange.action === "attack" || exchange.action === "defend") {
    throw new Refusal("FAF.Fate.Refused.badAim");
  }
  if (exchange.action === "advantage")
    return { aim, intent: aspect.system.hidden && sender.isGM ? "discover" : "use" };
  if (isItem(aspect, "consequence"))
    return { aim, target: null, difficulty: SEVERITY_SHIFTS[aspect.system.severity] };

  const { defendedByCreator, creator, opposition } = aspect.system;
  const defender =
    defendedByCreator && creator && creator !== exchange.actor.uuid && findParticipant({ uuid: creator });
  if (defender) return { aim, target: referenceTo(defender), difficulty: null };
  return opposition === null ? { aim } : { aim, target: null, difficulty: opposition };
}

/** Whatever is not asked for stays as it is, as long as it still makes sense. */
function arranged(exchange: Exchange & Arrangement, asked: Asked, sender: User): Arrangement {
  const { action = exchange.action, aim, target, difficulty } = asked;
  const next: Arrangement = {
    action,
    intent: exchange.intent,
    aim: exchange.aim,
    target: exchange.target,
    difficulty: exchange.difficulty,
  };
  if (action !== exchange.action || asked.intent || aim === null) {
    Object.assign(next, { aim: null, intent: asked.intent ?? "create" });
  }
  if (aim) Object.assign(next, aimedAt({ ...exchange, ...next }, aim, sender));

  if (target && action === "defend") throw new Refusal("FAF.Fate.Refused.defendHasNoTarget");
  if (target === null || action === "defend") next.target = null;
  if (target) {
    next.target = referenceTo(requireTarget(target, requireParticipant(exchange.actor.uuid), sender));
    next.difficulty = null;
  }
  if (difficulty !== undefined) next.difficulty = difficulty;
  return next;
}
