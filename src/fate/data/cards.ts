/** The models of compels, notices and summaries. */
import { Card, type Waiting } from "../../core/card.ts";
import { changesOnly } from "../../core/continuations.ts";
import { findActor, owns } from "../../core/documents.ts";
import {
  booleanField,
  choiceField,
  groupField,
  listField,
  optionalRecordField,
  phraseField,
  recordField,
  referenceFields,
  textField,
  uuidField,
  type BooleanField,
  type ChoiceField,
  type FieldOf,
  type GroupField,
  type JsonField,
  type ListField,
  type TextField,
  type UuidField,
} from "../../core/fields.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Reference } from "../../lib/reference.ts";
import type { NewCard } from "../../requests/card-changes.ts";
import { publicName } from "./names.ts";

/** A proposal that the GM has `passed` on goes on as an offer of its own. */
const COMPEL_ANSWERS = ["accepted", "refused", "passed", "declined", "lapsed"] as const;

type CompelSchema = {
  actor: FieldOf<Reference<string>>;
  aspect: FieldOf<Reference<string>>;
  complication: TextField;
  /** The character whose player thought of it. Unless it is on themself, the point is theirs. */
  by: FieldOf<Reference<string> | null>;
  /** It waits for the GM, and is not yet an offer. */
  proposed: BooleanField;
  answer: ChoiceField<(typeof COMPEL_ANSWERS)[number] | null>;
};

/** A point for trouble that comes of an aspect, offered by the GM or proposed by a player. */
export class CompelCard extends Card<CompelSchema> {
  static override defineSchema(): CompelSchema {
    return {
      ...super.defineSchema(),
      actor: recordField<Reference<string>>(referenceFields()),
      aspect: recordField<Reference<string>>(referenceFields()),
      complication: textField(),
      by: optionalRecordField<Reference<string>>(referenceFields()),
      proposed: booleanField(),
      answer: choiceField(COMPEL_ANSWERS, null),
    };
  }

  override get settled(): boolean {
    return this.answer !== null;
  }

  override allowsContinuation(user: User, before: object, after: object): boolean {
    const actor = findActor(this.actor.uuid);
    return !this.proposed && actor !== null && owns(user, actor) && changesOnly(before, after, ["answer"]);
  }

  override lapsed(): { answer: "lapsed" } {
    return { answer: "lapsed" };
  }

  /** The stake has gone on to the offer, or an ending has returned it. */
  override undoRefusal(): Refusal | null {
    if (this.answer === "passed") return new Refusal("FAF.Fate.Compel.undoOffer");
    return this.answer === "lapsed" ? new Refusal("FAF.Fate.Ending.past") : null;
  }

  override waitingFor(): Waiting[] {
    const what = phrase("FAF.Fate.Cause.compel", { aspect: publicName(this.aspect.name) });
    if (this.settled) return [];
    if (this.proposed) return [{ actor: null, what }];
    return findActor(this.actor.uuid) ? [{ actor: this.actor.uuid, what }] : [];
  }
}

type NoticeSchema = {
  actor: FieldOf<Reference<string>>;
  title: JsonField<Phrase>;
  /** The stunt to quote, if any. */
  stunt: UuidField;
  effects: ListField<JsonField<Phrase>>;
};

/** Something that a character did with no roll: a stunt used, or a concession. */
export class NoticeCard extends Card<NoticeSchema> {
  static override defineSchema(): NoticeSchema {
    return {
      ...super.defineSchema(),
      actor: recordField<Reference<string>>(referenceFields()),
      title: phraseField(),
      stunt: uuidField(),
      effects: listField(phraseField()),
    };
  }
}

const OCCASIONS = ["scene", "episode", "award", "grant", "advancement"] as const;
type Occasion = (typeof OCCASIONS)[number];

type SummarySchema = {
  occasion: ChoiceField<Occasion>;
  /** The scene's name, or the GM's reason. */
  about: TextField;
  groups: ListField<
    GroupField<{
      name: TextField;
      lines: ListField<JsonField<Phrase>>;
    }>
  >;
};

export interface SummaryGroup {
  name: string;
  lines: Phrase[];
}

/** Tells the table what a piece of book-keeping changed for whom, and lets it be undone. */
export class SummaryCard extends Card<SummarySchema> {
  static override defineSchema(): SummarySchema {
    return {
      ...super.defineSchema(),
      occasion: choiceField(OCCASIONS, "scene"),
      about: textField(),
      groups: listField(groupField({ name: textField(), lines: listField(phraseField()) })),
    };
  }
}

/** The card leaves out those for whom nothing changed. */
export function summaryCard(
  occasion: Occasion,
  about: string,
  groups: SummaryGroup[],
): NewCard<"fateSummary"> {
  return {
    type: "fateSummary",
    system: { occasion, about, groups: groups.filter(({ lines }) => lines.length > 0) },
  };
}
