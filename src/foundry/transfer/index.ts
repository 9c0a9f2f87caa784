/** The only part of importing and copying that loads at start. */
import type { AnyCard } from "../cards/card.ts";
import { addDirectoryButton } from "../sidebar.ts";

export function registerTransfer(): void {
  addDirectoryButton({
    id: "import",
    icon: "fa-file-import",
    label: "FAF.Transfer.Import.open",
    onClick: async () => (await import("./import-window.ts")).ImportWindow.open(),
  });
}

export async function copyDocument(subject: Actor | Item): Promise<void> {
  await (await import("./copy-window.ts")).showCopyOfDocument(subject);
}

export async function copyCard(card: AnyCard, drawn: HTMLElement): Promise<void> {
  await (await import("./copy-window.ts")).showCopyOfCard(card, drawn);
}
