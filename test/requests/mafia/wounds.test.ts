import { expect, it } from "vitest";
import type { TableUser, Untyped } from "../../support/table.ts";
import {
  affectTarget,
  describeFamily,
  given,
  gm,
  lou,
  player1,
  player2,
  roll,
  rosa,
  shoot,
  stateOf,
  table,
  tony,
  tracksOf,
} from "./family.ts";

const treat = (user: TableUser, actor: Untyped, treatment: string) =>
  user.send("mafia.treatWound", { actor: actor.uuid, treatment });
const takeTrauma = (user: TableUser, stat: string) =>
  user.send("mafia.takeTrauma", { actor: rosa.uuid, stat });
const pronounceDead = (user: TableUser) => user.send("mafia.pronounceDead", { actor: rosa.uuid });

describeFamily("wounds", () => {
  it.each([
    [1, "firstAid"],
    [1, "rest"],
    [1, "medic"],
    [2, "medic"],
  ])("of %i are eased by %s", async (wounds, treatment) => {
    await given(rosa, { "wounds.value": wounds });
    await treat(player2, rosa, treatment);
    expect(rosa.system).toMatchObject({ wounds: { value: wounds - 1 }, traumasDue: 0 });
    expect([...rosa.statuses]).toEqual([]);
  });

  it.each([
    [0, "medic", "unhurt"],
    [2, "firstAid", "needsMedic"],
    [2, "rest", "needsMedic"],
    [3, "firstAid", "needsMedic"],
  ])("of %i are not eased by %s: %s", async (wounds, treatment, obstacle) => {
    await given(rosa, { "wounds.value": wounds });
    await expect(treat(player2, rosa, treatment)).toBeRefused(obstacle, { name: "Rosa" });
  });

  it("go from dying through a rescue to a trauma, and are undone only from the last step", async () => {
    await given(rosa, { "wounds.value": 2, "stats.might": 1 });
    const before = stateOf(rosa);
    const shot = await shoot("success", rosa);
    await affectTarget(player2, shot);
    expect([tracksOf(rosa).wounds, ...rosa.statuses]).toEqual([3, "dying"]);

    await expect(treat(player1, rosa, "medic")).toBeRefused("notYours", { name: "Rosa" });
    const rescue = await treat(player2, rosa, "medic");
    const blockedBy = (key: string) => ({ name: "Rosa", cause: { key: `FAF.Mafia.${key}` } });
    await expect(gm.api.undo(shot)).toBeRefused("undoBlocked", blockedBy("Treatment.rescue"));

    const trauma = await takeTrauma(player2, "might");
    expect(rosa.system).toMatchObject({ stats: { might: 0 }, traumas: { might: 1 }, traumasDue: 0 });
    expect(tracksOf(rosa).wounds).toBe(2);
    await expect(player2.api.undo(rescue)).toBeRefused("undoBlocked", blockedBy("Trauma.title"));

    for (const card of [trauma, rescue, shot]) await gm.api.undo(card);
    expect(stateOf(rosa)).toEqual(before);
  });

  it("leave a trauma only when one is due, and on a stat that can still fall", async () => {
    await expect(takeTrauma(player2, "might")).toBeRefused("noTrauma", { name: "Rosa" });
    await given(rosa, { traumasDue: 1, "stats.finesse": -1 });
    await expect(takeTrauma(player2, "finesse")).toBeRefused("statAtFloor");
    await expect(takeTrauma(player1, "might")).toBeRefused("notYours");
  });

  it("count a healing move as a rescue", async () => {
    await given(rosa, { "wounds.value": 3 });
    const move = await table.entry("mafia-moves", "patch-up");
    await affectTarget(player2, await roll(player1, tony, "success", { move, target: rosa }));
    expect(rosa.system).toMatchObject({ wounds: { value: 2 }, traumasDue: 1 });
  });

  it("stay within their track", async () => {
    await given(rosa, { "wounds.value": 2 });
    await player2.send("editByHand", { document: rosa.uuid, path: "system.wounds.max", edit: { to: 1 } });
    await given(lou, { "wounds.value": 9 });
    expect(rosa.system.wounds).toEqual({ value: 1, max: 1 });
    expect(lou.system.wounds).toEqual({ value: 3, max: 3 });
  });

  it("kill only the dying, and only at the GM's word", async () => {
    await expect(pronounceDead(gm)).toBeRefused("notDying", { name: "Rosa" });
    await given(rosa, { "wounds.value": 3 });
    await expect(pronounceDead(player2)).toBeRefused("gmOnly");

    const card = await pronounceDead(gm);
    expect(rosa.system.status).toBe("dead");
    await expect(pronounceDead(gm)).toBeRefused("dead");
    await expect(treat(player2, rosa, "medic")).toBeRefused("dead");
    await expect(player2.api.undo(card)).toBeRefused("undoOthersCard");
    await gm.api.undo(card);
    expect(tracksOf(rosa)).toMatchObject({ status: "active", wounds: 3 });
  });
});
