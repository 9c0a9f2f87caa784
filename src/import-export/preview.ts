import { language, t } from "../core/i18n.ts";
import { typeIcon } from "../core/system.ts";
import { rulesetOf } from "../ui/ruleset.ts";
import { isActorSheet } from "./create.ts";
import { formFor, type GameForms } from "./games.ts";
import { notesPathOf, type Sheet } from "./text/forms/form.ts";
import { postOf } from "./text/forms/write-sheet.ts";
import { paragraphsOf } from "./text/html.ts";
import type { Block, Post } from "./text/posts/post.ts";

const MOST_BLOCKS = 300;
const LONGEST_TEXT = 600;

/** A sheet as the import window shows it: its fields as they would be copied, and its notes apart from them. */
export function previewOf(sheet: Sheet, games: GameForms[]): object {
  const [form] = formFor(sheet.type, games) ?? [];
  if (!form) return {};
  const { [notesPathOf(form)]: notes = "", ...values } = sheet.values;
  const [, , ...blocks] = postOf({ ...sheet, values }, form, language());
  const paragraphs = paragraphsOf(notes as string);
  const isActor = isActorSheet(sheet);
  return {
    name: sheet.name,
    kind: t(isActor ? `TYPES.Actor.${sheet.type}` : `TYPES.Item.${sheet.type}`),
    game: rulesetOf(sheet)?.id,
    img: typeIcon(sheet.type),
    blocks: blocks.slice(0, MOST_BLOCKS).map(shortened),
    notesHeading: t(isActor ? "FAF.Transfer.Import.toNotes" : "FAF.Transfer.Import.toDescription"),
    notes: paragraphs.slice(0, MOST_BLOCKS).map(cut),
    isCut: Math.max(blocks.length, paragraphs.length) > MOST_BLOCKS,
  };
}

function shortened({ role, runs }: Block): Post[number] & { isRow: boolean } {
  return { role, runs: runs.map((run) => ({ ...run, text: cut(run.text) })), isRow: runs.length > 1 };
}

function cut(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}
