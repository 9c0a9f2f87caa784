/** What a roll is for and what it is up against. It is set with the roll, or afterwards on the card. */
import * as v from "valibot";
import { uuid } from "../../commands/payload.ts";
import { isItem } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { INTENTS, type Exchange, type Named } from "../rules/exchange.ts";
import { ACTIONS, SEVERITY_SHIFTS } from "../rules/terms.ts";
import { findParticipant, requireParticipant } from "../stage/cast.ts";
import { named, namedAspect } from "../stage/names.ts";
import { isBoost } from "../stage/reach.ts";
import { requireInReach, requireTarget } from "./guards.ts";
import { LADDER } from "./throw.ts";

export const arrangementPayload = {
  action: v.optional(v.picklist(ACTIONS)),
  intent: v.optional(v.picklist(INTENTS)),
  aim: v.nullish(uuid),
  target: v.nullish(uuid),
  difficulty: v.nullish(LADDER),
};

type Asked = v.InferOutput<v.ObjectSchema<typeof arrangementPayload, undefined>>;

export type Arrangement = Pick<Exchange, "action" | "intent" | "target" | "difficulty"> & {
  aim: Named | null;
};

/** Aiming at an obstacle brings its opposition: its maker's defence, its own number, or a consequence's shifts. */
function aimedAt(exchange: Exchange, uuid: string, sender: User): Partial<Arrangement> {
  const aspect = requireInReach(exchange, uuid, sender);
  const aim = namedAspect(aspect);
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
  if (defender) return { aim, target: named(defender), difficulty: null };
  return opposition === null ? { aim } : { aim, target: null, difficulty: opposition };
}

/** Whatever is not asked for stays as it is, as long as it still makes sense. */
export function arranged(exchange: Exchange & Arrangement, asked: Asked, sender: User): Arrangement {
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
    next.target = named(requireTarget(target, requireParticipant(exchange.actor.uuid), sender));
    next.difficulty = null;
  }
  if (difficulty !== undefined) next.difficulty = difficulty;
  return next;
}
