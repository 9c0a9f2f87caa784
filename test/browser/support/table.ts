import type { Browser } from "playwright-core";
import { inject } from "vitest";
import { launchBrowser } from "./browser.ts";
import { Table, type TableOptions } from "./table-core.ts";
import { Windows } from "./windows.ts";

export { USER_IDS } from "../../host/shared/users.ts";
export type { Seat } from "./seat.ts";
export type { Table };

/** Both generations and both languages, in two runs. */
export const PAIRINGS = [
  { generation: 13, lang: "ru" },
  { generation: 14, lang: "en" },
] as const;

let browser: Promise<Browser> | undefined;
const tables: Table[] = [];
let usualWindows: Windows | undefined;

/** Only a test that judges colours or takes pictures needs `lit`. Drawing is a quarter of the work. */
export async function openTable({ lit, ...options }: TableOptions & { lit?: boolean } = {}): Promise<Table> {
  const stage = inject("stage");
  // It serves every file of this worker, and ends with its process.
  const launched = await (browser ??= launchBrowser(stage.browser));
  usualWindows ??= new Windows(launched, { unlit: true, reused: true });
  const table = await Table.open(stage, lit ? new Windows(launched) : usualWindows, options);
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
