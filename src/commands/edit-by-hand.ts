import * as v from "valibot";
import { findDocument } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { phrase } from "../foundry/text.ts";
import type { Path } from "./actor-changes.ts";
import { pathSchema } from "./change.ts";
import { integer, text, uuid } from "./payload.ts";
import { defineRequest } from "./request.ts";
import { valueAt } from "./source.ts";

const count = integer(-1e6, 1e6);

export const editByHand = defineRequest({
  name: "editByHand",
  payload: {
    document: uuid,
    path: pathSchema,
    edit: v.union([
      v.strictObject({ by: count }),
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
    const next = "by" in edit ? Number(current) + edit.by : edit.to;
    if (typeof next !== typeof current) throw new Refusal("FAF.Refusal.malformed", { field: path });
    if (typeof next === "number") fields.add(path as Path, next - Number(current));
    else fields.set(path as Path, next);
  },
});
