import { Card } from "../../foundry/cards/card.ts";
import { findItem } from "../../foundry/documents.ts";
import { phraseField, uuidField, type JsonField, type UuidField } from "../../foundry/fields.ts";
import type { GameId } from "../../foundry/ruleset.ts";
import { templatePath } from "../../foundry/system.ts";
import { say, type Phrase } from "../../foundry/text.ts";
import type { Named } from "../rules/exchange.ts";
import { findParticipant } from "../stage/cast.ts";
import { listField, namedFields, recordField, type FieldOf } from "./fields.ts";

type Schema = {
  actor: FieldOf<Named>;
  title: JsonField<Phrase>;
  /** The stunt to quote, if any. */
  stunt: UuidField;
  effects: FieldOf<Phrase[]>;
};

/** Something that a character did with no roll: a stunt used, or a concession. */
export class NoticeCard extends Card<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      actor: recordField(namedFields()),
      title: phraseField(),
      stunt: uuidField(),
      effects: listField(phraseField()),
    };
  }

  get game(): GameId {
    return "fate";
  }

  get template(): string {
    return templatePath("fate/cards/notice");
  }

  view(): object {
    return {
      head: { who: this.actor.name, what: say(this.title), img: findParticipant(this.actor)?.img },
      quote: findItem(this.stunt, "stunt")?.system.sentence,
      landed: this.effects.map((effect) => ({ text: say(effect) })),
    };
  }
}
