import * as v from "valibot";
import { requireCard } from "../../core/card.ts";
import { referenceTo, requireActor, requireGM, requireItem, requireOwner } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { openCards } from "../../core/open-cards.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Reference } from "../../lib/reference.ts";
import type { Changes } from "../../requests/changes.ts";
import { entriesOfCard } from "../../requests/ledger.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { requireApproved } from "../../table/data/application.ts";
import {
  episodeOf,
  episodeOfCard,
  placeAt,
  requireSameTable,
  type Episode,
} from "../../table/data/episodes.ts";
import { postedAt } from "../../table/requests/episodes.ts";
import { CompelCard } from "../data/cards.ts";
import { findParticipant, isInCast, isParticipant, requireParticipant } from "../data/cast.ts";
import { isBoost } from "../data/invokable.ts";
import { isKnownTo, publicReference, publicName } from "../data/names.ts";
import { fateSettings } from "../data/settings.ts";
import { earnPoints, spendPoint } from "./points.ts";

function causeOf({ name }: Reference<string>): Phrase {
  return phrase("FAF.Fate.Cause.compel", { aspect: publicName(name) });
}

/** A proposal is only a claim, so its author's ledger is asked. A GM's offer names the proposer only if they paid. */
function isStaked(card: CompelCard): boolean {
  if (!card.proposed) return card.by !== null && card.parent.author?.isGM === true;
  return entriesOfCard(card).some(({ actor }) => actor.uuid === card.by?.uuid);
}

/** A table's unanswered compels on which a player's point is staked. */
export function stakedCompels(episode: Episode | null): CompelCard[] {
  return openCards()
    .filter((card) => card instanceof CompelCard)
    .filter((card) => episodeOfCard(card) === episode && isStaked(card));
}

/** Closes the compels on or by those who leave a table, and gives each stake back. */
export function lapseCompels(
  changes: Changes,
  isLeaving: (person: Reference<string> | null) => boolean,
): void {
  for (const card of openCards().filter((each) => each instanceof CompelCard)) {
    if (!isLeaving(card.actor) && !isLeaving(card.by)) continue;
    const proposer = isStaked(card) && findParticipant(card.by);
    const cause = phrase("FAF.Fate.Ending.stakeBack", { aspect: publicName(card.aspect.name) });
    if (proposer) earnPoints(changes, proposer, 1, cause);
    changes.amendAside(card, card.lapsed());
  }
}

/** A GM offers. A player proposes, and stakes a point of their own unless the compel is on themself. */
export const offerCompel = defineRequest({
  name: "fate.offerCompel",
  payload: {
    aspect: uuid,
    /** Who is compelled; by default, the aspect's bearer. */
    actor: v.optional(uuid),
    complication: v.optional(text(), ""),
    by: v.optional(uuid),
  },
  plan({ payload, sender, changes }) {
    const by = payload.by ? requireActor(payload.by, "fateCharacter") : null;
    if (by) requireOwner(sender, by);
    else requireGM(sender);
    if (!fateSettings.compels.get()) throw new Refusal("FAF.Fate.Refused.compelsOff");
    const item = requireItem(payload.aspect, "aspect", "consequence");
    if (isBoost(item) || !isKnownTo(sender, item)) throw new Refusal("FAF.Fate.Refused.outOfReach");
    const actor = payload.actor ? requireParticipant(payload.actor) : item.actor;
    if (!isParticipant(actor)) throw new Refusal("FAF.Fate.Refused.needsCharacter", { name: item.name });
    for (const party of [actor, by ?? actor]) requireApproved(party);

    const aspect = publicReference(item);
    if (by && by !== actor) {
      if (!isInCast(actor)) throw new Refusal("FAF.Fate.Refused.notInCast");
      requireSameTable(by, actor);
      spendPoint(changes, by, causeOf(aspect));
    }
    const { complication } = payload;
    const system = {
      actor: referenceTo(actor),
      aspect,
      complication,
      by: by && referenceTo(by),
      proposed: by !== null,
    };
    changes.post(postedAt(placeAt("fate", episodeOf(actor)), { type: "fateCompel", system } as const));
  },
});

/** The offer is a card of the GM's own, since a proposal's author could rewrite it afterwards. */
export const judgeCompel = defineRequest({
  name: "fate.judgeCompel",
  payload: { card: uuid, approved: v.boolean() },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const card = requireCard(payload.card, CompelCard);
    if (card.answer || !card.proposed) throw new Refusal("FAF.Fate.Refused.answered");
    const { actor, aspect, complication, by } = card;
    if (!payload.approved) {
      changes.amend(card, { answer: "declined" });
      return changes.takeBack(card);
    }
    const compelled = requireParticipant(actor.uuid);
    if (by?.uuid === actor.uuid) {
      earnPoints(changes, compelled, 1, causeOf(aspect));
      return changes.amend(card, { answer: "accepted" });
    }
    const system = { actor, aspect, complication, by: isStaked(card) ? by : null };
    changes.post(postedAt(placeAt("fate", episodeOf(compelled)), { type: "fateCompel", system } as const));
    changes.amend(card, { answer: "passed" });
  },
});

export const answerCompel = defineRequest({
  name: "fate.answerCompel",
  payload: { card: uuid, accepted: v.boolean() },
  plan({ payload, sender, changes }) {
    const card = requireCard(payload.card, CompelCard);
    if (!card.parent.author?.isGM || card.proposed) throw new Refusal("FAF.Refusal.gmOnly");
    if (card.answer) throw new Refusal("FAF.Fate.Refused.answered");
    const actor = requireParticipant(card.actor.uuid);
    requireOwner(sender, actor);
    const cause = causeOf(card.aspect);
    if (payload.accepted) earnPoints(changes, actor, 1, cause);
    else spendPoint(changes, actor, cause);
    const proposer = findParticipant(card.by);
    if (proposer && !payload.accepted) earnPoints(changes, proposer, 1, cause);
    changes.amend(card, { answer: payload.accepted ? "accepted" : "refused" });
  },
});
