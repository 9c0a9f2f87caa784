import { Card, type Waiting } from "../../core/card.ts";
import {
  booleanField,
  choiceField,
  countField,
  groupField,
  referenceFields,
  textField,
  type BooleanField,
  type ChoiceField,
  type GroupField,
  type IntegerField,
  type ReferenceFields,
  type TextField,
} from "../../core/fields.ts";
import { phrase } from "../../core/i18n.ts";
import { namesOf } from "../rules/debts.ts";
import { COMPLAINTS, findDebt, VERDICTS, type Debt } from "./debts.ts";

const EVENTS = ["recorded", "calledIn", "merged", ...COMPLAINTS, ...VERDICTS] as const;
export type DebtEvent = (typeof EVENTS)[number];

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
export class DebtCard extends Card<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      creditor: groupField(referenceFields()),
      debtor: groupField(referenceFields()),
      event: choiceField(EVENTS, "recorded"),
      count: countField(),
      reason: textField(),
      closed: booleanField(),
    };
  }

  get isComplaint(): boolean {
    return COMPLAINTS.some((complaint) => complaint === this.event);
  }

  override get settled(): boolean {
    return this.closed || (this.event !== "calledIn" && !this.isComplaint);
  }

  override get mayWaitAgain(): boolean {
    return this.isComplaint && !this.closed;
  }

  /** The debt as it stands now, while this card has anything to say about it. */
  get debt(): Debt | null {
    const debt = this.closed ? null : findDebt(this);
    const isMoot = this.isComplaint ? !debt?.disputed : this.event === "calledIn" && !debt?.favours;
    return isMoot ? null : debt;
  }

  override waitingFor(): Waiting[] {
    const debt = this.isComplaint && this.debt;
    if (!debt) return [];
    return [{ actor: null, what: phrase("FAF.Mafia.Debt.waiting", namesOf(debt)) }];
  }
}
