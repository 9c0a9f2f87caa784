/** A player character enters play by an application, where the world asks for one. */
import {
  choiceField,
  groupField,
  textField,
  type ChoiceField,
  type GroupField,
  type TextField,
} from "../../core/fields.ts";

const STATUSES = ["draft", "submitted", "approved"] as const;

export type ApplicationField = GroupField<{
  status: ChoiceField<(typeof STATUSES)[number]>;
  /** What the GM said on sending it back. */
  comment: TextField;
  /** A user's id. Blank for a character who never applied. */
  approvedBy: TextField;
}>;

export function applicationField(): ApplicationField {
  return groupField({
    status: choiceField(STATUSES, "approved", "FAF.Application.Status"),
    comment: textField(),
    approvedBy: textField(),
  });
}

export type Application = foundry.data.fields.SchemaField.InitializedData<ApplicationField["fields"]>;

/** Null for anyone but a player character. */
export function applicationOf(actor: Actor): Application | null {
  return (actor.system as { application?: Application }).application ?? null;
}

/** A character whose application has not been approved is in no cast. */
export function isApplicant(actor: Actor): boolean {
  return (applicationOf(actor)?.status ?? "approved") !== "approved";
}
