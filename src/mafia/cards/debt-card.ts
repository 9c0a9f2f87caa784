import type { Changes } from "../../commands/changes.ts";
import type { CardActions, Waiting } from "../../foundry/cards/card.ts";
import { booleanField, choiceField, integerField, textField } from "../../foundry/fields.ts";
import type { BooleanField, ChoiceField, IntegerField, TextField } from "../../foundry/fields.ts";
import { templatePath } from "../../foundry/system.ts";
import { phrase, t } from "../../foundry/text.ts";
import { findDebt, type Debt } from "../family/debt-book.ts";
import { COMPLAINTS, VERDICTS, type Step } from "../family/debt-rights.ts";
import { stepButtons, takeStep, tallyView } from "../family/debt-view.ts";
import { characterAt, partyView } from "../family/parties.ts";
import { groupField, referenceFields, type GroupField, type ReferenceFields } from "../models/fields.ts";
import { RulingCard } from "./ruling-card.ts";

const EVENTS = ["recorded", "calledIn", ...COMPLAINTS, ...VERDICTS] as const;
export type DebtEvent = (typeof EVENTS)[number];

const NEXT_STEPS: Partial<Record<DebtEvent, Step[]>> = {
  recorded: ["dispute"],
  calledIn: ["done", "betrayed", "accuse", "dispute"],
  dispute: ["uphold", "strike"],
  accuse: ["uphold", "betrayed"],
};

const ABOUT_THE_FAVOUR: DebtEvent[] = ["accuse", "done", "betrayed"];

const TONES: Partial<Record<DebtEvent, string>> = { calledIn: "mixed", done: "good", betrayed: "bad" };

type Schema = {
  creditor: GroupField<ReferenceFields>;
  debtor: GroupField<ReferenceFields>;
  event: ChoiceField<DebtEvent>;
  /** The count that the event left. */
  count: IntegerField;
  reason: TextField;
  /** What it asked for has been answered, here or on a sheet. */
  closed: BooleanField;
};

/** Something that has happened to a debt. The debt itself is on its keeper's sheet, and decides what is offered. */
export class DebtCard extends RulingCard<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      creditor: groupField(referenceFields()),
      debtor: groupField(referenceFields()),
      event: choiceField(EVENTS, "recorded"),
      count: integerField(0, { min: 0 }),
      reason: textField(),
      closed: booleanField(),
    };
  }

  get template(): string {
    return templatePath("mafia/cards/debt");
  }

  get isComplaint(): boolean {
    return COMPLAINTS.some((complaint) => complaint === this.event);
  }

  override get settled(): boolean {
    return this.closed || (this.event !== "calledIn" && !this.isComplaint);
  }

  /** The debt as it stands now, while this card has anything to say about it. */
  get debt(): Debt | null {
    const debt = this.closed ? null : findDebt(this);
    const isMoot = this.isComplaint ? !debt?.disputed : this.event === "calledIn" && !debt?.favours;
    return isMoot ? null : debt;
  }

  override get actions(): CardActions {
    return { debtStep: ({ data }) => takeStep(data.key) };
  }

  override waitingFor(): Waiting[] {
    return this.isComplaint && this.debt ? [{ actor: null, what: phrase("FAF.Mafia.Debt.waiting") }] : [];
  }

  /** Undoing a verdict reopens the cards that it closed. */
  override planUndo(sender: User, changes: Changes): void {
    super.planUndo(sender, changes);
    if (this.closed) return;
    for (const message of game.messages) {
      const card: unknown = message.system;
      const answered = card instanceof DebtCard && card.closed && card.trail.request === this.trail.request;
      if (answered && message.canUserModify(game.user, "update")) changes.amend(card, { closed: false });
    }
  }

  view(): object {
    const { event, debt, count, reason } = this;
    const [creditor, debtor] = [partyView(this.creditor), partyView(this.debtor)];
    const tone = TONES[event];
    const closed = this.closed || (!this.settled && !debt);
    const offersSteps = debt && (!this.isComplaint || game.user.isGM);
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
  }
}
