/** Edits that a person makes on a sheet, and that History should show. */
import * as v from "valibot";
import { findDocument } from "../core/documents.ts";
import { phrase } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import { valueAt } from "../lib/objects.ts";
import { pathSchema } from "./change.ts";
import { integer, text, uuid } from "./payload.ts";
import { defineRequest } from "./request.ts";

const count = integer(-1e6, 1e6);

export const editByHand = defineRequest({
  name: "editByHand",
  payload: {
    document: uuid,
    path: pathSchema,
    edit: v.union([
      v.strictObject({ by: count, upTo: v.optional(count) }),
      v.strictObject({ to: v.union([count, v.boolean(), text(), v.array(v.union([count, v.boolean()]))]) }),
    ]),
  },
  plan({ payload: { document, path, edit }, changes }) {
    const found = findDocument(document);
    const item = found instanceof Item ? found : null;
    const actor = item ? item.parent : found;
    if (!(actor instanceof Actor)) throw new Refusal("FAF.Refusal.actorGone");

    const entry = changes.toOwn(actor, phrase("FAF.Ledger.byHand"));
    const fields = item ? entry.item(item) : entry;
    const current = valueAt((item ?? actor)._source, path);
    const next = "by" in edit ? stepped(Number(current), edit.by, edit.upTo) : edit.to;
    if (typeof next !== typeof current) throw new Refusal("FAF.Refusal.malformed", { field: path });
    fields.edit(path, next);
  },
});

type Value = number | boolean | string | (number | boolean)[];

/** Sets a value on an actor or its item, with a line in History. */
export async function setByHand(document: Actor | Item, path: string, to: Value): Promise<void> {
  if (hasLedger(document)) await editByHand.send({ document: document.uuid, path, edit: { to } });
  else await document.update({ [path]: to });
}

/** Steps a number. Quick clicks all count, since each sends its difference and not its result. */
export async function stepByHand(
  document: Actor | Item,
  path: string,
  by: number,
  upTo?: number,
): Promise<void> {
  if (hasLedger(document)) await editByHand.send({ document: document.uuid, path, edit: { by, upTo } });
  else await document.update({ [path]: stepped(Number(valueAt(document._source, path)), by, upTo) });
}

/** A number that is already past the bound stays where it is. */
function stepped(value: number, by: number, upTo = value + by): number {
  const direction = Math.sign(by);
  return value + direction * Math.max(0, Math.min(Math.abs(by), direction * (upTo - value)));
}

/** Compendium entries and unowned items are not in play. */
function hasLedger(document: Actor | Item): boolean {
  return !document.pack && (document instanceof Actor || document.parent !== null);
}
