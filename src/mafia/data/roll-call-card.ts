import type { AnyCard } from "../../core/card.ts";
import {
  booleanField,
  choiceField,
  groupField,
  listField,
  referenceFields,
  textField,
  type BooleanField,
  type ChoiceField,
  type GroupField,
  type ListField,
  type ReferenceFields,
  type TextField,
} from "../../core/fields.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { ANSWERS, RollCallCard, type CallAnswer, type Called } from "../../table/data/roll-call-card.ts";
import { STATS, type Stat } from "../rules/terms.ts";
import { MoveCard } from "./move-card.ts";

type Schema = {
  stat: ChoiceField<Stat>;
  illegal: BooleanField;
  stakes: TextField;
  called: ListField<GroupField<ReferenceFields & { state: ChoiceField<CallAnswer> }>>;
};

export class MafiaRollCallCard extends RollCallCard<Schema, MoveCard> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      stat: choiceField(STATS, "might"),
      illegal: booleanField(),
      stakes: textField(),
      called: listField(
        groupField({
          ...referenceFields(),
          state: choiceField(ANSWERS, "waiting"),
        }),
      ),
    };
  }

  protected get invited(): Called[] {
    return this.called;
  }

  get what(): Phrase {
    return phrase("FAF.Mafia.Call.what", { stat: phrase(`FAF.Mafia.Stat.${this.stat}`) });
  }

  protected isRollOf(uuid: string | null, card: AnyCard): card is MoveCard {
    return card instanceof MoveCard && card.roller.uuid === uuid;
  }

  override lapsed(): { called: Called[] } {
    return {
      called: this.called.map((each) => (this.awaits(each.uuid) ? { ...each, state: "excused" } : each)),
    };
  }

  withAnswer(uuid: string, state: CallAnswer): { called: Called[] } {
    return { called: this.called.map((each) => ({ ...each, ...(each.uuid === uuid && { state }) })) };
  }
}
