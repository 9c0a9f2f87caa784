import { itemsOf, type ItemOf } from "../../core/documents.ts";
import {
  booleanField,
  choiceField,
  countField,
  integerField,
  ledgerFields,
  richTextField,
  termsField,
  type BooleanField,
  type ChoiceField,
  type IntegerField,
  type LedgerFields,
  type RichTextField,
  type TermsField,
} from "../../core/fields.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import type { Change } from "../../requests/change.ts";
import type { Entry } from "../../requests/ledger.ts";
import { pointsForConceding } from "../rules/concession.ts";
import { APPROACH_BOUNDS } from "../rules/creation.ts";
import {
  APPROACHES,
  isApproach,
  KNACK_BONUS,
  STATUSES,
  type Approach,
  type Method,
  type Severity,
  type Status,
} from "../rules/terms.ts";
import { fillSlots, MOST_BOXES, type Slot } from "../rules/tracks.ts";
import { fateSettings } from "./settings.ts";
import { acceptsDelivery } from "./without-gm.ts";

/** Each box is a field of its own, so that one hit can be undone without touching a later one. */
const BOX_KEYS = Array.from({ length: MOST_BOXES }, (_, index) => `box${index + 1}` as BoxKey);
type BoxKey = `box${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12}`;

export type ParticipantSchema = LedgerFields & {
  approaches: TermsField<Approach, IntegerField>;
  /** Which boxes are marked. */
  stress: TermsField<BoxKey, BooleanField>;
  status: ChoiceField<Status>;
  /** The points that conceding has paid in this scene. */
  concessionPoints: IntegerField;
  notes: RichTextField;
  gmNotes: RichTextField;
};

export function participantSchema(approachBounds = APPROACH_BOUNDS): ParticipantSchema {
  return {
    approaches: termsField(APPROACHES, () => integerField(0, approachBounds)),
    stress: termsField(BOX_KEYS, () => booleanField()),
    status: choiceField(STATUSES, "active", "FAF.Fate.Status"),
    concessionPoints: countField(),
    notes: richTextField(),
    gmNotes: richTextField(),
    ...ledgerFields(),
  };
}

export interface StressBox {
  index: number;
  value: number;
  marked: boolean;
  /** Where `marked` is stored, from the actor's root. */
  path: `system.stress.${BoxKey}`;
}

/** What player characters and NPCs have in common: they roll, and they take harm. */
export abstract class ParticipantModel<Schema extends ParticipantSchema> extends foundry.abstract
  .TypeDataModel<Schema, Actor> {
  protected abstract get boxValues(): readonly number[];
  protected abstract get slotCounts(): Record<Severity, number>;

  /** The compiler cannot see the fields of a schema that is still a type parameter. */
  private get shared(): foundry.data.fields.SchemaField.InitializedData<ParticipantSchema> {
    return this as never;
  }

  accepts(entry: Entry, sender: User): boolean {
    return acceptsDelivery(this.parent, entry, sender);
  }

  /** For History, where a box goes by what it absorbs. */
  lineFor(change: Change): Phrase | null {
    if (change.op !== "set") return null;
    const box = this.stressBoxes.find(({ path }) => path === change.path);
    return box
      ? phrase(change.to ? "FAF.Fate.Cause.boxMarked" : "FAF.Fate.Cause.boxCleared", { value: box.value })
      : null;
  }

  get methods(): readonly Method[] {
    return APPROACHES;
  }

  bonusFor(method: Method): number {
    return isApproach(method) ? this.shared.approaches[method] : KNACK_BONUS[method];
  }

  /** What the method covers for this character, where its name does not say. */
  knackText(_method: Method): string {
    return "";
  }

  get aspects(): ItemOf<"aspect">[] {
    return itemsOf(this.parent, "aspect");
  }

  get consequences(): ItemOf<"consequence">[] {
    return itemsOf(this.parent, "consequence");
  }

  /** The consequences that they could turn against themself. */
  get burdens(): ItemOf<"consequence">[] {
    return fateSettings.ownConsequences.get() ? this.consequences : [];
  }

  /** What conceding now would pay. */
  get pointsForConceding(): number {
    const consequences = this.consequences.map(({ system }) => system);
    return pointsForConceding(consequences, this.shared.concessionPoints);
  }

  get stressBoxes(): StressBox[] {
    return this.boxValues.map((value, index) => {
      const key = BOX_KEYS[index] ?? "box1";
      return { index, value, marked: this.shared.stress[key], path: `system.stress.${key}` };
    });
  }

  /** The token bar: how many shifts the boxes can still absorb. */
  get stressLeft(): { value: number; max: number } {
    const shiftsOf = (boxes: StressBox[]): number => boxes.reduce((total, box) => total + box.value, 0);
    const boxes = this.stressBoxes;
    return { value: shiftsOf(boxes.filter((box) => !box.marked)), max: shiftsOf(boxes) };
  }

  get oneBoxPerHit(): boolean {
    return fateSettings.oneBoxPerHit.get();
  }

  get slots(): Slot<ItemOf<"consequence">>[] {
    const softenedLast = this.consequences.sort(
      (a, b) => Number(a.system.carriedOver) - Number(b.system.carriedOver),
    );
    return fillSlots(this.slotCounts, softenedLast, (consequence) => consequence.system.severity);
  }
}
