import { describe, expect, it } from "vitest";
import { openTable, PAIRINGS } from "../support/table.ts";

describe.each(PAIRINGS)("a clock, on generation $generation in $lang", (pairing) => {
  async function startClock(options: object = {}) {
    const table = await openTable(pairing);
    const clock = await table.gm.api.clocks.create({ name: "The police", segments: 4, ...options });
    return { table, gm: table.gm, player: table.player1, clock };
  }

  it("stops at both ends, says when it is full, and has History and Undo", async () => {
    const { table, gm, player, clock } = await startClock();
    expect([clock.type, clock.system.value, clock.system.max]).toEqual(["clock", 0, 4]);
    expect(await gm.api.clocks.tick(clock, -1)).toBeNull();
    expect(await player.text(await gm.api.clocks.tick(clock))).toContain("The police 1/4 (+1)");

    const last = await gm.api.clocks.tick(clock, 10);
    expect(await player.text(last)).toContain(`${table.t("FAF.Clock.full")} 4/4 (+3)`);
    expect(gm.history(clock.parent)[0]?.lines).toEqual([expect.stringMatching(/The police.*1\s→\s4/)]);
    await expect(player.api.undo(last)).toBeRefused("undoNotYours");
    await gm.api.undo(last);
    expect(clock.system.value).toBe(1);
  });

  it("keeps a hidden one's cards and History from the players", async () => {
    const { gm, player, clock } = await startClock({ hidden: true });
    const card = await gm.api.clocks.tick(clock, 4);
    expect([await player.text(card), player.history(clock.parent)]).toEqual(["", []]);
    expect(await gm.text(card)).toContain("The police");
  });

  it("belongs to the world's one campaign, or to an episode, in whose game its card is posted", async () => {
    const { gm, clock } = await startClock();
    const second = await gm.api.clocks.create({ name: "The police", segments: 12 });
    expect([second.parent, second.system.max]).toEqual([clock.parent, 12]);

    const episode = await gm.api.episodes.start({ name: "The bank", game: "mafia" });
    const own = await gm.api.clocks.create({ name: "The vault", segments: 2, episode });
    const card = await gm.api.clocks.tick(own, 1);
    expect([own.parent, card.type, card.system.place.episode.uuid]).toEqual([
      episode,
      "mafiaClock",
      episode.uuid,
    ]);
    await gm.api.episodes.end(episode);
    await expect(gm.api.clocks.create({ name: "Late", segments: 2, episode })).toBeRefused("over");
  });

  it("is full when it is cut shorter than it has run", async () => {
    const { gm, clock } = await startClock();
    await gm.api.clocks.tick(clock, 3);
    await gm.update(clock, { "system.max": 2 });
    expect(clock.system.value).toBe(2);
  });

  it("refuses bad input, and players", async () => {
    const { table, gm, player, clock } = await startClock();
    for (const [field, value] of [
      ["segments", 1],
      ["segments", 13],
      ["name", " "],
    ] as const)
      await expect(gm.api.clocks.create({ name: "A", segments: 4, [field]: value })).toBeRefused(
        "malformed",
        { field },
      );
    await expect(gm.api.clocks.tick(clock, 0.5)).toBeRefused("malformed", { field: "by" });
    await expect(gm.api.clocks.tick(null)).toBeRefused("itemGone");
    await expect(gm.api.clocks.tick(await table.create("Item", { name: "A", type: "clock" }))).toBeRefused(
      "loose",
    );
    await expect(player.api.clocks.tick(clock, 1)).toBeRefused("gmOnly");
  });
});
