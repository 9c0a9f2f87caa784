import type { AnyCard } from "../../core/card.ts";
import {
  booleanField,
  choiceField,
  integerField,
  listField,
  recordField,
  textField,
  uuidField,
  type BooleanField,
  type ChoiceField,
  type FieldOf,
  type IntegerField,
  type ListField,
  type TextField,
} from "../../core/fields.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { numeral } from "../../lib/numbers.ts";
import { RollCallCard, type Called } from "../../table/data/roll-call-card.ts";
import type { Exchange } from "../rules/exchange.ts";
import { ACTIONS, APPROACHES, type Action, type Approach } from "../rules/terms.ts";
import { RollCard } from "./roll-card.ts";

type Asked = { actor: string | null; name: string; answered: boolean };

type Schema = {
  asked: ListField<FieldOf<Asked>>;
  action: ChoiceField<Action>;
  /** With none, each player picks their own. */
  approach: ChoiceField<Approach | null>;
  difficulty: IntegerField;
  reason: TextField;
  /** The GM waits no longer. */
  closed: BooleanField;
};

export class FateRollCallCard extends RollCallCard<Schema, RollCard> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      asked: listField(
        recordField<Asked>({ actor: uuidField(), name: textField(), answered: booleanField() }),
      ),
      action: choiceField(ACTIONS, "overcome"),
      approach: choiceField(APPROACHES, null),
      difficulty: integerField(),
      reason: textField(),
      closed: booleanField(),
    };
  }

  protected get invited(): Called[] {
    const unanswered = this.closed ? "excused" : "waiting";
    return this.asked.map(({ actor, name, answered }) => ({
      uuid: actor,
      name,
      state: answered ? "rolled" : unanswered,
    }));
  }

  get what(): Phrase {
    return phrase("FAF.Fate.RollCall.waiting", { difficulty: numeral(this.difficulty) });
  }

  protected isRollOf(uuid: string | null, card: AnyCard): card is RollCard {
    return card instanceof RollCard && card.actor.uuid === uuid;
  }

  /** Whether a roll is set up as the GM asked. */
  isMetBy({ action, difficulty, target, roll }: Exchange): boolean {
    const isSameApproach = this.approach === null || roll.approach === this.approach;
    return isSameApproach && action === this.action && difficulty === this.difficulty && target === null;
  }

  override lapsed(): { closed: true } {
    return { closed: true };
  }

  withAnswer(uuid: string): { asked: Asked[] } {
    return { asked: this.asked.map((each) => (each.actor === uuid ? { ...each, answered: true } : each)) };
  }
}
