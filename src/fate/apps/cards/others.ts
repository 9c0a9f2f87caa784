/** The views of notices, summaries and calls for a roll. */
import { findItem, requireActor } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import { numeral, signed } from "../../../lib/numbers.ts";
import { callView } from "../../../table/apps/roll-call.ts";
import type { CardView } from "../../../ui/cards/view.ts";
import type { CardHead, EffectLine, Maybe } from "../../../ui/windows/parts.ts";
import { rollFate } from "../../api.ts";
import type { NoticeCard, SummaryCard } from "../../data/cards.ts";
import { findParticipant } from "../../data/cast.ts";
import { isKnownTo, methodName } from "../../data/names.ts";
import type { FateRollCallCard } from "../../data/roll-call-card.ts";
import type { RollCard } from "../../data/roll-card.ts";
import { closeRollCall } from "../../requests/roll-call.ts";
import { resultOf } from "../../rules/exchange.ts";
import { APPROACHES, isApproach } from "../../rules/terms.ts";
import { OUTCOME_TONES } from "./roll.ts";

type NoticeContext = { head: CardHead; quote: Maybe<string>; applied: EffectLine[] };
type SummaryContext = { title: string; about: string; groups: { name: string; effects: EffectLine[] }[] };

export const noticeView: CardView<NoticeCard, NoticeContext> = {
  template: "fate/cards/notice",
  context(card) {
    const stunt = findItem(card.stunt, "stunt");
    return {
      head: { who: card.actor.name, what: say(card.title), img: findParticipant(card.actor)?.img },
      quote: stunt && isKnownTo(game.user, stunt) && stunt.system.sentence,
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

export const rollCallView = callView<FateRollCallCard, RollCard>({
  heading: ({ action, difficulty, reason }) => ({
    what: t("FAF.Fate.RollCall.what", {
      action: t(`FAF.Fate.Action.${action}`),
      difficulty: numeral(difficulty),
    }),
    stakes: reason,
  }),
  ways({ approach }, { uuid }) {
    const { approaches } = requireActor(uuid, "fateCharacter").system;
    return (approach ? [approach] : APPROACHES).map((key) => ({
      key,
      label: `${say(methodName(key))} ${signed(approaches[key])}`,
    }));
  },
  resultOf(answer) {
    const { total, outcome } = resultOf(answer);
    return {
      total,
      outcome: outcome && { text: t(`FAF.Fate.Outcome.${outcome}`), tone: OUTCOME_TONES[outcome] },
    };
  },
  letsOff: "all",
  actions: ({ parent: call, action, difficulty }) => ({
    answer: ({ data: { actor, key: approach } }) =>
      isApproach(approach) && rollFate(requireActor(actor), { approach, action, difficulty, call }),
    stopWaiting: () => closeRollCall.send({ card: call.uuid }),
  }),
});
