/** Create Advantage: makes, reveals or readies an aspect, and gives its free invokes to a side. */
import { findItem } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase, t, type Phrase } from "../../foundry/text.ts";
import type { RollCard } from "../cards/roll-card.ts";
import type { Effect } from "../rules/settlement.ts";
import type { Side } from "../rules/terms.ts";
import {
  currentScene,
  findParticipant,
  requireParticipant,
  sideOf,
  type Participant,
} from "../stage/cast.ts";
import { publicName, type AnyAspect } from "../stage/names.ts";
import { requireScene } from "../stage/purse.ts";
import { aspectsOf, isAround } from "../stage/reach.ts";
import { requireInReach } from "./guards.ts";
import type { Landing } from "./landing.ts";

/** The aspect that the GM picked, or else the first that is hidden. A target's secrets need the target's click. */
function hiddenAspect({ card, sender }: Landing): AnyAspect | null {
  const holder = findParticipant(card.target) ?? currentScene();
  const picked = findItem(card.aim?.uuid, "aspect", "consequence");
  const secrets = (holder ? aspectsOf(holder) : []).filter(({ system }) => system.hidden);
  if (picked && (sender.isGM || secrets.includes(picked))) return picked;
  if (picked) throw new Refusal("FAF.Fate.Refused.gmReveals");
  return secrets[0] ?? null;
}

function knownAspect({ card, sender }: Landing): AnyAspect | null {
  const aspect = findItem(card.aim?.uuid, "aspect", "consequence");
  return aspect && isAround(card, aspect.actor) ? requireInReach(card, aspect.uuid, sender) : null;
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

export function landAdvantage(landing: Landing, effect: Effect & { kind: "advantage" }): Phrase[] {
  const { card, changes, cause, names } = landing;
  const actor = requireParticipant(card.actor.uuid);
  const side = effect.party === "acting" ? sideOf(actor) : opposingSide(card, actor);
  let name = names.aspect || t("FAF.Fate.Unnamed.aspect");

  if (card.intent === "create") {
    const freeInvokes = { [side]: effect.freeInvokes };
    const system = { kind: "situation", creator: actor.uuid, defendedByCreator: effect.isTrap, freeInvokes };
    changes.toAnother(requireScene(), cause).createItem({ name, type: "aspect", system });
  } else {
    const aspect = card.intent === "discover" ? hiddenAspect(landing) : knownAspect(landing);
    if (!aspect) return nothingFound(card);
    const staysHidden = card.intent === "use" && aspect.system.hidden;
    const entry = changes
      .toAnother(aspect.actor ?? requireScene(), cause)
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
