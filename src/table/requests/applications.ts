/** An application's way to approval, and the record of what is changed by hand after it. */
import * as v from "valibot";
import { requireActor, requireGM, type ActorOf } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { CHARACTER_TYPES, type GameId } from "../../core/system.ts";
import { pathSchema } from "../../requests/change.ts";
import { LONGEST_TEXT, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { isApplicant } from "../data/application.ts";

export const LONGEST_COMMENT = 4 * LONGEST_TEXT;

const STATUS = "system.application.status";
const UNSHOWN = { label: null };

type Character = ActorOf<`${GameId}Character`>;

function requireCharacter(actor: string): Character {
  return requireActor(actor, ...CHARACTER_TYPES);
}

export function requireApplicant(actor: string): Character {
  const character = requireCharacter(actor);
  if (!isApplicant(character))
    throw new Refusal("FAF.Application.Refused.approved", { name: character.name });
  return character;
}

export const submitApplication = defineRequest({
  name: "application.submit",
  payload: { actor: uuid },
  plan({ payload, changes }) {
    const entry = changes.toOwn(requireCharacter(payload.actor), phrase("FAF.Application.Cause.submitted"));
    requireApplicant(payload.actor);
    entry.set(STATUS, "submitted", UNSHOWN);
  },
});

export const approveApplication = defineRequest({
  name: "application.approve",
  payload: { actor: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    changes
      .toOwn(requireApplicant(payload.actor), phrase("FAF.Application.Cause.approved"))
      .set("system.application", { status: "approved", comment: "", approvedBy: sender.id ?? "" }, UNSHOWN);
  },
});

/** An approved character can be sent back too, and then leaves the cast until they are approved again. */
export const sendBackApplication = defineRequest({
  name: "application.sendBack",
  payload: { actor: uuid, comment: text(LONGEST_COMMENT) },
  plan({ payload: { actor, comment }, sender, changes }) {
    requireGM(sender);
    const label = comment ? phrase("FAF.Application.comment", { comment }) : null;
    changes
      .toOwn(requireCharacter(actor), phrase("FAF.Application.Cause.sentBack"))
      .set("system.application", { status: "draft", comment }, { label });
  },
});

const LINES = {
  added: "FAF.Ledger.added",
  removed: "FAF.Ledger.removed",
  changed: "FAF.Ledger.changed",
  imported: "FAF.Application.imported",
};

const value = v.union([v.number(), v.boolean(), v.null(), text()]);
const editSchema = v.variant("op", [
  v.strictObject({ op: v.picklist(["added", "removed", "changed", "imported"]), name: text() }),
  v.strictObject({
    op: v.literal("set"),
    item: v.exactOptional(v.strictObject({ id: text(), name: text() })),
    path: pathSchema,
    from: value,
    to: value,
  }),
]);

export type Edit = v.InferOutput<typeof editSchema>;

/** Puts into History what Foundry has already stored. */
export const noteEdits = defineRequest({
  name: "application.noteEdits",
  payload: { actor: uuid, edits: v.pipe(v.array(editSchema), v.maxLength(100)) },
  plan({ payload, changes }) {
    const entry = changes.toOwn(requireCharacter(payload.actor), phrase("FAF.Application.Cause.edited"));
    for (const edit of payload.edits) {
      if (edit.op === "set") entry.record({ op: "note", of: edit });
      else entry.record({ op: "note", label: phrase(LINES[edit.op], { name: edit.name, field: edit.name }) });
    }
  },
});
