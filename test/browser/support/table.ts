import type { Browser } from "playwright-core";
import { afterAll, afterEach, expect, inject } from "vitest";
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

export async function openTable(options?: TableOptions): Promise<Table> {
  const stage = inject("stage");
  browser ??= launchBrowser(stage.browser);
  const table = await Table.open(stage, await browser, options);
  tables.push(table);
  return table;
}

afterEach(async () => {
  for (const table of tables) {
    table.host.hub.faults.clear();
    if (table.seats.length > 0) await table.quiet();
  }
  expect(tables.flatMap((table) => table.takeErrors()).join("\n"), "errors in the pages").toBe("");
});

afterAll(async () => {
  for (const table of tables) await table.close();
  await (await browser)?.close();
});
