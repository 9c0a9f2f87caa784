import { Refusal } from "../foundry/refusal.ts";
import type { Write } from "./writes.ts";

/** Thrown when a write failed and the earlier ones could not all be taken back. */
export class HalfWritten extends Error {}

/** Makes the writes in order. If one fails, takes back those that landed and refuses. */
export async function commit(writes: Write[]): Promise<void> {
  for (const [index, write] of writes.entries()) {
    if (write.landed()) continue;
    const error = await errorOf(() => write.apply());
    // Foundry reports some failures only by not writing, so the result is what counts.
    if (write.landed()) continue;
    await rollBack(writes.slice(0, index));
    throw error instanceof Refusal ? error : new Refusal("FAF.Refusal.writeFailed");
  }
}

async function rollBack(writes: Write[]): Promise<void> {
  for (const write of writes.toReversed()) {
    if (!write.landed()) continue;
    const cause = await errorOf(() => write.revert());
    // An item's write that changed nothing, or whose item is gone, looks landed whatever is done to it.
    if (write.landed() && (write.unique || cause))
      throw new HalfWritten("A write could not be taken back", { cause });
  }
}

async function errorOf(action: () => Promise<unknown>): Promise<unknown> {
  try {
    await action();
    return undefined;
  } catch (error) {
    return error;
  }
}
