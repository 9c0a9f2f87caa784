import * as v from "valibot";
import { nameOf, requireGM, requireOwner } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { CardData } from "../../requests/card-changes.ts";
import { integer, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import type { Selection } from "../../requests/take-back.ts";
import { requireParticipant } from "../data/cast.ts";
import { circumstancesOf, effectsOf } from "../data/circumstances.ts";
import { hitOf, type RollCard } from "../data/roll-card.ts";
import { choicesFor, chosenBy, idOf } from "../rules/choices.ts";
import { awaitsDefence, PLACEMENTS, settlerOf, type Party } from "../rules/exchange.ts";
import { hitAmong, type Hit } from "../rules/settlement.ts";
import { SEVERITIES } from "../rules/terms.ts";
import { MOST_BOXES } from "../rules/tracks.ts";
import { applyEffect } from "./effects.ts";
import { requireOpenRoll, requireOwnParty, requireRoll, settlingOf, type Settling } from "./guards.ts";
import { absorbHit } from "./harm.ts";
import { renameAspect } from "./rename.ts";
import { expireTraps } from "./stunts.ts";

const settlePayload = {
  card: uuid,
  choice: v.optional(text()),
  /** The defender's choice comes only with the defender's click: on the card, the attacker could forge it. */
  defenderChoice: v.optional(text()),
  aspectName: v.optional(text()),
  consequenceName: v.optional(text()),
};

const severity = v.picklist(SEVERITIES);
const few = <Shape extends v.GenericSchema>(shape: Shape): v.GenericSchema<v.InferOutput<Shape>[]> =>
  v.pipe(v.array(shape), v.maxLength(MOST_BOXES));

type Choices = v.InferOutput<v.ObjectSchema<typeof settlePayload, undefined>>;

/** Applies every effect but the marking of damage, and returns what the card should then hold. */
function applyEffects(
  settling: Settling,
  chosen: Partial<Choices>,
): CardData<RollCard> & { hit: Hit | null; effects: Phrase[] } {
  const { card, sender, changes, names } = settling;
  const settler = requireParticipant(settlerOf(card).uuid);
  requireOwner(sender, settler);
  if (awaitsDefence(card)) throw new Refusal("FAF.Fate.Refused.awaitsDefence", { name: nameOf(settler) });
  if (chosen.choice) requireChoice(card, "acting", chosen.choice, sender);
  if (chosen.defenderChoice) requireChoice(card, "opposing", chosen.defenderChoice, sender);
  if (card.visibility !== "public" && card.action !== "defend")
    expireTraps(changes, requireParticipant(card.actor.uuid));

  const { choice = card.choice, defenderChoice: opposing = "" } = chosen;
  const applied = effectsOf(card, { acting: choice, opposing });
  const wound = applied.find((effect) => effect.kind === "consequence");
  if (wound && chosen.consequenceName !== undefined)
    names.consequenceNames[wound.severity] = [chosen.consequenceName];
  const effects = [...decision(card, choice), ...applied.flatMap((effect) => applyEffect(settling, effect))];
  return { ...names, state: "settled", choice, hit: hitAmong(applied, card), effects };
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
    changes.amend(card, applyEffects(settlingOf(card, sender, changes, payload.aspectName), payload));
  },
});

/** Absorbing the damage of a roll that is still open settles it too. */
export const absorb = defineRequest({
  name: "fate.absorb",
  payload: {
    card: uuid,
    boxes: v.optional(v.array(integer(1))),
    consequences: v.optional(v.array(v.object({ severity, name: v.optional(text()) }))),
    /** The damage that the sender was shown, in case an invoke has changed it since. */
    shifts: v.optional(integer(1)),
  },
  plan({ payload, sender, changes }) {
    const card = requireRoll(payload.card, sender);
    const settling = settlingOf(card, sender, changes);
    if (card.settled) throw new Refusal("FAF.Fate.Refused.settled");
    const { hit, effects, ...rest } =
      card.state === "open" ? applyEffects(settling, {}) : { hit: card.hit, effects: card.effects };
    if (!hit) throw new Refusal("FAF.Fate.Refused.noDamage");
    if ((payload.shifts ?? hit.shifts) !== hit.shifts) throw new Refusal("FAF.Fate.Refused.damageChanged");

    const { boxes = [], consequences = [] } = payload;
    const { consequenceNames } = settling.names;
    for (const each of SEVERITIES) {
      const stored = consequenceNames[each];
      const typed = consequences
        .filter((slot) => slot.severity === each)
        .map(({ name }, nth) => name ?? stored[nth] ?? "");
      stored.splice(0, typed.length, ...typed);
    }
    const isChosen = payload.boxes ?? payload.consequences;
    const slots = consequences.map((slot) => slot.severity);
    const { marking, lines } = absorbHit(settling, hit, isChosen ? { boxes, slots } : null);
    changes.amend(card, { ...rest, consequenceNames, marking, hit: null, effects: [...effects, ...lines] });
  },
});

/** The entries that reopening a roll takes back. */
export const SETTLING: Selection = {
  where: ({ request }) =>
    [settle.name, absorb.name, renameAspect.name, "fate.concede"].includes(request.name),
};

/** Takes back what settling or conceding did, and leaves the dice and the invokes as they were. */
export const reopen = defineRequest({
  name: "fate.reopen",
  payload: { card: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const card = requireRoll(payload.card, sender);
    if (card.state === "open") throw new Refusal("FAF.Fate.Refused.stillOpen");
    if (card.state === "moved") throw new Refusal("FAF.Fate.Refused.moved");
    const past = card.state === "closed" ? new Refusal("FAF.Fate.Ending.closed") : card.undoRefusal();
    if (past) throw past;
    changes.amend(card, { state: "open", hit: null, effects: [] });
    changes.takeBack(card, SETTLING);
  },
});

function requireChoice(card: RollCard, party: Party, choice: string, sender: User): void {
  requireOwnParty(card, party, sender);
  const offered = choicesFor(card, party, circumstancesOf(card)).map(idOf);
  if (!offered.includes(choice)) throw new Refusal("FAF.Fate.Refused.choiceUnavailable");
}

/** The defender settles an opposed roll, so what is the roller's to decide waits on the card. */
export const choose = defineRequest({
  name: "fate.choose",
  payload: {
    card: uuid,
    choice: v.optional(text()),
    aspectName: v.optional(text()),
    placement: v.optional(v.picklist(PLACEMENTS)),
  },
  plan({ payload, sender, changes }) {
    const card = requireOpenRoll(payload.card, sender);
    requireOwnParty(card, "acting", sender);
    if (payload.choice) requireChoice(card, "acting", payload.choice, sender);
    changes.amend(card, {
      choice: payload.choice ?? card.choice,
      aspectName: payload.aspectName ?? card.aspectName,
      placement: payload.placement ?? card.placement,
    });
  },
});

/** Keeps what the defender, or whoever is hit, has entered on the card, for them or for a GM to go on from. */
export const prepare = defineRequest({
  name: "fate.prepare",
  payload: {
    card: uuid,
    plannedBurden: v.nullish(uuid),
    marking: v.optional(v.object({ shifts: integer(1), boxes: few(integer(1)), slots: few(severity) })),
    consequenceNames: v.optional(v.record(severity, few(text()))),
  },
  plan({ payload: { card: uuid, consequenceNames, ...entered }, sender, changes }) {
    const card = requireRoll(uuid, sender);
    if (card.settled) throw new Refusal("FAF.Fate.Refused.settled");
    requireOwnParty(card, hitOf(card)?.party ?? "opposing", sender);
    changes.amend(card, { ...entered, consequenceNames: { ...card.consequenceNames, ...consequenceNames } });
  },
});
