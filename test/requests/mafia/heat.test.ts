import { expect, it } from "vitest";
import type { TableUser } from "../../support/table.ts";
import {
  approve,
  changeRespect,
  describeFamily,
  given,
  gm,
  mark,
  player1,
  player2,
  roll,
  shoot,
  stateOf,
  table,
  tony,
  tracksOf,
  words,
} from "./family.ts";

const illegalMiss = () => roll(player1, tony, "miss", { illegal: true });
const judge = (user: TableUser, succeeded: boolean) =>
  user.send("mafia.judgeBreakOut", { actor: tony.uuid, succeeded });
const takeNewName = (user: TableUser, name: string) =>
  user.send("mafia.takeNewName", { actor: tony.uuid, name });

describeFamily("heat", () => {
  it("follows a card's marks through an advance and an arrest, and is undone with it", async () => {
    await given(tony, { "heat.value": 4, "xp.value": 3 });
    const card = await roll(player1, tony, "miss");
    expect(tracksOf(tony)).toMatchObject({ heat: 4, xp: 4, advances: 0 });

    await mark(player1, card, "illegal");
    expect(tracksOf(tony)).toMatchObject({ heat: 5, xp: 0, advances: 1, status: "arrested" });
    for (const key of ["Cause.miss", "Cause.illegalMiss", "Cause.heat", "Status.arrested", "Card.advance"])
      expect(await player2.text(card)).toContain(words(key));
    expect(await player1.buttons(card)).not.toContain("flip");
    expect(player1.waiting()).toMatchObject([{ what: words("Waiting.advance") }]);

    await mark(gm, card, "safe");
    expect(tracksOf(tony)).toMatchObject({ heat: 4, xp: 4, advances: 0, status: "active" });
    expect(await player1.text(card)).not.toContain(words("Status.arrested"));
    await mark(player1, card, "safe", false);
    expect(tracksOf(tony)).toMatchObject({ heat: 5, advances: 1, status: "arrested" });

    await gm.api.undo(card);
    expect(tracksOf(tony)).toMatchObject({ heat: 4, xp: 3, advances: 0, status: "active" });
  });

  it("is marked by a player only against their own character", async () => {
    const card = await illegalMiss();
    await expect(mark(player1, card, "safe")).toBeRefused("ownFavour");
    await expect(mark(player1, card, "illegal", false)).toBeRefused("ownFavour");
    await expect(mark(player2, card, "illegal")).toBeRefused("notYours", { name: "Tony" });
  });

  it("stays once the advance that it earned is spent", async () => {
    await given(tony, { "xp.value": 3 });
    const card = await illegalMiss();
    await given(tony, { advances: 0 });
    await expect(mark(gm, card, "illegal", false)).toBeRefused("advanceSpent", { name: "Tony" });
  });

  it("is cancelled by a safe place, which the GM can set for everyone", async () => {
    await roll(player1, tony, "miss", { illegal: true, safe: true });
    await table.setSetting("mafiaSafePlace", true);
    await illegalMiss();
    expect(tracksOf(tony)).toMatchObject({ heat: 0, xp: 2 });
    await roll(player1, tony, "miss", { illegal: true, safe: false });
    expect(tracksOf(tony)).toMatchObject({ heat: 1, xp: 4 });
  });

  it("is lowered by lying low, once the GM confirms it", async () => {
    await expect(player1.api.mafia.lieLow(tony)).toBeRefused("noHeat", { name: "Tony" });
    await given(tony, { "heat.value": 4 });
    const card = await player1.api.mafia.lieLow(tony);
    expect(tracksOf(tony)).toMatchObject({ heat: 4, xp: 0 });
    await approve(gm, card);
    expect(tracksOf(tony)).toMatchObject({ heat: 3, xp: 0 });
  });

  it.each([
    "undo earlier, undo last",
    "flip earlier, undo earlier, undo last",
    "flip earlier, undo last, undo earlier",
  ])("keeps the arrest in step: %s", async (steps) => {
    await given(tony, { "heat.value": 3 });
    const [earlier, last] = [await illegalMiss(), await illegalMiss()];
    expect(tony.system.status).toBe("arrested");
    for (const step of steps.split(", ")) {
      const card = step.endsWith("last") ? last : earlier;
      await (step.startsWith("undo") ? gm.api.undo(card) : mark(gm, card, "safe"));
      expect(tony.system.status, step).toBe("active");
    }
    expect(tracksOf(tony)).toMatchObject({ heat: 3, xp: 0 });
  });
});

describeFamily("jail", () => {
  it("takes whoever reaches 5 heat, who is free after a break-out and a new name", async () => {
    await given(tony, { "heat.value": 4 });
    const card = await shoot("miss");
    expect([...tony.statuses]).toEqual(["arrested"]);
    await expect(takeNewName(player1, "John Smith")).toBeRefused("notBrokenOut", { name: "Tony" });
    await expect(judge(player1, true)).toBeRefused("gmOnly");

    await judge(gm, true);
    await expect(judge(gm, false)).toBeRefused("noBreakOut", { name: "Tony" });
    await expect(takeNewName(player2, "John Smith")).toBeRefused("notYours");
    for (const name of [" tony ", ""]) await expect(takeNewName(player1, name)).toBeRefused("oldName");
    await takeNewName(player1, "John Smith");
    expect(tracksOf(tony)).toMatchObject({ status: "active", heat: 0, xp: 2 });
    expect([tony.name, tony.system.formerNames]).toEqual(["John Smith", ["Tony"]]);

    const blocked = { name: "John Smith", cause: { key: "FAF.Mafia.NewName.title" } };
    await expect(mark(gm, card, "safe")).toBeRefused("undoBlocked", blocked);
  });

  it("allows one break-out for each arrest, and no name twice", async () => {
    await expect(judge(gm, true)).toBeRefused("noBreakOut");
    // As from a token's bar.
    await given(tony, { "heat.value": 5 });
    await judge(gm, true);
    await takeNewName(player1, "John Smith");

    await given(tony, { "heat.value": 5 });
    const escape = await judge(gm, true);
    await expect(takeNewName(player1, "Tony")).toBeRefused("oldName");
    await gm.api.undo(escape);
    await judge(gm, false);
    expect(tony.system.status).toBe("gone");
    await expect(judge(gm, true)).toBeRefused("noBreakOut");
  });

  it.each([
    ["Respect.Title.exile", () => changeRespect(gm, tony, "exile")],
    ["NewName.title", () => takeNewName(gm, "John")],
  ])("holds a prisoner's heat while %s stands, and undoes that to the same cell", async (cause, leave) => {
    await given(tony, { "heat.value": 3, respected: false });
    const earlier = await illegalMiss();
    await illegalMiss();
    await given(tony, { brokenOut: true });
    const inCell = stateOf(tony);

    const card = await leave();
    await expect(gm.api.undo(earlier)).toBeRefused("undoBlocked", { cause: { key: `FAF.Mafia.${cause}` } });
    await gm.api.undo(card);
    expect(stateOf(tony)).toEqual(inCell);
  });
});
