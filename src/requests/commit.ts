/** Makes a plan's writes together, and takes them all back if one fails. */
import { phrase } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import { SYSTEM_ID } from "../core/system.ts";

export interface Write {
  /** What it writes to, or into. Two writes to one document never overlap. */
  document: string;
  /** It goes out with the others if they all go at once, and else before any of them. */
  first?: boolean;
  /** It goes out with the last of the others, or after them. */
  last?: boolean;
  /** Whether only this request can have left the world so, which makes a landed write proof of a repeat. */
  unique: boolean;
  /** Whether Foundry would let this client's user make the write. */
  permitted(): boolean;
  isStored(): boolean;
  apply(): Promise<unknown>;
  revert(): Promise<unknown>;
  /** Throws a `Refusal` if it can tell why the write is not stored. */
  explain?(): void;
}

/** Thrown when a write failed and the earlier ones could not all be taken back. */
export class HalfWritten extends Error {}

export async function commit(writes: Write[]): Promise<void> {
  const rounds = roundsOf(writes.filter((write) => !write.isStored()));
  for (const [number, round] of rounds.entries()) {
    const errors = await Promise.all(round.map((write) => errorOf(() => write.apply())));
    // Foundry reports some failures only by not writing, so the result is what counts.
    const failed = round.findIndex((write) => !write.isStored());
    if (failed < 0) continue;
    const cause = errors[failed] ?? (await errorOf(() => round[failed]?.explain?.()));
    const unsent = rounds.slice(number + 1).flat();
    await rollBack(writes.filter((write) => !unsent.includes(write)));
    throw refusalFor(cause);
  }
}

/** The writes of a round go out at once, in the plan's order, which puts costs first. */
function roundsOf(writes: Write[]): Write[][] {
  const rounds: Write[][] = [];
  const taken = new Map<string, number>();
  for (const write of writes) {
    const index = Math.max(taken.get(write.document) ?? 0, write.last ? rounds.length - 1 : 0);
    (rounds[index] ??= []).push(write);
    taken.set(write.document, index + 1);
  }
  const [opening = [], ...later] = rounds;
  if (later.length === 0 || !opening[0]?.first) return rounds;
  return [opening.slice(0, 1), opening.slice(1), ...later];
}

async function rollBack(writes: Write[]): Promise<void> {
  for (const write of writes.toReversed()) {
    if (!write.isStored()) continue;
    const cause = await errorOf(() => write.revert());
    // An item's write that changed nothing, or whose item is gone, looks stored whatever is done to it.
    if (write.isStored() && (write.unique || cause))
      throw new HalfWritten("A write could not be taken back", { cause });
  }
}

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  console.warn(`${SYSTEM_ID} | A write failed`, error);
  return new Refusal("FAF.Refusal.writeFailed", {
    reason: error instanceof Error ? error.message : phrase("FAF.Refusal.noReason"),
  });
}

async function errorOf(action: () => unknown): Promise<unknown> {
  try {
    await action();
    return undefined;
  } catch (error) {
    return error;
  }
}
