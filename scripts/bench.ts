/** Measures the built system against its budgets. With `--write`, puts the figures in docs/performance.md. */
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../test/browser/support/browser.ts";
import { buildStage, type Stage } from "../test/browser/support/global-setup.ts";
import { fillShowcase } from "../test/browser/support/showcase.ts";
import { Table } from "../test/browser/support/table-core.ts";
import { markdownOf, missedBudgets, writeFigures, type Section } from "./bench/report.ts";
import { firstClicks, importing, sizes, speed, type OpenTable } from "./bench/sections.ts";
import { runCommand, UserError } from "./lib/command.ts";

async function measureAll(stage: Stage, browser: Browser): Promise<Section[]> {
  const tables: Table[] = [];
  const open: OpenTable = async (options) => {
    const table = await Table.open(stage, browser, { generation: 14, lang: "ru", ...options });
    tables.push(table);
    return table;
  };
  try {
    const table = await open({});
    const cards = await fillShowcase(table, await table.join("gm"), { lang: "ru" });
    const showcase = { cards, world: table.saveWorld() };
    await table.close();
    const sections = [
      await sizes(open, showcase, statSync(stage.zip).size),
      await speed(open, showcase),
      await firstClicks(open, showcase),
      importing(),
    ];
    const errors = tables.flatMap((each) => each.takeErrors());
    if (errors.length > 0) throw new Error(`The pages had errors:\n${errors.join("\n")}`);
    return sections;
  } finally {
    await Promise.all(tables.map((table) => table.close()));
  }
}

await runCommand(async () => {
  const { values } = parseArgs({ options: { write: { type: "boolean", default: false } } });
  const folder = mkdtempSync(path.join(tmpdir(), "bench-"));
  let browser: Browser | undefined;
  try {
    const stage = await buildStage(folder);
    browser = await launchBrowser(stage.browser);
    const sections = await measureAll(stage, browser);
    const machine = `Chromium ${browser.version()} on ${availableParallelism()} cores of ${cpus()[0]?.model}.`;
    const markdown = await markdownOf(machine, sections);
    console.log(markdown);
    if (values.write) await writeFigures(markdown);
    const missed = missedBudgets(sections);
    if (missed.length > 0) throw new UserError(`Over budget:\n${missed.join("\n")}`);
  } finally {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  }
});
