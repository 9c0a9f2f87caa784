import * as v from "valibot";
import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireCard } from "../../foundry/cards/card.ts";
import { requireGM, requireItem, requireOwner } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase } from "../../foundry/text.ts";
import { CompelCard } from "../cards/compel-card.ts";
import { fateSettings } from "../settings.ts";
import { isParticipant, requireParticipant } from "../stage/cast.ts";
import { named, namedAspect, publicName } from "../stage/names.ts";
import { earnPoints, spendPoint } from "../stage/purse.ts";

export const offerCompel = defineRequest({
  name: "fate.offerCompel",
  payload: { aspect: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    if (!fateSettings.compels.get()) throw new Refusal("FAF.Fate.Refused.compelsOff");
    const aspect = requireItem(payload.aspect, "aspect", "consequence");
    if (!isParticipant(aspect.actor))
      throw new Refusal("FAF.Fate.Refused.needsCharacter", { name: aspect.name });
    changes.post({ type: "fateCompel", system: { actor: named(aspect.actor), aspect: namedAspect(aspect) } });
  },
});

export const answerCompel = defineRequest({
  name: "fate.answerCompel",
  payload: { card: uuid, accepted: v.boolean() },
  plan({ payload, sender, changes }) {
    const card = requireCard(payload.card, CompelCard);
    if (!card.parent.author?.isGM) throw new Refusal("FAF.Refusal.gmOnly");
    if (card.answer) throw new Refusal("FAF.Fate.Refused.answered");
    const actor = requireParticipant(card.actor.uuid);
    requireOwner(sender, actor);
    const cause = phrase("FAF.Fate.Cause.compel", { aspect: publicName(card.aspect.name) });
    if (payload.accepted) earnPoints(changes, actor, 1, cause);
    else spendPoint(changes, actor, cause);
    changes.amend(card, { answer: payload.accepted ? "accepted" : "refused" });
  },
});
