import {
  ledgerFields,
  listField,
  textField,
  uuidField,
  type LedgerFields,
  type ListField,
  type TextField,
  type UuidField,
} from "../../core/fields.ts";
import type { ActorOf } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import type { ActorData } from "../../requests/paths.ts";
import { actorsOf } from "./roster.ts";

type Schema = LedgerFields & {
  /** Mafia: the UUIDs of the NPCs who are at the main table, and of the job that it plays. */
  present: ListField<TextField>;
  job: UuidField;
};

/** Holds what belongs to the whole world, such as its clocks. It is made when first needed. */
export class CampaignModel extends foundry.abstract.TypeDataModel<Schema, Actor> {
  static override LOCALIZATION_PREFIXES = ["FAF.Campaign"];

  static override defineSchema(): Schema {
    return { present: listField(textField()), job: uuidField(), ...ledgerFields() };
  }

  get isShared(): boolean {
    return true;
  }
}

export function findCampaign(): ActorOf<"campaign"> | null {
  return actorsOf("campaign")[0] ?? null;
}

export function newCampaign(data: Partial<ActorData<"campaign">>): ActorData<"campaign"> {
  return { ...data, name: t("TYPES.Actor.campaign"), type: "campaign" };
}
