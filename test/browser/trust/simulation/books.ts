import type { World } from "../../../host/shared/protocol.ts";
import { actorsOf, ledgerOf, uuidOf, type Entry, type StoredActor } from "./stored.ts";

export interface Account {
  /** The actor when first seen. */
  opening: StoredActor;
  /** Every entry that has landed and was not rolled back, however long ago. */
  entries: Entry[];
}

/** Ledgers forget all but their latest entries. This keeps them all, by looking after each of the server's writes. */
export class Books {
  readonly accounts = new Map<string, Account>();

  follow(world: World) {
    for (const actor of actorsOf(world)) {
      const account = this.accounts.get(uuidOf(actor)) ?? { opening: structuredClone(actor), entries: [] };
      this.accounts.set(uuidOf(actor), account);
      const ledger = ledgerOf(actor);
      const overlap = account.entries.findIndex(({ id }) => id === ledger[0]?.id);
      const forgotten = ledger.length === 0 ? 0 : overlap < 0 ? account.entries.length : overlap;
      account.entries = [...account.entries.slice(0, forgotten), ...ledger];
    }
  }
}
