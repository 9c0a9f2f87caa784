/** The views of the cards that have no dice. */
import { findActor, requireActor } from "../../../core/documents.ts";
import { say, t, type Phrase } from "../../../core/i18n.ts";
import { answersCall } from "../../../table/apps/roll-call.ts";
import type { CardView } from "../../../ui/cards/view.ts";
import type { Banner, Button, CardHead, Maybe } from "../../../ui/windows/parts.ts";
import type { EventCard, FavourCard, JobCard, TransferCard } from "../../data/cards.ts";
import { characterAt, partyView, type PartyView } from "../../data/people.ts";
import type { MafiaRollCallCard } from "../../data/roll-call-card.ts";
import { answerFavour } from "../../requests/contacts.ts";
import { answerTransfer } from "../../requests/money.ts";
import { answerCall } from "../../requests/roll-call.ts";
import { FAVOUR_ANSWERS, type FavourAnswer } from "../../rules/standing.ts";
import { askAdvance } from "../dialogs/advance.ts";
import { promptPlay } from "../dialogs/move.ts";

const FAVOUR_TONES = { pending: "mixed", forDebt: "good", free: "good", refused: "bad" } as const;
const TRANSFER_TONES = { pending: "mixed", paid: "good", declined: "bad" } as const;

type EventContext = CardHead & { lines: string[]; stamp: Maybe<string> };
type FavourContext = {
  asker: PartyView;
  contact: PartyView;
  wish: string;
  verdict: Banner;
  answers: Button[];
};
type JobContext = { job: string; crew: (PartyView & { advanced: boolean; chooses: boolean })[] };
type TransferContext = Record<"from" | "to", PartyView> & {
  sum: string;
  reason: string;
  verdict: Banner;
  terms: Maybe<string>;
};
type CalledView = PartyView & { progress: string; mayRoll: Maybe<boolean>; mayExcuse: boolean };
type RollCallContext = { what: string; illegal: boolean; stakes: string; called: CalledView[] };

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
    const state = card.answer ?? "pending";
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
    return { job: card.job, crew };
  },
  actions: () => ({ chooseAdvance: ({ data }) => askAdvance(requireActor(data.key, "mafiaCharacter")) }),
};

export const transferView: CardView<TransferCard, TransferContext> = {
  template: "mafia/cards/transfer",
  context(card) {
    return {
      from: partyView(card.from),
      to: partyView(card.to),
      sum: t("FAF.Mafia.Transfer.bucks", { count: card.amount }),
      reason: card.reason,
      verdict: { label: t(`FAF.Mafia.Transfer.State.${card.state}`), tone: TRANSFER_TONES[card.state] },
      terms: !card.settled && game.user.isGM && card.terms,
    };
  },
  actions(card) {
    const answer = (confirmed: boolean, terms = ""): unknown =>
      answerTransfer.send({ card: card.uuid, terms, confirmed });
    return { confirm: ({ data }) => answer(true, data.key), decline: () => answer(false) };
  },
};

export const rollCallView: CardView<MafiaRollCallCard, RollCallContext> = {
  template: "mafia/cards/roll-call",
  context(card) {
    const called = card.called.map((each) => ({
      ...partyView(each),
      progress: t(`FAF.Mafia.Call.State.${each.state}`),
      mayRoll: card.awaits(each.uuid) && characterAt(each)?.isOwner,
      mayExcuse: card.awaits(each.uuid) && game.user.isGM,
    }));
    return { what: say(card.what), illegal: card.illegal, stakes: card.stakes, called };
  },
  actions: ({ uuid: card, stat, illegal }) => ({
    async roll({ data, shiftKey }) {
      const actor = requireActor(data.key, "mafiaCharacter");
      const rolled = await promptPlay(actor, "stat", { stat, illegal, ask: shiftKey });
      if (answersCall(rolled)) await answerCall.send({ card, actor: actor.uuid, state: "rolled" });
    },
    excuse: ({ data }) => answerCall.send({ card, actor: data.key ?? "", state: "excused" }),
  }),
};
