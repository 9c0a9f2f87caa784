import { beforeEach, describe, expect, it } from "vitest";
import { aspect, stunt } from "../../support/fate.ts";
import { anna, boris, gm, player1, player2, setScene, t, table } from "./play.ts";
import { item, namesOf, points, snapshot } from "./play.ts";

beforeEach(() => setScene());

const grant = (step: number, user = gm) =>
  user.send("fate.grantAdvancement", { actors: [anna.uuid], step, reason: "For the bridge" });
const advance = (choices: object, user = player1) =>
  user.send("fate.advance", { actor: anna.uuid, advancement: anna.system.advancements.at(-1).id, choices });

describe("a reward", () => {
  it("of points is the GM's to give and to undo, once to each", async () => {
    const award = { actors: [boris.uuid, boris.uuid], points: 2, reason: "A fine speech" };
    await expect(player2.send("fate.awardPoints", award)).toBeRefused("gmOnly");
    await expect(gm.send("fate.awardPoints", { ...award, points: 0 })).toBeRefused("malformed", {
      field: "points",
    });
    const card = await gm.send("fate.awardPoints", award);
    expect(points()).toMatchObject({ anna: 3, boris: 5 });
    expect(await player1.text(card)).toContain("A fine speech");
    await expect(player2.api.undo(card)).toBeRefused("undoOthersCard");
    await gm.api.undo(card);
    expect(points().boris).toBe(3);
  });

  it("of a step is the GM's to grant, to those named", async () => {
    await expect(grant(2, player1)).toBeRefused("gmOnly");
    await expect(grant(6)).toBeRefused("malformed", { field: "step" });
    await grant(2);
    expect(anna.system.advancements).toMatchObject([{ step: 2, reason: "For the bridge", spent: false }]);
    expect(boris.system.advancements).toEqual([]);
  });
});

describe("an advancement", () => {
  beforeEach(async () => {
    await table.give(
      anna,
      aspect("Ferryman", { kind: "concept" }),
      ...["A", "B", "C", "D", "E"].map((name) => stunt(name)),
    );
    await gm.update(anna, { system: { refresh: 1, approaches: { forceful: 5 } } });
  });

  it("of the first step swaps approaches, rewrites an aspect and replaces a stunt, once", async () => {
    await grant(1);
    await expect(advance({}, player2)).toBeRefused("notYours", { name: "Anna" });
    await advance({
      swap: ["careful", "quick"],
      aspect: { change: "rewrite", item: item("Strong as an ox").uuid, name: "Gentle giant" },
      stunt: { item: item("A").uuid, replacement: { name: "Leader", system: { approach: "flashy" } } },
    });
    expect(anna.system).toMatchObject({ refresh: 1, approaches: { careful: 2, quick: 1 } });
    expect(namesOf(anna, "aspect")).toEqual(["Ferryman", "Gentle giant"]);
    expect(namesOf(anna, "stunt")).toEqual(["B", "C", "D", "E", "Leader"]);
    expect(item("Leader").system.approach).toBe("flashy");
    await expect(advance({})).toBeRefused("spent");
  });

  it("returns the refresh of a paid stunt that is dropped, and names no hidden aspect", async () => {
    const [secret] = await table.give(anna, aspect("Secret past", { hidden: true }));
    await grant(1);
    const card = await advance({
      stunt: { item: item("A").uuid },
      aspect: { change: "remove", item: secret.uuid },
    });
    expect([anna.system.refresh, item("Secret past")]).toEqual([2, undefined]);
    expect(await player2.text(card)).toContain(t("Advancement.Gain.hiddenAspect"));
    expect(await player2.text(card)).not.toContain("Secret past");
  });

  it("of the last step takes every part, and is its player's to undo", async () => {
    await grant(5);
    const before = snapshot();
    const card = await advance({
      aspect: { change: "add", name: "Owes the troll" },
      stunt: { item: item("B").uuid, replacement: { name: "Leader" } },
      refresh: true,
      extraStunt: { name: "Oar dance" },
      raise: "clever",
      concept: "Warden of the bridge",
    });
    expect(anna.system).toMatchObject({ refresh: 1, approaches: { clever: 2 } });
    expect(namesOf(anna, "aspect")).toEqual(["Owes the troll", "Strong as an ox", "Warden of the bridge"]);
    expect(namesOf(anna, "stunt")).toEqual(["A", "C", "D", "E", "Leader", "Oar dance"]);
    await player1.api.undo(card);
    expect(snapshot()).toEqual(before);
  });

  it.each([
    ["aboveStep", 3, () => ({ raise: "quick" })],
    ["sameApproach", 1, () => ({ swap: ["quick", "quick"] })],
    ["approachAtMost", 4, () => ({ raise: "forceful" })],
    ["extraStuntUnpaid", 3, () => ({ extraStunt: { name: "F" } })],
    ["refreshTooLow", 2, () => ({ newStunt: { name: "F" } })],
    ["notThatAspect", 1, () => ({ aspect: { change: "remove", item: item("Ferryman").uuid } })],
    ["itemGone", 1, () => ({ aspect: { change: "remove", item: item("Loyal friend").uuid } })],
  ])("is refused with %s at step %i, and stays unspent", async (refusal, step, choices) => {
    await grant(step);
    const before = snapshot();
    await expect(advance(choices())).toBeRefused(refusal);
    expect(snapshot()).toEqual(before);
  });
});
