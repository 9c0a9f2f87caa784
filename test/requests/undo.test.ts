import { describe, expect, it } from "vitest";
import { openTable, PAIRINGS } from "../support/table.ts";
import { seatPlayers } from "./players.ts";

describe.each(PAIRINGS)("undo on generation $generation", (pairing) => {
  it("returns only the card's own difference, once, and also in a world opened anew", async () => {
    const evening = await seatPlayers(pairing);
    const first = await evening.tonyMisses();
    await evening.tonyMisses();
    await evening.player1.send("editByHand", {
      document: evening.tony.uuid,
      path: "system.xp.value",
      edit: { to: 4 },
    });

    const table = await openTable({ ...pairing, world: evening.table.world });
    const { player1, player2 } = table;
    const [card, tony] = [first, evening.tony].map(({ uuid }) => table.find(uuid));
    expect(await player1.buttons(card)).toContain("undo");
    expect(await player2.buttons(card)).not.toContain("undo");

    await player1.api.undo(card);
    expect(tony.system.xp.value).toBe(3);
    expect(await player2.text(card)).toContain(table.t("FAF.Card.undoneBy", { name: "Player 1" }));
    await expect(player1.api.undo(card)).toBeRefused("FAF.Refusal.cardUndone");
    expect(tony.system.xp.value).toBe(3);
  });

  it("is the GM's once a card has changed another's character", async () => {
    const { gm, player1, annaRolls, annaInvokes, borisHelps, points } = await seatPlayers(pairing);
    const card = await annaRolls();
    await annaInvokes(card);
    await borisHelps(card);
    await expect(player1.api.undo(card)).toBeRefused("FAF.Refusal.undoNotYours", { name: "Boris" });
    expect(points()).toEqual([2, 2]);

    expect(await gm.buttons(card)).toContain("undo");
    await gm.api.undo(card);
    expect(points()).toEqual([3, 3]);
  });

  it("refuses, naming the cause, when later play has spent what it would take back", async () => {
    const { gm, player1, player2, tony, vito, bucks } = await seatPlayers(pairing);
    const gift = await player1.api.mafia.transfer(tony, vito, { amount: 2 });
    await player2.api.mafia.transfer(vito, tony, { amount: 3, reason: "The rent" });
    await expect(gm.api.undo(gift)).rejects.toThrow(/Vito: .*The rent/);
    expect(bucks()).toEqual([3, 1]);
  });

  it("takes nothing from another for a rewritten card or ledger", async () => {
    const { player1, tony, vito, bucks, tonyMisses } = await seatPlayers(pairing);
    const gift = await player1.api.mafia.transfer(tony, vito);
    await player1.update(gift, { "system.trail.receipts": [], "system.amount": 3 });
    await expect(player1.api.undo(gift)).toBeRefused("FAF.Refusal.undoNotYours");
    expect(bucks()).toEqual([1, 3]);

    const own = await tonyMisses();
    const entry = tony.system.ledger.at(-1);
    const grab = { op: "set", path: "ownership.default", from: 3, to: 0 };
    const theft = { op: "add", path: "system.bucks", from: 0, to: 3 };
    await player1.update(tony, {
      "system.entries.slot1": JSON.stringify({ number: 1, entry: { ...entry, changes: [grab] } }),
      "system.ledger": [{ ...entry, id: "forged", actor: vito.uuid, changes: [theft] }],
      "system.entries.slot2": JSON.stringify({ number: 2, entry: { ...entry, changes: [] } }),
    });
    await player1.api.undo(own);
    expect(bucks()).toEqual([1, 3]);
    expect(tony.ownership.default).toBe(0);
  });

  it("leaves an undone card closed to any further request", async () => {
    const { player1, annaRolls, annaInvokes, points } = await seatPlayers(pairing);
    const card = await annaRolls();
    await player1.api.undo(card);
    expect(await player1.buttons(card)).toEqual([]);
    await expect(annaInvokes(card)).toBeRefused("FAF.Refusal.cardUndone");
    expect(points()).toEqual([3, 3]);
  });
});
