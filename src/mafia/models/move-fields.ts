import { booleanField, choiceField, integerField, textField } from "../../foundry/fields.ts";
import type { BooleanField, ChoiceField, IntegerField, TextField } from "../../foundry/fields.ts";
import { BANDS, EFFECT_KINDS, ROLL_KINDS, SCOPES, STATS, SUBJECTS, tabulate } from "../rules/terms.ts";
import type { Band, EffectKind, RollKind, Scope, Stat, Subject } from "../rules/terms.ts";
import { groupField, listField } from "./fields.ts";
import type { GroupField, ListField } from "./fields.ts";

type OptionFields = {
  text: TextField;
  effects: ListField<{
    kind: ChoiceField<EffectKind>;
    amount: IntegerField;
    subject: ChoiceField<Subject>;
    scope: ChoiceField<Scope>;
  }>;
};

export type MoveFields = {
  trigger: TextField;
  roll: ChoiceField<RollKind>;
  stat: ChoiceField<Stat>;
  modifier: IntegerField;
  illegal: BooleanField;
  needsResources: BooleanField;
  needsApproval: BooleanField;
  outcomes: GroupField<
    Record<Band, GroupField<OptionFields & { picks: IntegerField; options: ListField<OptionFields> }>>
  >;
};

function optionFields(): OptionFields {
  return {
    text: textField(),
    effects: listField({
      kind: choiceField(EFFECT_KINDS, "heat"),
      amount: integerField(1),
      subject: choiceField(SUBJECTS, "self"),
      scope: choiceField(SCOPES, "any"),
    }),
  };
}

/** The `Move` of the rules, as stored by a move item and copied onto each card that it makes. */
export function moveFields(): MoveFields {
  return {
    trigger: textField(),
    roll: choiceField(ROLL_KINDS, "stat", "FAF.Mafia.RollKind"),
    stat: choiceField(STATS, "might", "FAF.Mafia.Stat"),
    modifier: integerField(),
    illegal: booleanField(),
    needsResources: booleanField(),
    needsApproval: booleanField(),
    outcomes: groupField(
      tabulate(BANDS, () =>
        groupField({
          ...optionFields(),
          picks: integerField(0, { min: 0 }),
          options: listField(optionFields()),
        }),
      ),
    ),
  };
}
