/** The only part of importing and copying that loads at start. */
import { registerCopier } from "../ui/copy.ts";
import { addDirectoryButton } from "../ui/sidebar.ts";
import type { ExportOptions } from "./exporting.ts";
import type { Imported } from "./importing.ts";

export function registerImportExport(): void {
  addDirectoryButton({
    id: "import",
    icon: "fa-file-import",
    label: "FAF.Transfer.Import.open",
    onClick: async () => (await load()).ImportWindow.open(),
  });
  registerCopier({
    document: async (subject) => (await load()).showCopyOfDocument(subject),
    card: async (card, drawn) => (await load()).showCopyOfCard(card, drawn),
  });
}

export async function importCharacter(text: string, options?: { owner?: User }): Promise<Imported> {
  return (await load()).importText(text, options);
}

export async function exportCharacter(
  subject: Actor | Item,
  format: string,
  options?: ExportOptions,
): Promise<string> {
  return (await load()).exportDocument(subject, format, options);
}

function load(): Promise<typeof import("./lazy.ts")> {
  return import("./lazy.ts");
}
