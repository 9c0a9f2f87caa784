import { describe, expect, it } from "vitest";
import { PAIRINGS, type TableUser, type Untyped } from "../support/table.ts";
import { seatPlayers } from "./players.ts";

const edit = (user: TableUser, { uuid }: Untyped, path: string, how: object) =>
  user.send("editByHand", { document: uuid, path, edit: how });

describe.each(PAIRINGS)("an edit by hand on generation $generation", (pairing) => {
  it("sets a number, with a line in History and no card", async () => {
    const { table, player1, player2, tony } = await seatPlayers(pairing);
    await edit(player1, tony, "system.bucks", { to: 12 });
    expect(tony.system.bucks).toBe(12);
    expect(player2.history(tony)).toMatchObject([
      {
        cause: table.t("FAF.Ledger.byHand"),
        who: "Player 1",
        lines: [expect.stringMatching(/\+10\s\(2\s→\s12\)/)],
      },
    ]);
    expect(table.cards).toEqual([]);
  });

  it("words a mark, and XP that became an advance, as what happened", async () => {
    const { table, gm, player1, anna, tony } = await seatPlayers(pairing);
    const latest = (actor: Untyped) => player1.history(actor)[0]?.lines[0];
    for (const [to, key] of [
      [true, "boxMarked"],
      [false, "boxCleared"],
    ] as const) {
      await edit(player1, anna, "system.stress.box2", { to });
      expect(latest(anna)).toBe(table.t(`FAF.Fate.Cause.${key}`, { value: 2 }));
    }
    await edit(gm, tony, "system.respected", { to: false });
    expect(latest(tony)).toContain(table.t("FAF.Ledger.turnedOff", { field: "" }));

    await edit(player1, tony, "system.xp.value", { to: 4 });
    const job = await gm.send("mafia.rewardJob", { actors: [tony.uuid], job: "" });
    expect(latest(tony)).toMatch(/\+1\s\(4\s→\s0\)/);
    await gm.api.undo(job);
    expect(player1.history(tony)[0]?.lines).toContainEqual(expect.stringMatching(/−1\s\(0\s→\s4\)/));
  });

  it("counts each of several quick steps, whoever makes them", async () => {
    const { gm, player1, tony } = await seatPlayers(pairing);
    await Promise.all([player1, player1, gm].map((user) => edit(user, tony, "system.bucks", { by: 1 })));
    expect(tony.system.bucks).toBe(5);
  });

  it("changes an item, in the History of its actor", async () => {
    const { player1, anna, strong } = await seatPlayers(pairing);
    await edit(player1, strong, "system.freeInvokes.players", { by: 2 });
    expect(strong.system.freeInvokes.players).toBe(2);
    expect(player1.history(anna)[0]?.lines).toEqual([expect.stringContaining("Strong as an ox")]);
  });

  it("refuses a number out of bounds, a value of another kind, and a field that is not there", async () => {
    const { player1, tony } = await seatPlayers(pairing);
    await expect(edit(player1, tony, "system.bucks", { by: -3 })).toBeRefused("FAF.Refusal.outOfBounds");
    await expect(edit(player1, tony, "system.bucks", { to: "many" })).toBeRefused("malformed");
    await expect(edit(player1, tony, "system.bukcs", { by: 1 })).toBeRefused("malformed", {
      field: "system.bukcs",
    });
    expect([tony.system.bucks, player1.history(tony)]).toEqual([2, []]);
  });

  it("is an owner's or a GM's, and not an observer's", async () => {
    const { gm, player2, tony } = await seatPlayers(pairing);
    await gm.update(tony, { [`ownership.${player2.id}`]: 2 });
    await expect(edit(player2, tony, "system.bucks", { by: 1 })).toBeRefused("notYours", { name: "Tony" });
    await edit(gm, tony, "system.bucks", { by: 1 });
    expect(tony.system.bucks).toBe(3);
  });
});
