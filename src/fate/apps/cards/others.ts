/** The views of the cards that have no dice. */
import { findActor, findItem, requireActor } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import { numeral, signed } from "../../../lib/numbers.ts";
import { answersCall } from "../../../table/apps/roll-call.ts";
import type { CardView } from "../../../ui/cards/view.ts";
import type { CardHead, EffectLine, Maybe } from "../../../ui/windows/parts.ts";
import { rollFate } from "../../api.ts";
import type { CompelCard, NoticeCard, SummaryCard } from "../../data/cards.ts";
import { findParticipant } from "../../data/cast.ts";
import { aspectLabel, methodName } from "../../data/names.ts";
import type { Asked, FateRollCallCard } from "../../data/roll-call-card.ts";
import { answerCompel } from "../../requests/points.ts";
import { answerRollCall, closeRollCall } from "../../requests/roll-call.ts";
import { APPROACHES, isApproach } from "../../rules/terms.ts";
import type { MethodButton } from "./steps.ts";

type CompelContext = { head: CardHead; quote: string; answer: Maybe<string>; canAnswer: Maybe<boolean> };
type NoticeContext = { head: CardHead; quote: Maybe<string>; applied: EffectLine[] };
type SummaryContext = { title: string; about: string; groups: { name: string; effects: EffectLine[] }[] };

export const compelView: CardView<CompelCard, CompelContext> = {
  template: "fate/cards/compel",
  context(card) {
    const actor = findParticipant(card.actor);
    return {
      head: { who: card.actor.name, what: t("FAF.Fate.Compel.title"), img: actor?.img },
      quote: aspectLabel(card.aspect),
      answer: card.answer && t(`FAF.Fate.Compel.Answer.${card.answer}`),
      canAnswer: !card.undone && actor?.isOwner,
    };
  },
  actions(card) {
    return {
      answer: ({ data }) => answerCompel.send({ card: card.uuid, accepted: data.key === "accept" }),
    };
  },
};

export const noticeView: CardView<NoticeCard, NoticeContext> = {
  template: "fate/cards/notice",
  context(card) {
    return {
      head: { who: card.actor.name, what: say(card.title), img: findParticipant(card.actor)?.img },
      quote: findItem(card.stunt, "stunt")?.system.sentence,
      applied: card.effects.map((effect) => ({ text: say(effect) })),
    };
  },
};

export const summaryView: CardView<SummaryCard, SummaryContext> = {
  template: "fate/cards/summary",
  context(card) {
    return {
      title: t(`FAF.Fate.Summary.${card.occasion}`),
      about: card.about,
      groups: card.groups.map(({ name, lines }) => ({
        name,
        effects: lines.map((line) => ({ text: say(line) })),
      })),
    };
  },
};

interface RollCallContext {
  action: string;
  difficulty: string;
  reason: string;
  mayClose: boolean;
  asked: (Asked & { awaited: boolean; approaches: MethodButton[] })[];
}

export const rollCallView: CardView<FateRollCallCard, RollCallContext> = {
  template: "fate/cards/roll-call",
  context(card) {
    return {
      action: t(`FAF.Fate.Action.${card.action}`),
      difficulty: numeral(card.difficulty),
      reason: card.reason,
      mayClose: game.user.isGM && card.awaited.length > 0,
      asked: card.asked.map((each) => ({
        ...each,
        awaited: card.awaits(each.actor),
        approaches: approachesFor(card, each.actor),
      })),
    };
  },
  actions: (card) => ({
    async answer({ data: { actor = "", key: approach } }) {
      if (!isApproach(approach)) return;
      const { action, difficulty } = card;
      const rolled = await rollFate(requireActor(actor, "fateCharacter"), { approach, action, difficulty });
      if (answersCall(rolled)) await answerRollCall.send({ card: card.uuid, actor });
    },
    stopWaiting: () => closeRollCall.send({ card: card.uuid }),
  }),
};

function approachesFor(card: FateRollCallCard, uuid: string | null): MethodButton[] {
  const actor = findActor(uuid, "fateCharacter");
  if (!actor?.isOwner || !card.awaits(uuid)) return [];
  return (card.approach ? [card.approach] : APPROACHES).map((key) => ({
    key,
    label: say(methodName(key)),
    bonus: signed(actor.system.approaches[key]),
  }));
}
