/** Measures the built system against its budgets. With `--write`, puts the figures in docs/performance.md. */
import { statSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { fillShowcase } from "../test/browser/support/showcase.ts";
import { withTables, type OpenTable } from "../test/browser/support/with-tables.ts";
import { network } from "./bench/network.ts";
import { markdownOf, missedBudgets, writeFigures, type Section } from "./bench/report.ts";
import { firstClicks, importing, sizes, speed } from "./bench/sections.ts";
import { runCommand, UserError } from "./lib/command.ts";

async function measureAll(open: OpenTable, zip: string): Promise<Section[]> {
  const table = await open();
  const cards = await fillShowcase(table, await table.join("gm"), { lang: "ru" });
  const showcase = { cards, world: table.saveWorld() };
  await table.close();
  return [
    await sizes(open, showcase, statSync(zip).size),
    await network(open),
    await speed(open, showcase),
    await firstClicks(open, showcase),
    importing(),
  ];
}

await runCommand(async () => {
  const { values } = parseArgs({ options: { write: { type: "boolean", default: false } } });
  const { sections, machine } = await withTables(async (open, { build, browser }) => ({
    sections: await measureAll((options) => open({ generation: 14, lang: "ru", ...options }), build.zip),
    machine: `Chromium ${browser.version()} on ${availableParallelism()} cores of ${cpus()[0]?.model}.`,
  }));
  const markdown = await markdownOf(machine, sections);
  console.log(markdown);
  if (values.write) await writeFigures(markdown);
  const missed = missedBudgets(sections);
  if (missed.length > 0) throw new UserError(`Over budget:\n${missed.join("\n")}`);
});
