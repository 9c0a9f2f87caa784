import { t } from "../../../core/i18n.ts";
import type { CardView } from "../../../ui/cards/view.ts";
import type { Banner, Maybe, Tone } from "../../../ui/windows/parts.ts";
import type { DebtCard, DebtEvent } from "../../data/debt-card.ts";
import type { Step } from "../../data/debts.ts";
import { identifyPair } from "../../data/parties.ts";
import { characterAt } from "../../data/people.ts";
import type { Role } from "../../rules/debts.ts";
import { stepButtons, takeStep, tallyView, type StepButton, type TallyView } from "../debts.ts";
import { partyView, type PartyView } from "../parties.ts";

const NEXT_STEPS: Partial<Record<DebtEvent, Step[]>> = {
  recorded: ["dispute"],
  calledIn: ["done", "betrayed", "accuse", "dispute"],
  dispute: ["uphold", "strike"],
  accuse: ["uphold", "betrayed"],
};

const ABOUT_THE_FAVOUR: DebtEvent[] = ["accuse", "done", "betrayed"];

const TONES: Partial<Record<DebtEvent, Tone>> = { calledIn: "mixed", done: "good", betrayed: "bad" };

interface DebtContext extends Record<Role, PartyView> {
  what: string;
  marks: Maybe<TallyView>;
  reason: string;
  story: string;
  verdict: Maybe<Banner>;
  closed: boolean;
  steps: StepButton[];
}

export const debtView: CardView<DebtCard, DebtContext> = {
  template: "mafia/cards/debt",
  context(card) {
    const { event, debt, count, reason } = card;
    const pair = identifyPair(card);
    const [creditor, debtor] = [partyView(pair.creditor), partyView(pair.debtor)];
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
  actions: () => ({ debtStep: ({ data }) => takeStep(data.key) }),
};
