import { choiceField, integerField, richTextField, textField } from "../../foundry/fields.ts";
import type { ChoiceField, IntegerField, RichTextField, TextField } from "../../foundry/fields.ts";
import { shapeOf, STUNT_EFFECTS, usesLeft } from "../rules/stunts.ts";
import type { KnownStunt, StuntEffect, StuntKind } from "../rules/stunts.ts";
import { ACTIONS, APPROACHES, SEVERITIES } from "../rules/terms.ts";
import type { Action, Approach, Severity } from "../rules/terms.ts";
import { stuntSentence } from "./stunt-sentence.ts";

type Schema = {
  effect: ChoiceField<StuntEffect>;
  /** The aspect that the stunt grows from. */
  aspect: TextField;
  /** When it applies, as words that can end a clause: "in close combat". */
  circumstance: TextField;
  approach: ChoiceField<Approach | null>;
  action: ChoiceField<Action | null>;
  amount: IntegerField;
  severity: ChoiceField<Severity>;
  uses: foundry.data.fields.SchemaField<{ spent: IntegerField; max: IntegerField }>;
  /** The name of the aspect that it creates. */
  creates: TextField;
  /** What it allows, as words that can follow "I can". */
  benefit: TextField;
  description: RichTextField;
};

export class StuntModel extends foundry.abstract.TypeDataModel<Schema, Item> {
  static override LOCALIZATION_PREFIXES = ["FAF.Fate.Stunt"];

  static override defineSchema(): Schema {
    return {
      effect: choiceField(STUNT_EFFECTS, "bonus", "FAF.Fate.Stunt.Effect"),
      aspect: textField(),
      circumstance: textField(),
      approach: choiceField(APPROACHES, null, "FAF.Fate.Approach"),
      action: choiceField(ACTIONS, null, "FAF.Fate.Action"),
      amount: integerField(2, { min: 1, max: 9 }),
      severity: choiceField(SEVERITIES, "mild", "FAF.Fate.Severity"),
      uses: new foundry.data.fields.SchemaField({
        spent: integerField(0, { min: 0 }),
        max: integerField(1, { min: 1, max: 9 }),
      }),
      creates: textField(),
      benefit: textField(),
      description: richTextField(),
    };
  }

  get kind(): StuntKind {
    return shapeOf(this.effect).kind;
  }

  /** Null for a stunt that does not run out. */
  get usesLeft(): number | null {
    return usesLeft(this);
  }

  get usable(): boolean {
    return this.usesLeft !== 0;
  }

  /** What the stunt does, as one sentence of plain text in the reader's language. */
  get sentence(): string {
    return stuntSentence(this);
  }

  /** The stunt as the rules take it. */
  get known(): KnownStunt {
    const { effect, approach, action, amount, severity, uses, parent } = this;
    return { uuid: parent.uuid, name: parent.name, effect, approach, action, amount, severity, uses };
  }
}
