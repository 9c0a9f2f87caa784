import type { Browser } from "playwright-core";
import { launchBrowser, WindowPool } from "./browser.ts";
import { type Build, makeBuild, removeBuild } from "./build.ts";
import { Table, type TableOptions } from "./table-core.ts";

export type OpenTable = (options?: TableOptions) => Promise<Table>;

/** Runs a script's work on a freshly built system. It fails if a page had an error, and leaves nothing behind. */
export async function withTables<Result>(
  work: (open: OpenTable, setting: { build: Build; browser: Browser }) => Promise<Result>,
): Promise<Result> {
  const build = await makeBuild();
  const browser = await launchBrowser(build.browser);
  const tables: Table[] = [];
  const open: OpenTable = async (options) => {
    const table = await Table.open(build, new WindowPool(browser), options);
    tables.push(table);
    return table;
  };
  try {
    const result = await work(open, { build, browser });
    const errors = tables.flatMap((table) => table.takeErrors());
    if (errors.length > 0) throw new Error(`The pages had errors:\n${errors.join("\n")}`);
    return result;
  } finally {
    await Promise.all(tables.map((table) => table.close()));
    await browser.close();
    removeBuild(build);
  }
}
