/** A player character enters play by an application, where the world asks for one. */
import {
  choiceField,
  groupField,
  textField,
  type ChoiceField,
  type GroupField,
  type TextField,
} from "../../core/fields.ts";
import { Refusal } from "../../core/refusal.ts";
import { defineSetting } from "../../core/settings.ts";
import type { DraftForm } from "./draft.ts";

export const applicationsSetting = defineSetting({
  key: "applications",
  initial: false,
  onChange: () => void ui.actors?.render(),
});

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

export function requireApproved(actor: Actor): void {
  if (isApplicant(actor)) throw new Refusal("FAF.Application.Refused.notInPlay", { name: actor.name });
}

/** Whether History records what is changed by hand: in a world that asks for applications, or after one. */
export function isUnderReview(actor: Actor): boolean {
  const application = actor.pack ? null : applicationOf(actor);
  return application?.status === "approved" && (application.approvedBy !== "" || applicationsSetting.get());
}

/** A rule of creation, as finished text. They warn, and never block. */
export type Check = { text: string; done: boolean };

/** What a game's application is made of. */
export interface ApplicationRules {
  checks(character: Actor): Check[];
  /** The field of `system` that holds approaches or stats. */
  ratings: string;
  /** Whether the item is a part of what the GM approved. */
  reviews(item: Item): boolean;
  /** The type of item that approval adds to the world's list. */
  listed?: string;
  form(): Promise<DraftForm>;
}

declare module "../../ui/ruleset.ts" {
  interface Ruleset {
    application: ApplicationRules;
  }
}
