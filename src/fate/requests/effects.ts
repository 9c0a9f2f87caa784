/** Carries out the effects of the outcome table, and says what each did. */
import { findItem, nameOf } from "../../core/documents.ts";
import { phrase, t, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { signed } from "../../lib/numbers.ts";
import type { Changes } from "../../requests/changes.ts";
import { planTick } from "../../table/requests/clocks.ts";
import { requireParticipant, sideOf, stageOf, type Participant } from "../data/cast.ts";
import { aimOf, clocksFor, secretsFor } from "../data/invokable.ts";
import { publicName, type AnyAspect } from "../data/names.ts";
import type { RollCard } from "../data/roll-card.ts";
import { personOf, placementOf } from "../rules/exchange.ts";
import { segmentsFor, type Effect, type Hit } from "../rules/settlement.ts";
import { usesLeft } from "../rules/stunts.ts";
import type { Side } from "../rules/terms.ts";
import { requireAvailable, requireOwnItem, type Settling } from "./guards.ts";
import { applyTreatment, giveConsequence } from "./harm.ts";
import { earnPoints, requireScene, sceneOrMaker } from "./points.ts";

export function applyEffect(settling: Settling, effect: Effect): Phrase[] {
  const { card, changes, cause } = settling;
  if (effect.kind === "advantage") return applyAdvantage(settling, effect);
  if (effect.kind === "overcome") return [...applyTreatment(settling, effect.heals), ...moveClock(settling)];
  // Marking it is the victim's own step.
  if (effect.kind === "damage") return [damageLine(card, effect)];

  const actor = requireParticipant(personOf(card, effect.party)?.uuid);
  const name = nameOf(actor);
  switch (effect.kind) {
    case "consequence":
      return [giveConsequence(settling, effect.party, effect.severity)];
    case "boost": {
      const isNamed = effect.party === "acting" && card.action === "advantage";
      return [giveBoost(changes, actor, cause, isNamed ? settling.names.aspectName : "")];
    }
    case "point":
      return [payForConsequence(changes, actor, effect.consequence)];
    case "stunt": {
      const stunt = requireOwnItem(actor, effect.stunt.uuid, "stunt");
      if (usesLeft(effect.stunt) !== null)
        changes.toOwn(actor, cause).item(stunt).add("system.uses.spent", 1);
      const isCancelled = effect.stunt.effect === "cancelAttack";
      if (stunt.system.hidden)
        return [phrase(`FAF.Fate.Effect.Hidden.${isCancelled ? "cancelled" : "stunt"}`, { name })];
      return [phrase(`FAF.Fate.Effect.${isCancelled ? "cancelled" : "stunt"}`, { name, stunt: stunt.name })];
    }
  }
}

function moveClock({ card, changes, cause }: Settling): Phrase[] {
  const clock = clocksFor(card).find(({ uuid }) => uuid === card.aim?.uuid);
  if (!clock) return [];
  // A full clock posts a card, and the tick must belong to this one.
  changes.amend(card, {});
  const moved = planTick(changes, { clock, by: segmentsFor(card, card.windsBack), game: "fate", cause });
  const { value, max } = clock.system;
  return [
    phrase("FAF.Fate.Effect.clock", { clock: clock.name, by: signed(moved), value: value + moved, max }),
  ];
}

export function giveBoost(changes: Changes, actor: Participant, cause: Phrase, typed = ""): Phrase {
  const name = typed || t("FAF.Fate.Unnamed.boost");
  changes
    .toAnother(actor, cause)
    .createItem({ name, type: "aspect", system: { kind: "boost", creator: actor.uuid } });
  return phrase("FAF.Fate.Effect.boost", { name: nameOf(actor), aspect: publicName(name) });
}

export function payForConsequence(changes: Changes, actor: Participant, consequence: string): Phrase {
  const aspect = publicName(consequence);
  earnPoints(changes, actor, 1, phrase("FAF.Fate.Cause.suffered", { aspect }));
  return phrase("FAF.Fate.Effect.point", { name: nameOf(actor), aspect });
}

export function damageLine(card: RollCard, { party, shifts }: Hit): Phrase {
  const damage = phrase("FAF.Fate.Effect.damage", { count: shifts });
  return personOf(card, party) ? damage : phrase("FAF.Fate.Effect.untaken", { damage });
}

/** The aspect that the GM picked, or else the first that is hidden. A target's secrets need the target's click. */
function hiddenAspect({ card, sender }: Settling): AnyAspect | null {
  const picked = findItem(card.aim?.uuid, "aspect", "consequence");
  const secrets = secretsFor(card);
  if (picked && (sender.isGM || secrets.includes(picked))) return picked;
  if (picked) throw new Refusal("FAF.Fate.Refused.gmReveals");
  return secrets[0] ?? null;
}

function knownAspect({ card, sender }: Settling): AnyAspect | null {
  const aspect = aimOf(card);
  return aspect && requireAvailable(card, aspect.uuid, sender);
}

function opposingSide(card: RollCard, actor: Participant): Side {
  if (card.target) return sideOf(requireParticipant(card.target.uuid));
  return sideOf(actor) === "players" ? "opponents" : "players";
}

function applyAdvantage(settling: Settling, effect: Effect & { kind: "advantage" }): Phrase[] {
  const { card, changes, cause, names } = settling;
  const actor = requireParticipant(card.actor.uuid);
  const side = effect.party === "acting" ? sideOf(actor) : opposingSide(card, actor);
  let name = names.aspectName || t("FAF.Fate.Unnamed.aspect");

  if (card.intent === "create") {
    const freeInvokes = { [side]: effect.freeInvokes };
    const system = {
      kind: "situation",
      creator: actor.uuid,
      defendedByCreator: effect.isTrap,
      freeInvokes,
    } as const;
    const placement = placementOf(card, card.placement);
    const bearer =
      placement === "scene" ? null : requireParticipant((placement === "self" ? actor : card.target)?.uuid);
    changes.toAnother(bearer ?? sceneOrMaker(actor), cause).createItem({ name, type: "aspect", system });
    if (bearer) {
      const placed = phrase("FAF.Fate.Effect.Advantage.placed", {
        name: nameOf(bearer),
        aspect: publicName(name),
      });
      return [placed, freeInvokesFor(side, effect.freeInvokes)];
    }
  } else {
    const aspect = card.intent === "discover" ? hiddenAspect(settling) : knownAspect(settling);
    if (!aspect)
      return [phrase(`FAF.Fate.Effect.Advantage.${card.intent === "use" ? "none" : "nothingHidden"}`)];
    const staysHidden = card.intent === "use" && aspect.system.hidden;
    const entry = changes
      .toAnother(aspect.actor ?? requireScene(stageOf(actor)), cause)
      .item(aspect, { secret: staysHidden });
    entry.set("system.hidden", staysHidden).add(`system.freeInvokes.${side}`, effect.freeInvokes);
    name = staysHidden ? "" : aspect.name;
  }
  return [
    phrase(`FAF.Fate.Effect.Advantage.${card.intent}`, { aspect: publicName(name) }),
    freeInvokesFor(side, effect.freeInvokes),
  ];
}

export function freeInvokesFor(side: Side, count: number): Phrase {
  return phrase("FAF.Fate.Effect.freeInvokes", { side: phrase(`FAF.Fate.Side.${side}`), count });
}
