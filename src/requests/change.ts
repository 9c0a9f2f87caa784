/** A change is a difference on one actor or one of its items. It can be replayed, and turned round. */
import * as v from "valibot";
import type { Phrase } from "../core/i18n.ts";
import { isRecord, matches, valueAt, withValueAt, type Source } from "../lib/objects.ts";

export const phraseSchema: v.GenericSchema<Phrase> = v.object({
  key: v.string(),
  data: v.exactOptional(v.record(v.string(), v.union([v.string(), v.number(), v.lazy(() => phraseSchema)]))),
});

/** A ledger is its owner's to forge, so a path read from one must not reach ownership, flags or prototypes. */
export const pathSchema = v.pipe(
  v.string(),
  v.regex(/^(name|system(\.(?!(?:ledger|entries|delivered)\b|__proto__|constructor)[\w-]+)+)$/),
);

const item = v.object({ id: v.string(), name: v.string() });
const wording = { label: v.exactOptional(v.nullable(phraseSchema)), secret: v.exactOptional(v.boolean()) };
const onField = { ...wording, item: v.exactOptional(item), path: pathSchema };
const onItem = { ...wording, item, data: v.custom<Source>(isRecord) };
const integer = v.pipe(v.number(), v.safeInteger());

const setSchema = v.object({
  op: v.literal("set"),
  ...onField,
  from: v.optional(v.unknown()),
  to: v.optional(v.unknown()),
});

export const changeSchema = v.variant("op", [
  v.object({ op: v.literal("add"), ...onField, from: integer, to: integer }),
  setSchema,
  v.object({ op: v.literal("rely"), ...onField }),
  // A line of History that changes nothing: its label, or a change that was stored without a request.
  v.object({
    op: v.literal("note"),
    ...wording,
    item: v.exactOptional(v.never()),
    of: v.exactOptional(setSchema),
  }),
  v.object({ op: v.literal("create"), ...onItem }),
  v.object({ op: v.literal("delete"), ...onItem }),
]);

export type Change = v.InferOutput<typeof changeSchema>;

/** How a change reads in History: `label` replaces its line, or hides it if null; a `secret` is for GMs. */
export type Wording = Pick<Change, "label" | "secret">;

/** Thrown when a document is no longer in the state that a change expects. */
export class Conflict extends Error {
  readonly change: Change;

  constructor(change: Change) {
    super(`Cannot replay a change of kind "${change.op}"`);
    this.change = change;
  }
}

/** The document after the change; null stands for a document that does not exist. */
export function replay(source: Source | null, change: Change): Source | null {
  if (change.op === "rely" || change.op === "note") return source;
  if (change.op === "delete") return null;
  if (change.op === "create") return source ?? { ...change.data, _id: change.item.id };

  const current = valueAt(source, change.path);
  if (source && change.op === "set" && matches(current, change.from))
    return withValueAt(source, change.path, change.to);
  if (source && change.op === "add" && typeof current === "number") {
    return withValueAt(source, change.path, current + change.to - change.from);
  }
  throw new Conflict(change);
}

export function inverse(change: Change): Change {
  switch (change.op) {
    case "add":
      return { ...change, from: change.to, to: change.from };
    case "set":
      return { ...change, from: change.to, to: change.from };
    case "create":
      return { ...change, op: "delete" };
    case "delete":
      return { ...change, op: "create" };
    case "rely":
    case "note":
      return change;
  }
}

export function isCost(change: Change): boolean {
  return change.op === "delete" || (change.op === "add" && change.to < change.from);
}

/** Whether two changes concern the same value, or one concerns a part of what the other does. */
export function overlap(first: Change, second: Change): boolean {
  if (first.op === "note" || second.op === "note" || first.item?.id !== second.item?.id) return false;
  if (!("path" in first) || !("path" in second)) return true;
  return `${first.path}.`.startsWith(`${second.path}.`) || `${second.path}.`.startsWith(`${first.path}.`);
}
