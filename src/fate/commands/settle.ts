import * as v from "valibot";
import type { CardData } from "../../commands/card-changes.ts";
import { integer, text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireGM, requireOwner } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase, type Phrase } from "../../foundry/text.ts";
import type { RollCard } from "../cards/roll-card.ts";
import { choicesFor, chosenBy } from "../rules/choices.ts";
import { awaitsDefence, settlerOf } from "../rules/exchange.ts";
import { hitAmong, type Hit } from "../rules/settlement.ts";
import { SEVERITIES } from "../rules/terms.ts";
import { requireParticipant } from "../stage/cast.ts";
import { circumstancesOf, effectsOf } from "../stage/circumstances.ts";
import { requireChoice } from "./choose.ts";
import { requireOpenRoll, requireRoll } from "./guards.ts";
import { landHit } from "./land-harm.ts";
import { land } from "./land.ts";
import { landingOf, type Landing } from "./landing.ts";
import { expireTraps } from "./traps.ts";

const settlePayload = {
  card: uuid,
  choice: v.optional(text()),
  /** The defender's choice comes only with the defender's click: on the card, the attacker could forge it. */
  defenderChoice: v.optional(text()),
  aspectName: v.optional(text()),
  consequenceName: v.optional(text(), ""),
};

type Choices = v.InferOutput<v.ObjectSchema<typeof settlePayload, undefined>>;

/** Lands every effect but the marking of damage, and returns what the card should then hold. */
function landEffects(
  landing: Landing,
  chosen: Partial<Choices>,
): CardData<RollCard> & { hit: Hit | null; effects: Phrase[] } {
  const { card, sender, changes } = landing;
  const settler = requireParticipant(settlerOf(card).uuid);
  requireOwner(sender, settler);
  if (awaitsDefence(card)) throw new Refusal("FAF.Fate.Refused.awaitsDefence", { name: settler.name });
  if (chosen.choice) requireChoice(card, "acting", chosen.choice, sender);
  if (chosen.defenderChoice) requireChoice(card, "opposing", chosen.defenderChoice, sender);
  if (card.visibility !== "public" && card.action !== "defend")
    expireTraps(changes, requireParticipant(card.actor.uuid));

  const { choice = card.choice, defenderChoice: opposing = "" } = chosen;
  const landed = effectsOf(card, { acting: choice, opposing });
  const effects = [...decision(card, choice), ...landed.flatMap((effect) => land(landing, effect))];
  return { state: "settled", choice, hit: hitAmong(landed, card), effects };
}

/** How an Overcome that fell short was decided, since nothing else on the card would show it. */
function decision(card: RollCard, id: string): Phrase[] {
  const around = circumstancesOf(card);
  const choice = chosenBy(card, "acting", around, id);
  const wasOpenQuestion = card.action === "overcome" && choicesFor(card, "acting", around)[0] !== "usual";
  return wasOpenQuestion && typeof choice === "string" ? [phrase(`FAF.Fate.Choice.${choice}`)] : [];
}

export const settle = defineRequest({
  name: "fate.settle",
  payload: settlePayload,
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    changes.amend(card, landEffects(landingOf(card, sender, changes, payload), payload));
  },
});

/** Absorbing the damage of a roll that is still open settles it too. */
export const absorb = defineRequest({
  name: "fate.absorb",
  payload: {
    card: uuid,
    boxes: v.optional(v.array(integer(1))),
    consequences: v.optional(
      v.array(v.object({ severity: v.picklist(SEVERITIES), name: v.optional(text(), "") })),
    ),
    /** The damage that the sender was shown, in case an invoke has changed it since. */
    shifts: v.optional(integer(1)),
  },
  plan({ payload, sender, changes }) {
    const card = requireRoll(payload.card, sender);
    const landing = landingOf(card, sender, changes);
    if (card.settled) throw new Refusal("FAF.Fate.Refused.settled");
    const { hit, effects, ...rest } =
      card.state === "open" ? landEffects(landing, {}) : { hit: card.hit, effects: card.effects };
    if (!hit) throw new Refusal("FAF.Fate.Refused.noDamage");
    if ((payload.shifts ?? hit.shifts) !== hit.shifts) throw new Refusal("FAF.Fate.Refused.damageChanged");
    changes.amend(card, { ...rest, hit: null, effects: [...effects, ...landHit(landing, hit, payload)] });
  },
});

/** Takes back what settling or conceding did, and leaves the dice and the invokes as they were. */
export const reopen = defineRequest({
  name: "fate.reopen",
  payload: { card: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const card = requireRoll(payload.card, sender);
    if (card.state === "open") throw new Refusal("FAF.Fate.Refused.stillOpen");
    const closers = [settle.name, absorb.name, "fate.concede"];
    changes.amend(card, { state: "open", hit: null, effects: [] });
    changes.takeBack(card, { where: ({ request }) => closers.includes(request.name) });
  },
});
