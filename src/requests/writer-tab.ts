/**
 * Which browser tab is the writer. There may be several GMs, each with several tabs, so a tab claims the role in its
 * user's flag, with a number higher than any other's. The highest claim among the GMs online stands.
 */
import { SYSTEM_ID } from "../core/system.ts";

let tab: string | undefined;

export function thisTab(): string {
  return (tab ??= foundry.utils.randomID());
}

/** The claim of the tab that should answer now; null with no GM online. */
export function writerClaim(): string | null {
  const claims = game.users.filter((user) => user.isGM && user.active).map(claimOf);
  return (
    claims.sort((first, second) => numberOf(second) - numberOf(first) || (first < second ? -1 : 1))[0] ?? null
  );
}

export function isWriter(): boolean {
  return game.user.isGM && writerClaim() === claimOf(game.user) && claimOf(game.user).endsWith(thisTab());
}

export async function claimWriting(): Promise<void> {
  if (!game.user.isGM) return;
  const highest = Math.max(...game.users.filter((user) => user.isGM).map((user) => numberOf(claimOf(user))));
  await game.user.setFlag(SYSTEM_ID, "tab", `${highest + 1}:${thisTab()}`);
}

function claimOf(user: User): string {
  return String(user.getFlag(SYSTEM_ID, "tab") ?? "");
}

function numberOf(claim: string): number {
  return Number(/^(\d+):/.exec(claim)?.[1] ?? 0);
}
