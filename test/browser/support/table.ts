import { inject } from "vitest";
import { launchBrowser, WindowPool } from "./browser.ts";
import { Table, type TableOptions } from "./table-core.ts";

export { USER_IDS } from "../../host/shared/users.ts";
export type { Seat } from "./seat.ts";
export type { Table };

/** Both generations and both languages, in two runs. */
export const PAIRINGS = [
  { generation: 13, lang: "ru" },
  { generation: 14, lang: "en" },
] as const;

const tables: Table[] = [];
/** A browser serves every file of its worker, and ends with its process. */
let windows: WindowPool | undefined;

export async function openTable(options?: TableOptions): Promise<Table> {
  const build = inject("build");
  windows ??= new WindowPool(await launchBrowser(build.browser), { reuse: true, reducedMotion: "reduce" });
  const table = await Table.open(build, windows, options);
  tables.push(table);
  return table;
}

/** Lets every table come to rest, and gives the errors of their pages since the last call. */
export async function errorsAtTables(): Promise<string[]> {
  for (const table of tables) {
    table.host.hub.faults.clear();
    if (table.seats.length > 0) await table.quiet();
  }
  return tables.flatMap((table) => table.takeErrors());
}

export async function closeTables(): Promise<void> {
  for (const table of tables.splice(0)) await table.close();
}
