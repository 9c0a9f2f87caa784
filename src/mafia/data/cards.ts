/** The cards for an event, a favour, a job and a payment. */
import { Card, type Waiting } from "../../core/card.ts";
import { findActor } from "../../core/documents.ts";
import {
  booleanField,
  choiceField,
  groupField,
  integerField,
  listField,
  phraseField,
  referenceFields,
  textField,
  type BooleanField,
  type ChoiceField,
  type GroupField,
  type IntegerField,
  type JsonField,
  type ListField,
  type ReferenceFields,
  type TextField,
} from "../../core/fields.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { FAVOUR_ANSWERS, type FavourAnswer } from "../rules/standing.ts";
import { hasAdvance } from "./character.ts";
import { characterAt, type Character } from "./people.ts";

type EventSchema = {
  subject: GroupField<ReferenceFields>;
  title: JsonField<Phrase>;
  lines: ListField<JsonField<Phrase>>;
  /** Empty if the card has none. */
  stamp: JsonField<Partial<Phrase>>;
};

/** Tells the table of something that has happened to a character, and carries its Undo. */
export class EventCard extends Card<EventSchema> {
  static override defineSchema(): EventSchema {
    return {
      ...super.defineSchema(),
      subject: groupField(referenceFields()),
      title: phraseField(),
      lines: listField(phraseField()),
      stamp: phraseField(),
    };
  }
}

type FavourSchema = {
  asker: GroupField<ReferenceFields>;
  contact: GroupField<ReferenceFields>;
  wish: TextField;
  answer: ChoiceField<FavourAnswer | null>;
};

/** A favour asked of a contact, for the GM to answer. */
export class FavourCard extends Card<FavourSchema> {
  static override defineSchema(): FavourSchema {
    return {
      ...super.defineSchema(),
      asker: groupField(referenceFields()),
      contact: groupField(referenceFields()),
      wish: textField(),
      answer: choiceField(FAVOUR_ANSWERS, null),
    };
  }

  override get settled(): boolean {
    return this.answer !== null || !characterAt(this.asker);
  }

  override waitingFor(): Waiting[] {
    const what = phrase("FAF.Mafia.Contact.waiting", { name: this.contact.name, asker: this.asker.name });
    return this.settled ? [] : [{ actor: null, what }];
  }
}

type JobSchema = {
  job: TextField;
  /** `advanced` marks those whose XP from this job made an advance. */
  crew: ListField<GroupField<ReferenceFields & { advanced: BooleanField }>>;
  /** Paid to the fund, or with none to each of them. */
  bucks: IntegerField;
  fund: GroupField<ReferenceFields>;
};

/** The family has pulled off a job. */
export class JobCard extends Card<JobSchema> {
  static override defineSchema(): JobSchema {
    return {
      ...super.defineSchema(),
      job: textField(),
      crew: listField(groupField({ ...referenceFields(), advanced: booleanField() })),
      bucks: integerField(),
      fund: groupField(referenceFields()),
    };
  }

  /** Those who have yet to choose the advance that this job gave them. */
  get choosing(): Character[] {
    const advanced = this.crew.flatMap((each) => (each.advanced && characterAt(each)) || []);
    return advanced.filter((character) => hasAdvance(character, this.id));
  }

  override get mayWaitAgain(): boolean {
    return this.crew.some(({ advanced }) => advanced);
  }

  override waitingFor(): Waiting[] {
    return this.choosing.map(({ uuid }) => ({ actor: uuid, what: phrase("FAF.Mafia.Advance.choose") }));
  }
}

type TransferSchema = {
  from: GroupField<ReferenceFields>;
  to: GroupField<ReferenceFields>;
  amount: IntegerField;
  reason: TextField;
  state: ChoiceField<"pending" | "paid" | "declined">;
};

/** A receipt for bucks that have changed hands, or a deal with an NPC that waits for the GM. */
export class TransferCard extends Card<TransferSchema> {
  static override defineSchema(): TransferSchema {
    return {
      ...super.defineSchema(),
      from: groupField(referenceFields()),
      to: groupField(referenceFields()),
      amount: integerField(1, { min: 1 }),
      reason: textField(),
      state: choiceField(["pending", "paid", "declined"], "pending"),
    };
  }

  override get settled(): boolean {
    return this.state !== "pending" || !findActor(this.from.uuid) || !findActor(this.to.uuid);
  }

  get terms(): string {
    return `${this.from.uuid} ${this.to.uuid} ${this.amount}`;
  }

  override waitingFor(): Waiting[] {
    const sum = phrase("FAF.Mafia.Transfer.bucks", { count: this.amount });
    const what = phrase("FAF.Mafia.Transfer.waiting", { from: this.from.name, to: this.to.name, sum });
    return this.settled ? [] : [{ actor: null, what }];
  }
}
