import { findActor } from "../../foundry/documents.ts";
import { phraseField, type JsonField } from "../../foundry/fields.ts";
import { templatePath } from "../../foundry/system.ts";
import { say, type Phrase } from "../../foundry/text.ts";
import { groupField, referenceFields, type GroupField, type ReferenceFields } from "../models/fields.ts";
import { RulingCard } from "./ruling-card.ts";

type Schema = {
  subject: GroupField<ReferenceFields>;
  title: JsonField<Phrase>;
  lines: foundry.data.fields.ArrayField<JsonField<Phrase>>;
  /** Empty if the card has none. */
  stamp: JsonField<Partial<Phrase>>;
};

/** Tells the table of something that has happened to a character, and carries its Undo. */
export class EventCard extends RulingCard<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      subject: groupField(referenceFields()),
      title: phraseField(),
      lines: new foundry.data.fields.ArrayField(phraseField()),
      stamp: phraseField(),
    };
  }

  get template(): string {
    return templatePath("mafia/cards/event");
  }

  view(): object {
    return {
      who: this.subject.name,
      img: findActor(this.subject.uuid)?.img,
      what: say(this.title),
      lines: this.lines.map((line) => say(line)),
      stamp: this.stamp.key && say(this.stamp as Phrase),
    };
  }
}
