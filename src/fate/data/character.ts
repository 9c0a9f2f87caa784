import { findActor, itemsOf } from "../../core/documents.ts";
import {
  booleanField,
  choiceField,
  countField,
  groupField,
  integerField,
  listField,
  phraseField,
  termsField,
  textField,
  type BooleanField,
  type ChoiceField,
  type GroupField,
  type IntegerField,
  type JsonField,
  type ListField,
  type TermsField,
  type TextField,
} from "../../core/fields.ts";
import type { Phrase } from "../../core/i18n.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { valueAt } from "../../lib/objects.ts";
import { applicationField, type ApplicationField } from "../../table/data/application.ts";
import { MILESTONES, STEPS, type Milestone } from "../rules/advancement.ts";
import { refitted, STARTING_REFRESH } from "../rules/creation.ts";
import { APPROACHES, type Approach, type Severity } from "../rules/terms.ts";
import { ParticipantModel, participantSchema, type ParticipantSchema } from "./participant.ts";
import { startingApproaches, stressBoxValues } from "./settings.ts";

type AdvancementSchema = {
  id: TextField;
  step: IntegerField;
  /** Where there is one, it says what is given, and the step does not. */
  milestone: ChoiceField<Milestone | null>;
  /** What the GM granted it for. */
  reason: TextField;
  spent: BooleanField;
  /** What it was spent on. */
  gains: ListField<JsonField<Phrase>>;
};

type Schema = ParticipantSchema & {
  /** What each approach looks like for this character. */
  approachNotes: TermsField<Approach, TextField>;
  fatePoints: IntegerField;
  refresh: IntegerField;
  wallet: IntegerField;
  /** Points taken from the wallet in this episode. */
  walletSpent: IntegerField;
  /** A duplicate, which is in no scene of the main table until the GM brings it in. */
  spare: BooleanField;
  /** Every step granted, oldest first. */
  advancements: ListField<GroupField<AdvancementSchema>>;
  application: ApplicationField;
};

export class FateCharacterModel extends ParticipantModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["FAF.Fate.Participant", "FAF.Fate.Character"];

  static override defineSchema(): Schema {
    return {
      ...participantSchema(),
      approachNotes: termsField(APPROACHES, () => textField()),
      fatePoints: countField(STARTING_REFRESH),
      refresh: countField(STARTING_REFRESH),
      wallet: countField(),
      walletSpent: countField(),
      spare: booleanField(),
      advancements: listField(
        groupField({
          id: textField(),
          step: integerField(1, { min: 1, max: STEPS.length }),
          milestone: choiceField(MILESTONES, null),
          reason: textField(),
          spent: booleanField(),
          gains: listField(phraseField()),
        }),
      ),
      application: applicationField(),
    };
  }

  protected override _preCreate(): Promise<void> {
    const { _stats, pack } = this.parent;
    const spare = !pack && findActor(_stats.duplicateSource) !== null;
    if (spare !== this.spare) this.parent.updateSource({ system: { spare } });
    const approaches = !pack && _stats.compendiumSource && this.refittedApproaches;
    if (approaches) this.parent.updateSource({ system: { approaches } });
    return Promise.resolve();
  }

  /** For one of the system's ready characters, its approaches under this world's starting array. */
  get refittedApproaches(): Record<Approach, number> | null {
    if (!valueAt(this.parent.flags, `${SYSTEM_ID}.slug`)) return null;
    const favoured = itemsOf(this.parent, "stunt").map(({ system }) => system.approach);
    return refitted(this.approaches, startingApproaches(), favoured);
  }

  protected get boxValues(): readonly number[] {
    return stressBoxValues();
  }

  protected get slotCounts(): Record<Severity, number> {
    return { mild: 1, moderate: 1, severe: 1 };
  }
}
