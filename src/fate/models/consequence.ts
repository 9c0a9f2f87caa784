import {
  booleanField,
  choiceField,
  richTextField,
  type BooleanField,
  type ChoiceField,
  type IntegerField,
  type RichTextField,
} from "../../foundry/fields.ts";
import type { Age } from "../rules/recovery.ts";
import { SEVERITIES, type Severity } from "../rules/terms.ts";
import {
  countField,
  freeInvokesField,
  termsField,
  type FreeInvokesField,
  type TermsField,
} from "./fields.ts";

type Schema = {
  severity: ChoiceField<Severity>;
  /** F19: there are grounds for it to go. */
  treated: BooleanField;
  age: TermsField<keyof Age, IntegerField>;
  /** F18: taken in this scene. Unlike the age, this does not start anew with a change of severity. */
  fresh: BooleanField;
  /** F20: it was severe in the last episode. */
  carriedOver: BooleanField;
  hidden: BooleanField;
  freeInvokes: FreeInvokesField;
  description: RichTextField;
};

/** The item's name is the consequence's aspect. */
export class ConsequenceModel extends foundry.abstract.TypeDataModel<Schema, Item> {
  static override LOCALIZATION_PREFIXES = ["FAF.Fate.Consequence"];

  static override defineSchema(): Schema {
    return {
      severity: choiceField(SEVERITIES, "mild", "FAF.Fate.Severity"),
      treated: booleanField(),
      age: termsField(["scenes", "episodes"], () => countField()),
      fresh: booleanField(true),
      carriedOver: booleanField(),
      hidden: booleanField(),
      freeInvokes: freeInvokesField(),
      description: richTextField(),
    };
  }
}
