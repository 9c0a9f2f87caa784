/** The views of the cards for an event, a favour, a job, a payment and a call for a roll. */
import type { AnyCard } from "../../../core/card.ts";
import { findActor, requireActor } from "../../../core/documents.ts";
import { say, t, type Phrase } from "../../../core/i18n.ts";
import { callView } from "../../../table/apps/roll-call.ts";
import type { CardView } from "../../../ui/cards/view.ts";
import type { Banner, Button, CardHead, Maybe } from "../../../ui/windows/parts.ts";
import type { EventCard, FavourCard, JobCard, TransferCard } from "../../data/cards.ts";
import type { MoveCard } from "../../data/move-card.ts";
import type { MafiaRollCallCard } from "../../data/roll-call-card.ts";
import { answerFavour } from "../../requests/contacts.ts";
import { answerTransfer } from "../../requests/money.ts";
import { answerCall } from "../../requests/roll-call.ts";
import { totalOfRoll } from "../../rules/modifiers.ts";
import { bandOfPlay } from "../../rules/play.ts";
import { FAVOUR_ANSWERS, type FavourAnswer } from "../../rules/standing.ts";
import { askAdvance } from "../dialogs/advance.ts";
import { promptPlay } from "../dialogs/move.ts";
import { BAND_TONES } from "../effects.ts";
import { partyView, type PartyView } from "../parties.ts";

const FAVOUR_TONES = {
  pending: "mixed",
  forDebt: "good",
  free: "good",
  refused: "bad",
  void: "bad",
} as const;
const TRANSFER_TONES = { pending: "mixed", paid: "good", declined: "bad", void: "bad" } as const;

type EventContext = CardHead & { lines: string[]; stamp: Maybe<string> };
type FavourContext = {
  asker: PartyView;
  contact: PartyView;
  wish: string;
  verdict: Banner;
  answers: Button[];
  mayWithdraw: boolean;
};
type JobContext = {
  job: string;
  pay: Maybe<string>;
  crew: (PartyView & { advanced: boolean; chooses: boolean })[];
};
type TransferContext = Record<"from" | "to", PartyView> & {
  sum: string;
  reason: string;
  verdict: Banner;
  terms: Maybe<string>;
  mayWithdraw: boolean;
};

/** A question to the GM is void once it is withdrawn, or a side of it is deleted. */
function unansweredState({ settled, undone }: AnyCard): "pending" | "void" {
  return settled || undone ? "void" : "pending";
}

function mayWithdraw({ settled, undone, parent }: AnyCard): boolean {
  return !settled && !undone && !game.user.isGM && parent.author?.id === game.user.id;
}

export const eventView: CardView<EventCard, EventContext> = {
  template: "mafia/cards/event",
  context(card) {
    return {
      who: card.subject.name,
      img: findActor(card.subject.uuid)?.img,
      what: say(card.title),
      lines: card.lines.map((line) => say(line)),
      stamp: card.stamp.key && say(card.stamp as Phrase),
    };
  },
};

export const favourView: CardView<FavourCard, FavourContext> = {
  template: "mafia/cards/favour",
  context(card) {
    const state = card.answer ?? unansweredState(card);
    const answers = FAVOUR_ANSWERS.map((key) => ({
      key,
      label: t(`FAF.Mafia.Contact.Answer.${key}`),
      primary: key === "forDebt",
    }));
    return {
      asker: partyView(card.asker),
      contact: partyView(card.contact),
      wish: card.wish,
      verdict: { label: t(`FAF.Mafia.Contact.State.${state}`), tone: FAVOUR_TONES[state] },
      answers: !card.settled && game.user.isGM ? answers : [],
      mayWithdraw: mayWithdraw(card),
    };
  },
  actions(card) {
    return { answer: ({ data }) => answerFavour.send({ card: card.uuid, answer: data.key as FavourAnswer }) };
  },
};

export const jobView: CardView<JobCard, JobContext> = {
  template: "mafia/cards/job",
  context(card) {
    const mine = card.choosing.filter(({ isOwner }) => isOwner).map(({ uuid }) => uuid);
    const crew = card.crew.map((each) => ({
      ...partyView(each),
      advanced: each.advanced,
      chooses: mine.some((uuid) => uuid === each.uuid),
    }));
    const { job, bucks, fund } = card;
    const data = { sum: t("FAF.Mafia.Transfer.bucks", { count: bucks }), name: fund.name };
    return {
      job,
      crew,
      pay: bucks > 0 && t(fund.uuid ? "FAF.Mafia.Job.paidToFund" : "FAF.Mafia.Job.paidToEach", data),
    };
  },
  actions: () => ({ chooseAdvance: ({ data }) => askAdvance(requireActor(data.key, "mafiaCharacter")) }),
};

export const transferView: CardView<TransferCard, TransferContext> = {
  template: "mafia/cards/transfer",
  context(card) {
    const state = card.state === "pending" ? unansweredState(card) : card.state;
    return {
      from: partyView(card.from),
      to: partyView(card.to),
      sum: t("FAF.Mafia.Transfer.bucks", { count: card.amount }),
      reason: card.reason,
      verdict: { label: t(`FAF.Mafia.Transfer.State.${state}`), tone: TRANSFER_TONES[state] },
      terms: !card.settled && game.user.isGM && card.terms,
      mayWithdraw: mayWithdraw(card),
    };
  },
  actions(card) {
    const answer = (confirmed: boolean, terms = ""): unknown =>
      answerTransfer.send({ card: card.uuid, terms, confirmed });
    return { confirm: ({ data }) => answer(true, data.key), decline: () => answer(false) };
  },
};

export const rollCallView = callView<MafiaRollCallCard, MoveCard>({
  heading: ({ what, stakes, illegal }) => ({
    what: say(what),
    stakes,
    mark: illegal && { text: t("FAF.Mafia.Move.FIELDS.illegal.label"), tone: "bad", icon: "fa-mask" },
  }),
  ways: ({ stat }) => [{ key: stat, label: t("FAF.Look.Roll.submit") }],
  resultOf({ play }) {
    const band = bandOfPlay(play);
    const outcome = { text: t(`FAF.Mafia.Band.${band}`), tone: BAND_TONES[band] };
    return { total: totalOfRoll(play.faces, play.modifiers), outcome };
  },
  letsOff: "each",
  actions: ({ parent: call, stat, illegal }) => ({
    answer: ({ data, shiftKey }) =>
      promptPlay(requireActor(data.actor), "stat", { stat, illegal, call, ask: shiftKey }),
    excuse: ({ data }) => answerCall.send({ card: call.uuid, actor: data.key ?? "", state: "excused" }),
  }),
});
