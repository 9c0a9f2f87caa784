/** Puts actors in a table's world and takes them out again, through a GM who is present. */
import type { Data } from "../../host/shared/data.ts";
import { USER_IDS, type UserName } from "../../host/shared/users.ts";
import type { PageGlobals } from "./page-globals.ts";
import type { Seat } from "./seat.ts";
import type { Table } from "./table-core.ts";

export interface Access {
  owner?: UserName;
  observer?: UserName;
  limited?: UserName;
}

/** Creates them in one write, and gives their UUIDs under the same keys. */
export async function createActors<Key extends string>(
  table: Table,
  cast: Record<Key, [Data, Access?]>,
): Promise<Record<Key, string>> {
  const keys = Object.keys(cast) as Key[];
  const uuids = await gmOf(table).page.evaluate(
    async (all) =>
      (await (globalThis as unknown as PageGlobals).Actor.createDocuments(all)).map(({ uuid }) => uuid),
    keys.map((key) => ({ ownership: ownershipOf(cast[key][1]), ...cast[key][0] })),
  );
  if (uuids.length < keys.length)
    throw new Error(`An actor was not created: ${table.takeErrors().join("\n")}`);
  await table.quiet();
  return Object.fromEntries(keys.map((key, index) => [key, uuids[index]])) as Record<Key, string>;
}

/** Closes every window, deletes the messages, items and actors, and forgets the notifications. */
export async function clearTable(table: Table): Promise<void> {
  for (const seat of table.seats) await seat.closeWindows();
  await gmOf(table).page.evaluate(`(async () => {
    for (const kind of [ChatMessage, Item, Actor]) {
      const ids = game.collections.get(kind.documentName).map(({ id }) => id);
      if (ids.length > 0) await kind.deleteDocuments(ids);
    }
  })()`);
  for (const seat of table.seats) await seat.notifications();
}

function gmOf({ seats }: Table): Seat {
  const gm = seats.find(({ isGm }) => isGm);
  if (!gm) throw new Error("Only a GM can set the table, and none has joined");
  return gm;
}

function ownershipOf({ limited, observer, owner }: Access = {}): Record<string, number> {
  const levels = [limited, observer, owner].flatMap((user, index) =>
    user ? [[USER_IDS[user], index + 1]] : [],
  );
  return { default: 0, ...Object.fromEntries(levels) };
}
