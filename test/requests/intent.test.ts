import { describe, expect, it } from "vitest";
import { ANNA, BORIS } from "../support/fate.ts";
import { openTable, PAIRINGS, refusalOf } from "../support/table.ts";

describe.each(PAIRINGS)("an intent on $generation in $lang", (pairing) => {
  async function open({ withGM = true } = {}) {
    const table = await openTable(pairing);
    const owned = (data: object, user: { id: string }) =>
      table.create("Actor", { ...data, ownership: { [user.id]: 3 } });
    const anna = await owned(ANNA, table.player1);
    const boris = await owned(BORIS, table.player2);
    const tony = await owned(
      { name: "Tony", type: "mafiaCharacter", system: { heat: { value: 1 } } },
      table.player1,
    );
    if (!withGM) await table.gm.leave();
    return { table, anna, boris, tony };
  }

  it("is kept by every kind of Mafia roll", async () => {
    const { table, tony } = await open();
    const { mafia } = table.player1.api;
    const cards = [
      await mafia.roll(tony, { stat: "wits", intent: " Listens " }),
      await mafia.attack(tony, { intent: "Swings" }),
      await mafia.lieLow(tony, { intent: "Hides" }),
    ];
    expect(cards.map(({ system }) => system.doing)).toEqual(["Listens", "Swings", "Hides"]);
  });

  it("leaves “discover” its meaning, and makes no advantage of other words", async () => {
    const { table, anna } = await open();
    const roll = async (intent: unknown) =>
      (await table.player1.api.fate.roll(anna, { approach: "clever", intent })).system;
    expect(await roll("discover")).toMatchObject({
      action: "advantage",
      intent: "discover",
      roll: { doing: "" },
    });
    expect(await roll("Climbs")).toMatchObject({ action: "overcome", roll: { doing: "Climbs" } });
    for (const bad of [7, "x".repeat(501)])
      expect((await refusalOf(roll(bad)))?.key).toBe("FAF.Card.Intent.bad");
  });

  it("is each side's own to rewrite, with no GM too", async () => {
    const { table, anna, boris } = await open({ withGM: false });
    const { player1, player2 } = table;
    const card = await player1.api.fate.roll(anna, { approach: "quick", target: boris, intent: "Lunges" });
    await player2.api.fate.defend(card, { approach: "quick", intent: "Ducks" });
    await player2.send("sayIntent", { card: card.uuid, key: "defence", text: "Parries" });
    const refusal = await refusalOf(
      player2.send("sayIntent", { card: card.uuid, key: "roll", text: "Trips" }),
    );
    expect(refusal?.key).toBe("FAF.Card.Intent.notYours");
    expect([card.system.roll.doing, card.system.defence.doing]).toEqual(["Lunges", "Parries"]);
  });
});
