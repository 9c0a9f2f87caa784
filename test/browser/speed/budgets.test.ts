import { beforeAll, describe, expect, it } from "vitest";
import { fetchedBy, MOST_START_BYTES, totalOf } from "../../../scripts/bench/size.ts";
import { fillShowcase } from "../support/showcase.ts";
import { openTable, type Seat, type Table } from "../support/table.ts";

const OPENINGS = 200;

/** Opens and closes one sheet of each type in turn. */
const cycleSheets = (times: number) => `(async () => {
  const ofEachType = [...new Map([...game.actors, ...game.items].map((each) => [each.type, each])).values()];
  for (let turn = 0; turn < ${times}; turn++) {
    const { sheet } = ofEachType[turn % ofEachType.length];
    await sheet.render({ force: true });
    await sheet.close({ animate: false });
  }
})()`;

async function expectLightStart(table: Table, seat: Seat) {
  const files = await fetchedBy(seat, table);
  expect([...files.keys()]).toEqual(expect.arrayContaining(["fate-and-family.js", "fate-and-family.css"]));
  expect(totalOf(files), [...files].join("; ")).toBeLessThanOrEqual(MOST_START_BYTES);
}

async function leftovers({ page, quiet }: Seat) {
  await quiet();
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  await session.detach();
  return { listeners, hooks: await page.evaluate<number>("Object.values(Hooks.events).flat().length") };
}

it("starts within the size budget in a new world, with the GM's first question open", async () => {
  const table = await openTable({ firstRun: true });
  const gm = await table.join("gm");
  expect(await gm.page.locator(".faf-dialog").count()).toBe(1);
  await expectLightStart(table, gm);
  await expectLightStart(table, await table.join("player1"));
  await table.close();
});

describe("a world in play", () => {
  let table: Table;
  let gm: Seat;

  beforeAll(async () => {
    table = await openTable({ generation: 14 });
    gm = await table.join("gm");
    await fillShowcase(table, gm);
    await gm.reload();
  });

  it("starts within the size budget, with the scene and the waiting cards on show", async () => {
    await expectLightStart(table, gm);
    const player = await table.join("player1");
    expect(await player.page.locator(".faf-fate-panel, .faf-waiting").count()).toBe(2);
    await expectLightStart(table, player);
    await player.leave();
  });

  it(`has no more hooks or listeners after ${OPENINGS} sheets have been opened and closed`, async () => {
    await gm.page.evaluate(cycleSheets(20));
    await gm.page.evaluate("void game.actors.contents[0].sheet.render({ force: true })");
    const whileOpen = await leftovers(gm);
    await gm.page.evaluate("game.actors.contents[0].sheet.close({ animate: false }).then(() => null)");
    const before = await leftovers(gm);
    expect(whileOpen.hooks).toBeGreaterThan(before.hooks);
    expect(whileOpen.listeners).toBeGreaterThan(before.listeners);

    await gm.page.evaluate(cycleSheets(OPENINGS));
    const after = await leftovers(gm);
    expect(after.hooks).toBe(before.hooks);
    expect(after.listeners).toBeLessThanOrEqual(before.listeners);
  });
});
