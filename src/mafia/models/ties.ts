import { booleanField, choiceField, integerField, optionalIntegerField } from "../../foundry/fields.ts";
import type { BooleanField, ChoiceField, IntegerField, OptionalIntegerField } from "../../foundry/fields.ts";
import { DEBTS_PER_FAVOUR } from "../rules/terms.ts";
import { groupField, keyedField, referenceFields } from "./fields.ts";
import type { GroupField, KeyedField, ReferenceFields } from "./fields.ts";

export type TieFields = {
  respected: BooleanField;
  /** When respect was lost, in milliseconds since 1970. */
  suspectSince: OptionalIntegerField;
  /** One record for each party and direction. Between two player characters, the creditor keeps it. */
  debts: KeyedField<{
    party: GroupField<ReferenceFields>;
    /** What the keeper of the record is to the party. */
    role: ChoiceField<"creditor" | "debtor">;
    count: IntegerField;
    /** Favours owed and not yet done or betrayed. */
    favours: IntegerField;
    disputed: BooleanField;
  }>;
};

/** What binds a player character to the family and to other people. */
export function tieFields(): TieFields {
  return {
    respected: booleanField(true),
    suspectSince: optionalIntegerField(),
    debts: keyedField({
      party: groupField(referenceFields()),
      role: choiceField(["creditor", "debtor"], "creditor"),
      count: integerField(0, { min: 0, max: DEBTS_PER_FAVOUR - 1 }),
      favours: integerField(0, { min: 0 }),
      disputed: booleanField(),
    }),
  };
}
