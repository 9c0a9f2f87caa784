/** The only part of importing and copying that loads at start. */
import { attempt } from "../core/refusal.ts";
import type { Source } from "../lib/objects.ts";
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
    list: async (title, items) => (await load()).showCopyOfList(title, items),
    card: async (card, drawn) => (await load()).showCopyOfCard(card, drawn),
  });
  exportCardsWithLog();
}

/** Foundry asks each message for its text at once, and a card takes a while to draw. So all are drawn first. */
function exportCardsWithLog(): void {
  const texts = new Map<ChatMessage, string | null>();
  CONFIG.ChatMessage.documentClass = class ExportedMessage extends ChatMessage.implementation {
    override export(): string {
      const [stored, text] = [super.export(), texts.get(this)];
      if (!text) return stored;
      const placeholder = textOf(this.content);
      return [...stored.split("\n").filter((line) => textOf(line) !== placeholder), text].join("\n");
    }
  } as typeof ChatMessage;
  CONFIG.ChatMessage.collection = class ChatMessages extends CONFIG.ChatMessage.collection {
    override export(): void {
      void attempt(async () => {
        const { textOfCard } = await load();
        for (const message of this.contents) texts.set(message, await textOfCard(message));
        super.export();
        texts.clear();
      });
    }
  };
}

function textOf(html: string): string | undefined {
  return new DOMParser().parseFromString(html, "text/html").body.textContent?.trim();
}

export async function importCharacter(text: string, options?: { owner?: User }): Promise<Imported> {
  return (await load()).importText(text, options);
}

/** Reads a post without creating anything, so a player may. */
export async function readCharacter(text: string): Promise<{ data: Source | null; warnings: string[] }> {
  const { understand, actorData, loadGameForms } = await load();
  const {
    sheets: [first],
    warnings,
  } = await understand(text);
  return { data: first ? { ...(await actorData(first, null, await loadGameForms())) } : null, warnings };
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
