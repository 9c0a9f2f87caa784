import { t } from "../../../core/i18n.ts";
import type { CardView } from "../../../ui/cards/view.ts";
import type { DebtCard, DebtEvent } from "../../data/debt-card.ts";
import type { Step } from "../../data/debts.ts";
import { characterAt, partyView } from "../../data/people.ts";
import { stepButtons, takeStep, tallyView } from "../debts.ts";

const NEXT_STEPS: Partial<Record<DebtEvent, Step[]>> = {
  recorded: ["dispute"],
  calledIn: ["done", "betrayed", "accuse", "dispute"],
  dispute: ["uphold", "strike"],
  accuse: ["uphold", "betrayed"],
};

const ABOUT_THE_FAVOUR: DebtEvent[] = ["accuse", "done", "betrayed"];

const TONES: Partial<Record<DebtEvent, string>> = { calledIn: "mixed", done: "good", betrayed: "bad" };

export const debtView: CardView<DebtCard, object> = {
  template: "mafia/cards/debt",

  context(card): object {
    const { event, debt, count, reason } = card;
    const [creditor, debtor] = [partyView(card.creditor), partyView(card.debtor)];
    const tone = TONES[event];
    const closed = card.closed || (!card.settled && !debt);
    const offersSteps = debt && (!card.isComplaint || game.user.isGM);
    const text = event === "betrayed" && characterAt(debtor) ? "disgraced" : event;
    return {
      what: t(`FAF.Mafia.Debt.Event.${event}`),
      creditor,
      debtor,
      marks: !ABOUT_THE_FAVOUR.includes(event) && tallyView({ count, favours: 0 }, event === "calledIn"),
      reason,
      story: t(`FAF.Mafia.Debt.Text.${text}`, { creditor: creditor.name, debtor: debtor.name }),
      verdict: tone && !closed && { label: t(`FAF.Mafia.Debt.Stamp.${event}`), tone },
      closed,
      steps: offersSteps ? stepButtons(debt, NEXT_STEPS[event] ?? []) : [],
    };
  },

  actions() {
    return { debtStep: ({ data }) => takeStep(data.key) };
  },
};
