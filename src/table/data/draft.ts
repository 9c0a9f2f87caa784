/**
 * A player cannot create an actor, so a new character is written in a flag of their own user. A GM's client makes
 * the actor once it has been submitted.
 */
import * as v from "valibot";
import { t } from "../../core/i18n.ts";
import { CHARACTER_TYPES, SYSTEM_ID, typeIcon } from "../../core/system.ts";
import { isRecord, type Source } from "../../lib/objects.ts";

/** It keeps Foundry from parsing the flag, which it would then merge into the old one. */
const PREFIX = "draft:";

const id = v.pipe(v.string(), v.regex(/^[a-z0-9]{16}$/i));
const record = v.optional(v.custom<Source>(isRecord), () => ({}));

/** Whatever else the flag holds, such as ownership or effects, is dropped. */
const itemSchema = v.object({
  _id: id,
  name: v.pipe(v.string(), v.nonEmpty()),
  type: v.string(),
  img: v.optional(v.string()),
  system: record,
  flags: record,
});
const draftSchema = v.object({
  /** The id that the actor will have, so that it is made only once. */
  _id: id,
  name: v.string(),
  type: v.picklist(CHARACTER_TYPES),
  system: record,
  items: v.array(itemSchema),
  submitted: v.boolean(),
});

export type DraftItem = v.InferOutput<typeof itemSchema>;
export type Draft = v.InferOutput<typeof draftSchema>;

/** Null if there is none, or it is damaged. */
export function draftOf(user: User): Draft | null {
  const text: unknown = user.getFlag(SYSTEM_ID, "application");
  if (typeof text !== "string" || !text.startsWith(PREFIX)) return null;
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), draftSchema), text.slice(PREFIX.length));
  return read.success ? read.output : null;
}

export async function saveDraft(user: User, draft: Draft | null): Promise<void> {
  await user.setFlag(SYSTEM_ID, "application", draft ? PREFIX + JSON.stringify(draft) : "");
}

/** The data of the actor that the draft would become. */
export function actorDataOf({ _id, name, type, system, items }: Draft): Actor.CreateData {
  const sorted = items.map((item, index) => ({ ...item, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
  const own = { ...system, application: { status: "submitted" } };
  const data: object = { _id, name: name || t("FAF.Transfer.unnamed"), type, system: own, items: sorted };
  return structuredClone(data) as Actor.CreateData;
}

/** A game's part of the window in which a draft is written. Its methods change the draft in place. */
export interface DraftForm {
  /** As for `templatePath`. */
  template: string;
  /** `character` is the draft as an actor that is not in the world, and `open` the item being edited. */
  context(character: Actor, open: Item | undefined): object | Promise<object>;
  /** Stores a field whose name is not a path. False leaves it to the window. */
  edit(draft: Draft, name: string, value: unknown, item: DraftItem | undefined): boolean | Promise<boolean>;
  /** Takes an item that was chosen in the picker. False has the window add a copy. */
  take?(draft: Draft, item: Item): boolean;
  /** Brings whatever follows from the rest up to date, after every change. */
  balance?(draft: Draft): void;
}

export function draftItem({
  name,
  type,
  img,
  system = {},
  flags = {},
}: Partial<DraftItem> & Pick<DraftItem, "name" | "type">): DraftItem {
  return { _id: foundry.utils.randomID(), name, type, img: img ?? typeIcon(type), system, flags };
}
