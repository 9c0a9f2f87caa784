/** The other tests trust a table to show what is wrong. An unlit one saves work, and must show as much as a lit one. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openTable, type Seat, type Table } from "./support/table.ts";

describe.each([{ lit: false }, { lit: true }])("a table with lit: $lit", ({ lit }) => {
  let table: Table, gm: Seat;

  beforeAll(async () => {
    table = await openTable({ lit });
    gm = await table.join("gm");
  });
  afterAll(() => table.close());

  it.each([
    ["a missing file", 'fetch("/gone.svg").then(() => {})', "/gone.svg"],
    ["an uncaught exception", 'void setTimeout(() => { throw new Error("Thrown") })', "Thrown"],
    ["a console error", 'console.error("Logged")', "Logged"],
  ])("reports %s", async (_fault, script, message) => {
    await gm.page.evaluate(script);
    await gm.quiet();
    expect(table.takeErrors()).toEqual([expect.stringContaining(message)]);
  });

  it("cannot click a button that something covers", async () => {
    const cover = await gm.page.addStyleTag({
      content: 'body::after { content: ""; position: fixed; inset: 0 }',
    });
    const button = gm.page.locator("#actors .create-entry");
    await expect(button.click({ trial: true, timeout: 1000 })).rejects.toThrow("Timeout");
    await cover.evaluate((tag: Element) => tag.remove());
    await button.click({ trial: true });
  });

  it("waits for work that a test began behind its seat's back", async () => {
    await gm.quiet();
    await gm.page.evaluate("void setTimeout(() => (window.isDone = true), 250)");
    await gm.quiet();
    expect(await gm.page.evaluate("window.isDone")).toBe(true);
  });

  it("waits for a held write once it is released", async () => {
    const uuid = await table.createActor({ name: "Before", type: "fateNpc" });
    const write = table.holdWrite();
    await gm.page.evaluate(`void fromUuidSync("${uuid}").update({ name: "After" })`);
    expect(await gm.read(uuid, "name")).toBe("Before");
    write.release();
    expect(await gm.read(uuid, "name")).toBe("After");
  });

  it(`serves the scripts ${lit ? "byte for byte" : "with every import tracked, and no other change"}`, async () => {
    const { url, system } = table.host;
    const count = (text: string, part: string) => text.split(part).length - 1;
    let imports = 0;
    for (const file of system.scripts) {
      const built = readFileSync(path.join(system.folder, file), "utf8");
      const served = await (await fetch(`${url}/systems/${system.manifest.id}/${file}`)).text();
      imports += count(built, "import(");
      expect(count(served, "host.track(import("), file).toBe(lit ? 0 : count(built, "import("));
      expect(served.replace(/host\.track\((.+?\))\)/g, "$1") === built, file).toBe(true);
    }
    expect(imports).toBeGreaterThan(0);
  });
});
