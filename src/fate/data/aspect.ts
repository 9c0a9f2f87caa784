import {
  booleanField,
  choiceField,
  countField,
  optionalIntegerField,
  richTextField,
  termsField,
  uuidField,
  type BooleanField,
  type ChoiceField,
  type IntegerField,
  type OptionalIntegerField,
  type RichTextField,
  type TermsField,
  type UuidField,
} from "../../core/fields.ts";
import type { Age } from "../rules/recovery.ts";
import {
  ASPECT_KINDS,
  SEVERITIES,
  SIDES,
  type AspectKind,
  type Severity,
  type Side,
} from "../rules/terms.ts";

type AspectSchema = {
  kind: ChoiceField<AspectKind>;
  /** Not yet discovered. */
  hidden: BooleanField;
  freeInvokes: FreeInvokesField;
  /** The passive opposition that it puts up, if any. */
  opposition: OptionalIntegerField;
  /** The actor who made it in play. An aspect written by hand has none. */
  creator: UuidField;
  /** It goes at its creator's next action other than Defend. */
  untilCreatorActs: BooleanField;
  /** Its creator rolls Defend for it, in place of passive opposition. */
  defendedByCreator: BooleanField;
  description: RichTextField;
};

/** The item's name is the aspect. */
export class AspectModel extends foundry.abstract.TypeDataModel<AspectSchema, Item> {
  static override LOCALIZATION_PREFIXES = ["FAF.Fate.Aspect"];

  static override defineSchema(): AspectSchema {
    return {
      kind: choiceField(ASPECT_KINDS, "character", "FAF.Fate.AspectKind"),
      hidden: booleanField(),
      freeInvokes: freeInvokesField(),
      opposition: optionalIntegerField(),
      creator: uuidField(),
      untilCreatorActs: booleanField(),
      defendedByCreator: booleanField(),
      description: richTextField(),
    };
  }
}

type ConsequenceSchema = {
  severity: ChoiceField<Severity>;
  /** There are grounds for it to go. */
  treated: BooleanField;
  age: TermsField<keyof Age, IntegerField>;
  /** Taken in this scene. Unlike the age, this does not start anew with a change of severity. */
  fresh: BooleanField;
  /** It was severe in the last episode. */
  carriedOver: BooleanField;
  hidden: BooleanField;
  freeInvokes: FreeInvokesField;
  description: RichTextField;
};

/** The item's name is the consequence's aspect. */
export class ConsequenceModel extends foundry.abstract.TypeDataModel<ConsequenceSchema, Item> {
  static override LOCALIZATION_PREFIXES = ["FAF.Fate.Consequence"];

  static override defineSchema(): ConsequenceSchema {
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

type FreeInvokesField = TermsField<Side, IntegerField>;

/** Free invokes belong to a side. */
function freeInvokesField(): FreeInvokesField {
  return termsField(SIDES, () => countField());
}
