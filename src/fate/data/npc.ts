import {
  booleanField,
  choiceField,
  integerField,
  termsField,
  textField,
  uuidField,
  type BooleanField,
  type ChoiceField,
  type IntegerField,
  type TermsField,
  type TextField,
  type UuidField,
} from "../../core/fields.ts";
import { NPC_APPROACH_BOUNDS } from "../rules/creation.ts";
import { APPROACHES, KNACKS, SEVERITIES, type Method, type Severity } from "../rules/terms.ts";
import { MOST_BOXES, MOST_SLOTS, npcBoxes } from "../rules/tracks.ts";
import { ParticipantModel, participantSchema, type ParticipantSchema } from "./participant.ts";
import { stressBoxValues } from "./settings.ts";

export const RATINGS = ["approaches", "knacks"] as const;

type Schema = ParticipantSchema & {
  ratedBy: ChoiceField<(typeof RATINGS)[number]>;
  goodAt: TextField;
  badAt: TextField;
  /** Many who act as one. Its boxes are its members. */
  mob: BooleanField;
  boxes: IntegerField;
  consequenceSlots: TermsField<Severity, IntegerField>;
  /** The NPC from which this one was copied for a scene. */
  copyOf: UuidField;
};

export class FateNpcModel extends ParticipantModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["FAF.Fate.Participant", "FAF.Fate.Npc"];

  static override defineSchema(): Schema {
    return {
      ...participantSchema(NPC_APPROACH_BOUNDS),
      ratedBy: choiceField(RATINGS, "approaches", "FAF.Fate.RatedBy"),
      goodAt: textField(),
      badAt: textField(),
      mob: booleanField(),
      boxes: integerField(3, { min: 0, max: MOST_BOXES }),
      consequenceSlots: termsField(SEVERITIES, () => integerField(1, { min: 0, max: MOST_SLOTS })),
      copyOf: uuidField(),
    };
  }

  override get methods(): readonly Method[] {
    return this.ratedBy === "knacks" ? KNACKS : APPROACHES;
  }

  override knackText(method: Method): string {
    if (method === "good") return this.goodAt;
    return method === "bad" ? this.badAt : "";
  }

  /** One blow can fell several of a mob. */
  override get oneBoxPerHit(): boolean {
    return !this.mob && super.oneBoxPerHit;
  }

  protected get boxValues(): readonly number[] {
    return npcBoxes(this, stressBoxValues());
  }

  protected get slotCounts(): Record<Severity, number> {
    return this.consequenceSlots;
  }
}
