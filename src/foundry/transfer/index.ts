/** The only part of importing and copying that loads at start. */
import type { GameId } from "../ruleset.ts";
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

/** `card` is the card as it is drawn for this user. */
export async function copyCard(card: HTMLElement, game: GameId): Promise<void> {
  await (await import("./copy-window.ts")).showCopyOfCard(card, game);
}
