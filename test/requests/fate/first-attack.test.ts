import { expect, it } from "vitest";
import { openTable, PAIRINGS } from "../../support/table.ts";

it.each(PAIRINGS)("plays an attack on an unlinked token to its end: %o", async (pairing) => {
  const table = await openTable(pairing);
  const { gm, player1, player2 } = table;
  const system = { approaches: { forceful: 2, quick: 0 } };
  const anna = await table.createActor({ name: "Anna", type: "fateCharacter", system }, { owner: "player1" });
  const trolls = await table.createActor({ name: "Troll", type: "fateNpc", system });
  const { actor: troll } = await table.placeToken(trolls);

  player1.target(troll);
  table.queueFaces([0, 0, 0, 0]);
  const card = await player1.api.fate.roll(anna, { approach: "forceful" });
  expect(gm.waiting()).toMatchObject([{ card: card.uuid, who: "Troll" }]);
  expect(await gm.buttons(card)).toContain("defend");
  await expect(player2.api.fate.defend(card, { approach: "quick" })).toBeRefused("notYours", {
    name: "Troll",
  });

  table.queueFaces([0, 0, 0, 0]);
  await gm.api.fate.defend(card, { approach: "quick" });
  await gm.api.fate.absorb(card, { boxes: [2] });
  expect(troll.system.stress.box2).toBe(true);
  expect(trolls.system.stress.box2).toBe(false);
  expect(gm.waiting()).toEqual([]);
});
