/** The other tests trust a table to show what is wrong, and to be quiet only when nothing more will happen. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, describe, expect, it } from "vitest";
import { openTable, type Seat, type Table } from "./support/table.ts";

let table: Table, gm: Seat, player: Seat;

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("gm");
  player = await table.join("player1");
});

describe("a table", () => {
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

  it("serves the package's scripts byte for byte", async () => {
    const { url, system } = table.host;
    const files = readdirSync(system.folder, { recursive: true, encoding: "utf8" });
    const scripts = files.filter((file) => file.endsWith(".js"));
    expect(scripts).toContain("fate-and-family.js");
    for (const file of scripts) {
      const served = await (await fetch(`${url}/systems/${system.manifest.id}/${file}`)).text();
      expect(served === readFileSync(path.join(system.folder, file), "utf8"), file).toBe(true);
    }
  });
});

describe("waiting for quiet", () => {
  /** Begins some work in the player's page, and tells whether it had called `done` when the table was quiet. */
  async function outlasts(work: string) {
    await player.page.evaluate(
      `{ window.isDone = false; const done = () => (isDone = true); void (${work}) }`,
    );
    await gm.quiet();
    return player.page.evaluate("isDone");
  }

  it.each([
    ["a long timer", "setTimeout(done, 2500)"],
    ["an interval, until it is cleared", "window.id = setInterval(() => done() && clearInterval(id), 500)"],
    ["animation frames", "(function next(n) { n ? requestAnimationFrame(() => next(n - 1)) : done() })(30)"],
  ])("outlasts %s in another user's page", async (_what, work) => {
    expect(await outlasts(work)).toBe(true);
  });

  it("outlasts a slow fetch, and the download of a slow script", async () => {
    await player.page.route("**/slow.js", async (route) => {
      await sleep(500);
      await route.fulfill({ contentType: "text/javascript", body: "" });
    });
    expect(await outlasts('fetch("/slow.js").then(done)')).toBe(true);
    const downloaded = player.page.waitForEvent(
      "requestfinished",
      (sent) => sent.resourceType() === "script",
    );
    await player.page.evaluate('void import("/slow.js")');
    expect(await Promise.race([downloaded.then(() => "script"), table.quiet()])).toBe("script");
    await player.page.unrouteAll();
  });

  it("outlasts a write that a late timer makes over a slow line", async () => {
    const uuid = await table.createActor({ name: "Before", type: "fateNpc" });
    table.delay(400);
    await gm.page.evaluate(`void setTimeout(() => fromUuidSync("${uuid}").update({ name: "After" }), 1000)`);
    expect(await player.read(uuid, "name")).toBe("After");
  });

  it("fails, naming the timer, when one outlasts its patience", async () => {
    const id = await player.page.evaluate("setTimeout(() => {}, 600000)");
    await expect(table.quiet(1000)).rejects.toThrow("a timer of 600000 ms");
    await player.page.evaluate(`clearTimeout(${id})`);
    await table.quiet();
  });

  it("passes over a held write until it is released, which a page's own wait does not", async () => {
    const uuid = await table.createActor({ name: "Before", type: "fateNpc" });
    const write = table.holdWrite();
    await gm.page.evaluate(`void fromUuidSync("${uuid}").update({ name: "After" })`);
    expect(await gm.read(uuid, "name")).toBe("Before");
    await expect(gm.page.evaluate("host.idle({ patience: 500 })")).rejects.toThrow("the server's reply");
    write.release();
    expect(await gm.read(uuid, "name")).toBe("After");
  });
});
