import { configOf, type SheetEntry } from "../../core/config.ts";
import type { Document, DocumentApp } from "../../core/documents/document.ts";
import { reportError } from "../../core/runtime.ts";
import { JournalViewer } from "../ui/journal-viewer.ts";

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
  label?: unknown;
}

const sheets = new WeakMap<Document, DocumentApp>();

export const DocumentSheetConfig = {
  registerSheet(
    type: typeof Document,
    scope: string,
    cls: SheetEntry["cls"],
    options: SheetOptions = {},
  ): void {
    const { types = type.TYPES, makeDefault = false, label } = options;
    const { sheetClasses } = configOf(type.documentName);
    const id = `${scope}.${cls.name}`;
    for (const subtype of types)
      (sheetClasses[subtype] ??= {})[id] = { id, cls, default: makeDefault, label };
  },
};

/** As in generation 14, there is no sheet for actors or items but those that the system registers. */
function sheetClassOf({ documentName, type }: Document): SheetEntry["cls"] | undefined {
  if (documentName === "JournalEntry") return JournalViewer;
  const registered = Object.values(configOf(documentName).sheetClasses[type] ?? {});
  const entry = registered.findLast((each) => each.default) ?? registered.at(-1);
  if (!entry) reportError(`No sheet is registered for ${documentName} documents of type "${type}"`);
  return entry?.cls;
}

export function sheetOf(document: Document): DocumentApp | null {
  const Sheet = sheets.has(document) ? undefined : sheetClassOf(document);
  if (Sheet) sheets.set(document, new Sheet({ document }) as DocumentApp);
  return sheets.get(document) ?? null;
}
