import { phrase, type Phrase } from "../foundry/text.ts";
import type { Change } from "./change.ts";

export interface FieldFacts {
  label?: string;
  min?: number;
  max?: number;
  choices?: unknown;
}

interface Field extends FieldFacts {
  fields?: Record<string, Field>;
  element?: Field;
}

/** The schema's field for a path on the actor, or on one of its items. */
export function fieldAt(actor: Actor, itemId: string | undefined, path: string): FieldFacts | undefined {
  const owner = itemId ? actor.items.get(itemId) : actor;
  const schema = (owner?.system as { schema?: Field } | undefined)?.schema;
  // Not `getField`: what it makes of a record's id in a path is not documented, and differs by version.
  const keys = path.replace(/^system\./, "").split(".");
  return keys.reduce((field, key) => field?.fields?.[key] ?? field?.element, schema);
}

/** What to call the value that a change concerns: the label of its field, or of the nearest labelled one above. */
export function labelOf(actor: Actor, change: Change): Phrase | string {
  if (!("path" in change)) return change.item.name;
  if (change.path === "name") return phrase("FAF.Ledger.name");
  const keys = change.path.replace(/\.value$/, "").split(".");
  const paths = keys.map((_, dropped) => keys.slice(0, keys.length - dropped).join(".")).slice(0, -1);
  const labels = [...paths, change.path].map((path) => fieldAt(actor, change.item?.id, path)?.label);
  return labels.find(Boolean) ?? change.item?.name ?? change.path;
}
