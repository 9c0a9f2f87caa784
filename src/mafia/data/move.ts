import {
  booleanField,
  choiceField,
  countField,
  groupField,
  integerField,
  listField,
  richTextField,
  textField,
  type BooleanField,
  type ChoiceField,
  type GroupField,
  type IntegerField,
  type ListField,
  type RichTextField,
  type TextField,
} from "../../core/fields.ts";
import { byTerm } from "../../lib/objects.ts";
import {
  BANDS,
  EFFECT_KINDS,
  ROLL_KINDS,
  SCOPES,
  STATS,
  SUBJECTS,
  type Band,
  type EffectKind,
  type RollKind,
  type Scope,
  type Stat,
  type Subject,
} from "../rules/terms.ts";

type Schema = MoveFields & {
  /** The name of the playbook that it comes from; blank for a move open to all. */
  playbook: TextField;
  description: RichTextField;
};

export class MoveModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Move"];

  static override defineSchema(): Schema {
    return { ...moveFields(), playbook: textField(), description: richTextField() };
  }
}

type OptionFields = {
  text: TextField;
  effects: ListField<
    GroupField<{
      kind: ChoiceField<EffectKind>;
      amount: IntegerField;
      subject: ChoiceField<Subject>;
      scope: ChoiceField<Scope>;
    }>
  >;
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
    Record<
      Band,
      GroupField<OptionFields & { picks: IntegerField; options: ListField<GroupField<OptionFields>> }>
    >
  >;
};

function optionFields(): OptionFields {
  return {
    text: textField(),
    effects: listField(
      groupField({
        kind: choiceField(EFFECT_KINDS, "heat"),
        amount: integerField(1),
        subject: choiceField(SUBJECTS, "self"),
        scope: choiceField(SCOPES, "any"),
      }),
    ),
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
      byTerm(BANDS, () =>
        groupField({
          ...optionFields(),
          picks: countField(),
          options: listField(groupField(optionFields())),
        }),
      ),
    ),
  };
}
