import { expect, it } from "vitest";
import { openTable, PAIRINGS } from "../../support/table.ts";

it.each(PAIRINGS)("gives heat for an illegal miss, and takes it back on undo: %o", async (pairing) => {
  const table = await openTable(pairing);
  const { player1, player2 } = table;
  const vito = await table.createActor({ name: "Vito", type: "mafiaCharacter" }, { owner: "player1" });

  table.queueFaces([1, 2]);
  const card = await player1.api.mafia.roll(vito, { stat: "might", illegal: true });
  expect(vito.system.heat.value).toBe(1);
  expect(await player2.text(card)).toContain(table.t("FAF.Mafia.Band.miss"));
  expect(await player1.buttons(card)).toContain("undo");
  expect(await player2.buttons(card)).not.toContain("undo");

  await expect(player2.send("undo", { card: card.uuid })).toBeRefused("undoNotYours");
  await player1.api.undo(card);
  expect(vito.system.heat.value).toBe(0);
  expect(player1.history(vito).map(({ undone }) => undone)).toEqual([false, true]);
});
