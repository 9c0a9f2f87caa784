/**
 * Which browser tab is the writer. Foundry names one active GM, but that user may have several tabs open, so
 * the one that writes puts its name in the user's flag. The server orders those claims, and every client agrees.
 */
import { SYSTEM_ID } from "../core/system.ts";

let tab: string | undefined;

export function thisTab(): string {
  return (tab ??= foundry.utils.randomID());
}

/** The tab that should answer now; null with no GM online. */
export function writerTab(): string | null {
  const gm = game.users.activeGM;
  return gm ? (gm.getFlag(SYSTEM_ID, "tab") ?? "") : null;
}

export function isWriter(): boolean {
  return game.user.isActiveGM && writerTab() === thisTab();
}

export async function claimWriting(): Promise<void> {
  if (game.user.isGM) await game.user.setFlag(SYSTEM_ID, "tab", thisTab());
}
