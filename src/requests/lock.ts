/**
 * With no GM to run their requests one at a time, players take turns. Each announces a turn in their user's flag,
 * and since the server sends every client the updates in one order, all agree on who is first.
 */
import { SYSTEM_ID } from "../core/system.ts";
import { newQueue, waitUntil } from "../lib/async.ts";
import { valueAt } from "../lib/objects.ts";
import { thisTab } from "./writer-tab.ts";

/** How long its holder may use a turn, and how long others wait for one that is never given up. */
const HOLD_MS = 3000;
const LAPSE_MS = 5000;

/** When each waiting tab announced its turn, in the server's order. */
const line = new Map<string, number>();
const oneAtATime = newQueue();

export function trackLock(): void {
  Hooks.on("updateUser", (_user, changed) => note(valueAt(changed, `flags.${SYSTEM_ID}.turn`)));
  Hooks.once("setup", () => {
    for (const user of game.users) if (user.active) note(user.getFlag(SYSTEM_ID, "turn"));
  });
}

/** Runs the job in this player's turn. `isHeld` says whether the turn is still theirs. */
export function withLock<Result>(job: (isHeld: () => boolean) => Promise<Result>): Promise<Result> {
  return oneAtATime(async () => {
    if (!game.users.some((user) => user.active && user.id !== game.user.id)) return job(() => true);
    const since = game.time.serverTime;
    await game.user.setFlag(SYSTEM_ID, "turn", `${thisTab()}:${since}`);
    try {
      await waitUntil(() => [undefined, thisTab()].includes(firstInLine()), LAPSE_MS);
      return await job(() => game.time.serverTime < since + HOLD_MS);
    } finally {
      // If this fails, the turn lapses.
      await game.user.setFlag(SYSTEM_ID, "turn", `${thisTab()}:`).catch(console.warn);
    }
  });
}

/** A GM's tab that has just become the writer lets the players finish first. */
export function untilUnlocked(): Promise<void> {
  return waitUntil(() => firstInLine() === undefined, LAPSE_MS);
}

function note(turn: unknown): void {
  if (typeof turn !== "string") return;
  const [tab = "", since] = turn.split(":");
  line.delete(tab);
  if (since) line.set(tab, Math.min(Number(since), game.time.serverTime));
}

function firstInLine(): string | undefined {
  for (const [tab, since] of line) if (!(game.time.serverTime < since + LAPSE_MS)) line.delete(tab);
  return line.keys().next().value;
}
