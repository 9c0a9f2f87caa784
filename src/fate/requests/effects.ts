/** Carries out the effects of the outcome table, and says what each did. */
import { findItem } from "../../core/documents.ts";
import { phrase, t, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { findParticipant, requireParticipant, sideOf, stageOf, type Participant } from "../data/cast.ts";
import { aspectsOf, isAround, stageOfRoll } from "../data/invokable.ts";
import { publicName, type AnyAspect } from "../data/names.ts";
import type { RollCard } from "../data/roll-card.ts";
import { personOf } from "../rules/exchange.ts";
import type { Effect } from "../rules/settlement.ts";
import { usesLeft } from "../rules/stunts.ts";
import type { Side } from "../rules/terms.ts";
import { requireAvailable, requireOwnItem, type Settling } from "./guards.ts";
import { applyTreatment, giveConsequence } from "./harm.ts";
import { earnPoints, requireScene } from "./points.ts";

export function applyEffect(settling: Settling, effect: Effect): Phrase[] {
  const { card, changes, cause, names } = settling;
  if (effect.kind === "advantage") return applyAdvantage(settling, effect);
  if (effect.kind === "overcome") return applyTreatment(settling, effect.heals);
  // Marking it is the victim's own step.
  if (effect.kind === "damage") return [phrase("FAF.Fate.Effect.damage", { count: effect.shifts })];

  const actor = requireParticipant(personOf(card, effect.party)?.uuid);
  const { name } = actor;
  switch (effect.kind) {
    case "consequence":
      return [
        giveConsequence(settling, effect.party, { severity: effect.severity, name: names.consequence }),
      ];
    case "boost": {
      const boost = (effect.party === "acting" && names.aspect) || t("FAF.Fate.Unnamed.boost");
      const system = { kind: "boost", creator: actor.uuid } as const;
      changes.toAnother(actor, cause).createItem({ name: boost, type: "aspect", system });
      return [phrase("FAF.Fate.Effect.boost", { name, aspect: publicName(boost) })];
    }
    case "point": {
      const aspect = publicName(effect.consequence);
      earnPoints(changes, actor, 1, phrase("FAF.Fate.Cause.suffered", { aspect }));
      return [phrase("FAF.Fate.Effect.point", { name, aspect })];
    }
    case "stunt": {
      const stunt = requireOwnItem(actor, effect.stunt.uuid, "stunt");
      if (usesLeft(effect.stunt) !== null)
        changes.toOwn(actor, cause).item(stunt).add("system.uses.spent", 1);
      const isCancelled = effect.stunt.effect === "cancelAttack";
      return [phrase(`FAF.Fate.Effect.${isCancelled ? "cancelled" : "stunt"}`, { name, stunt: stunt.name })];
    }
  }
}

/** The aspect that the GM picked, or else the first that is hidden. A target's secrets need the target's click. */
function hiddenAspect({ card, sender }: Settling): AnyAspect | null {
  const holder = findParticipant(card.target) ?? stageOfRoll(card).scene;
  const picked = findItem(card.aim?.uuid, "aspect", "consequence");
  const secrets = (holder ? aspectsOf(holder) : []).filter(({ system }) => system.hidden);
  if (picked && (sender.isGM || secrets.includes(picked))) return picked;
  if (picked) throw new Refusal("FAF.Fate.Refused.gmReveals");
  return secrets[0] ?? null;
}

function knownAspect({ card, sender }: Settling): AnyAspect | null {
  const aspect = findItem(card.aim?.uuid, "aspect", "consequence");
  return aspect && isAround(card, aspect.actor) ? requireAvailable(card, aspect.uuid, sender) : null;
}

/** The roller is asked to aim anew, unless a defence has fixed the card: it must still be possible to settle. */
function nothingFound({ defence, intent }: RollCard): Phrase[] {
  if (defence) return [phrase("FAF.Fate.Effect.Advantage.none")];
  throw new Refusal(intent === "discover" ? "FAF.Fate.Refused.nothingHidden" : "FAF.Fate.Refused.badAim");
}

function opposingSide(card: RollCard, actor: Participant): Side {
  if (card.target) return sideOf(requireParticipant(card.target.uuid));
  return sideOf(actor) === "players" ? "opponents" : "players";
}

function applyAdvantage(settling: Settling, effect: Effect & { kind: "advantage" }): Phrase[] {
  const { card, changes, cause, names } = settling;
  const actor = requireParticipant(card.actor.uuid);
  const side = effect.party === "acting" ? sideOf(actor) : opposingSide(card, actor);
  let name = names.aspect || t("FAF.Fate.Unnamed.aspect");

  if (card.intent === "create") {
    const freeInvokes = { [side]: effect.freeInvokes };
    const system = {
      kind: "situation",
      creator: actor.uuid,
      defendedByCreator: effect.isTrap,
      freeInvokes,
    } as const;
    changes.toAnother(requireScene(stageOf(actor)), cause).createItem({ name, type: "aspect", system });
  } else {
    const aspect = card.intent === "discover" ? hiddenAspect(settling) : knownAspect(settling);
    if (!aspect) return nothingFound(card);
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
