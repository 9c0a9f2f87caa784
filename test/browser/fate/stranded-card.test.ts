import { expect, it } from "vitest";
import { ANNA, BORIS } from "../../support/fate.ts";
import { openTable } from "../support/table.ts";

it("offers the steps of open cards again when the start of an episode fails", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const [anna, boris] = [await table.createActor(ANNA), await table.createActor(BORIS)];
  const run = async (call: string) => {
    const people = `const [anna, boris] = ${JSON.stringify([anna, boris])}.map((uuid) => fromUuidSync(uuid));`;
    await gm.page.evaluate(`(async () => { ${people} await game.system.api.${call}; })()`);
    await table.quiet();
  };
  const roll = 'fate.roll(anna, { approach: "quick", target: boris })';
  await run(roll);
  await run(roll);

  table.failWrite(2, (operation) => JSON.stringify(operation).includes('"ChatMessage"'));
  await run('episodes.start({ name: "Away", game: "fate", cast: [boris] }).catch(() => null)');
  expect(table.host.world.Actor?.map(({ type }) => type)).not.toContain("episode");
  expect(await gm.cards.locator('[data-action="defend"]').count()).toBe(12);
  await table.close();
});
