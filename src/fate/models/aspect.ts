import {
  booleanField,
  choiceField,
  optionalIntegerField,
  richTextField,
  uuidField,
  type BooleanField,
  type ChoiceField,
  type OptionalIntegerField,
  type RichTextField,
  type UuidField,
} from "../../foundry/fields.ts";
import { ASPECT_KINDS, type AspectKind } from "../rules/terms.ts";
import { freeInvokesField, type FreeInvokesField } from "./fields.ts";

type Schema = {
  kind: ChoiceField<AspectKind>;
  /** F8: not yet discovered. */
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
export class AspectModel extends foundry.abstract.TypeDataModel<Schema, Item> {
  static override LOCALIZATION_PREFIXES = ["FAF.Fate.Aspect"];

  static override defineSchema(): Schema {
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
