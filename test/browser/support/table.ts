import type { Browser } from "playwright-core";
import { inject } from "vitest";
import { launchBrowser } from "./browser.ts";
import { Table, type TableOptions } from "./table-core.ts";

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

/** Drawing is a quarter of a test's work, so one that judges colours or takes pictures asks for `unlit: false`. */
export async function openTable(options?: TableOptions): Promise<Table> {
  const stage = inject("stage");
  browser ??= launchBrowser(stage.browser);
  const table = await Table.open(stage, await browser, { unlit: true, ...options });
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
  await (await browser)?.close();
  browser = undefined;
}
