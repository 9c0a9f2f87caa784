import { describe, expect, it } from "vitest";
import { openTable } from "../support/table.ts";

const VITO = { name: "Vito", type: "mafiaCharacter" };

describe("the table in Node", () => {
  it("has the server refuse what a player may not write", async () => {
    const table = await openTable();
    const vito = await table.createActor(VITO, { owner: "player1" });
    await table.player1.update(vito, { name: "Don Vito" });
    await expect(table.player2.update(vito, { name: "Nobody" })).rejects.toThrow("lacks permission");
    expect(table.takeErrors()).toEqual([expect.stringContaining("Player 2 lacks permission")]);
    expect(table.world.Actor).toMatchObject([{ name: "Don Vito" }]);
  });

  it("has the active GM write for everyone, and a player alone for themself", async () => {
    const table = await openTable({ online: ["gm", "gm2", "player1"] });
    const { gm, gm2, player1 } = table;
    const vito = await table.createActor(VITO, { owner: "player1" });
    const writers: string[] = [];
    table.failWrite(
      Infinity,
      ({ documentName }, userId) => documentName === "Actor" && writers.push(userId) > 0,
    );
    const earn = () =>
      player1.send("editByHand", { document: vito.uuid, path: "system.bucks", edit: { by: 1 } });

    await earn();
    await gm.leave();
    await earn();
    await gm2.leave();
    await earn();
    expect(writers).toEqual([gm.id, gm2.id, player1.id]);
  });

  it("fails an expected refusal that does not come, or has another key", async () => {
    const table = await openTable();
    const vito = await table.createActor(VITO, { owner: "player1" });
    const edit = { document: vito.uuid, path: "system.bucks", edit: { by: 1 } };
    await expect(expect(table.player1.send("editByHand", edit)).toBeRefused("notYours")).rejects.toThrow(
      "allowed",
    );
    await expect(expect(table.player2.send("editByHand", edit)).toBeRefused("Yours")).rejects.toThrow(
      "notYours",
    );
  });

  it("hides a blind roll from its roller, and reads the compendia in the table's language", async () => {
    const table = await openTable({ lang: "ru" });
    const [entry] = await table.entries("mafia-characters");
    const hero = await table.createActor(entry, { owner: "player1" });
    expect(hero.name).toMatch(/[а-я]/);
    await table.player1.setMode("blind");
    const card = await table.player1.api.mafia.roll(hero, { stat: "wits" });
    expect(await table.player1.text(card)).toBe("");
    expect(await table.gm.text(card)).toContain(table.t("FAF.Mafia.Stat.wits"));
  });
});
