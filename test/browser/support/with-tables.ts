import type { Browser } from "playwright-core";
import { launchBrowser } from "./browser.ts";
import { buildStage, strikeStage, type Stage } from "./stage.ts";
import { Table, type TableOptions } from "./table-core.ts";
import { Windows } from "./windows.ts";

export type OpenTable = (options?: TableOptions) => Promise<Table>;

/** Runs a script's work on a freshly built system. It fails if a page had an error, and leaves nothing behind. */
export async function withTables<Result>(
  work: (open: OpenTable, setting: { stage: Stage; browser: Browser }) => Promise<Result>,
): Promise<Result> {
  const stage = await buildStage();
  const launched = await launchBrowser(stage.browser, { lit: true });
  const tables: Table[] = [];
  const open: OpenTable = async (options) => {
    const table = await Table.open(stage, new Windows(launched), options);
    tables.push(table);
    return table;
  };
  try {
    const result = await work(open, { stage, browser: launched.browser });
    const errors = tables.flatMap((table) => table.takeErrors());
    if (errors.length > 0) throw new Error(`The pages had errors:\n${errors.join("\n")}`);
    return result;
  } finally {
    await Promise.all(tables.map((table) => table.close()));
    await launched.close();
    strikeStage(stage);
  }
}
