import { owns, write } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { valueAt } from "../../lib/objects.ts";
import { isEditorOpen } from "../windows/controls.ts";

/** What the `notes` part shows. */
export interface RichText {
  name: string;
  value: string;
  html: string;
}

/** A rich-text field of this name never reaches a player's page. */
const GM_ONLY = "gmNotes";

export function enrich(html: string, document: Actor | Item): Promise<string> {
  const options = { secrets: owns(game.user, document), relativeTo: document };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

/** Each rich-text field at the top of the document's model, by its key. */
export async function richTextOf(document: Actor | Item): Promise<Record<string, RichText>> {
  const system = document.system as unknown as { schema: { fields: object } } & Record<string, string>;
  const texts: Record<string, RichText> = {};
  for (const [key, field] of Object.entries(system.schema.fields)) {
    if (!(field instanceof foundry.data.fields.HTMLField) || (key === GM_ONLY && !game.user.isGM)) continue;
    const value = system[key] ?? "";
    texts[key] = { name: `system.${key}`, value, html: await enrich(value, document) };
  }
  return texts;
}

/** The button that opens an editor is an icon with no name. */
export function nameEditorButtons(root: Element): void {
  for (const button of root.querySelectorAll("prose-mirror[data-label] > button")) {
    button.ariaLabel = t("FAF.Look.editText", { label: button.parentElement?.dataset.label ?? "" });
  }
}

/** 13 has no `save`, and saves on closing. Either way Foundry passes over text that has not been touched. */
export function saveOpenEditors(root: Element): void {
  for (const editor of root.querySelectorAll("prose-mirror")) {
    if (!isEditorOpen(editor)) continue;
    if ("save" in editor) (editor as { save(): void }).save();
    else Object.assign(editor, { open: false });
  }
}

/** The installed typings leave this element empty. */
interface SecretBlock extends Element {
  toggleRevealed(html: string): string;
}

/** Saves a click on Reveal or Hide. Foundry does so only for a secret inside an editor. */
export async function revealSecret(block: Element, document: Actor | Item): Promise<void> {
  const path = block.closest<HTMLElement>("[data-text]")?.dataset.text;
  if (!path) return;
  const html = String(valueAt(document._source, path));
  await write(document, { [path]: (block as SecretBlock).toggleRevealed(html) });
}
