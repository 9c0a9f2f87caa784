import {
  booleanField,
  countField,
  groupField,
  ledgerFields,
  listField,
  referenceFields,
  richTextField,
  type BooleanField,
  type GroupField,
  type IntegerField,
  type LedgerFields,
  type ListField,
  type ReferenceFields,
  type RichTextField,
} from "../../core/fields.ts";
import type { Recipient } from "../../requests/deliveries.ts";
import { acceptsDelivery } from "./without-gm.ts";

type Schema = LedgerFields & {
  /** The common fund. */
  bucks: IntegerField;
  members: ListField<GroupField<ReferenceFields & { mayDraw: BooleanField }>>;
  notes: RichTextField;
};

/** A crew, or the whole family. */
export class MafiaCrewModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Crew"];

  static override defineSchema(): Schema {
    return {
      bucks: countField(),
      members: listField(groupField({ ...referenceFields(), mayDraw: booleanField() })),
      notes: richTextField(),
      ...ledgerFields(),
    };
  }

  accepts(...delivery: Parameters<Required<Recipient>["accepts"]>): boolean {
    return acceptsDelivery(this.parent, ...delivery);
  }
}
