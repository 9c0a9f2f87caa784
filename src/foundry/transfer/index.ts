/** The only part of importing and copying that loads at start. */
import type { GameId, Ruleset } from "../ruleset.ts";
import { addDirectoryButton } from "../sidebar.ts";
import type { Transfer } from "./transfer.ts";

let games: Ruleset[] = [];

export function registerTransfer(rulesets: Ruleset[]): void {
  games = rulesets;
  addDirectoryButton({
    id: "import",
    icon: "fa-file-import",
    label: "FAF.Transfer.Import.open",
    onClick: async () => (await import("./import-window.ts")).ImportWindow.open(),
  });
}

export function loadTransfers(): Promise<Transfer[]> {
  return Promise.all(games.flatMap((ruleset) => ruleset.transfer?.() ?? []));
}

export function gameOfType(type: string): GameId | undefined {
  return games.find(({ actors, items }) => type in actors || type in items)?.id;
}

export async function copyDocument(subject: Actor | Item): Promise<void> {
  await (await import("./copy-window.ts")).showCopyOfDocument(subject);
}

/** `card` is the card as it is drawn for this user. */
export async function copyCard(card: HTMLElement, game: GameId): Promise<void> {
  await (await import("./copy-window.ts")).showCopyOfCard(card, game);
}
