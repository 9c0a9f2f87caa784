import { beforeEach, describe, expect, it } from "vitest";
import { aspect, consequence } from "../../support/fate.ts";
import { system } from "../../support/user.ts";
import { anna, boris, gm, player1, player2, scene, setScene, table, troll } from "./play.ts";
import { boosts, invoke, item, marked, namesOf, points, roll, snapshot, teach } from "./play.ts";

beforeEach(() => setScene());

describe("the end of a scene", () => {
  it("is the GM's to call and to undo, and clears stress and what has healed", async () => {
    await gm.update(anna, { "system.stress.box1": true });
    await table.give(anna, consequence("Bruise", "mild", { treated: true }), consequence("Ribs", "severe"));
    await expect(player1.api.fate.endScene()).toBeRefused("gmOnly");
    expect(marked(anna)).toEqual([1]);

    const card = await gm.api.fate.endScene();
    expect([card.type, marked(anna), namesOf(anna, "consequence")]).toEqual(["fateSummary", [], ["Ribs"]]);
    expect(await player1.buttons(card)).not.toContain("undo");
    await expect(player1.api.undo(card)).toBeRefused("undoNotYours", { name: "Bridge" });
  });

  it("heals a treated moderate consequence only after the next one", async () => {
    await table.give(anna, consequence("Limp", "moderate", { treated: true }), consequence("Cut", "mild"));
    await gm.api.fate.endScene();
    expect(namesOf(anna, "consequence")).toEqual(["Cut", "Limp"]);
    await gm.api.fate.endScene();
    expect(namesOf(anna, "consequence")).toEqual(["Cut"]);
  });

  it("drops boosts and what play made, refills the pool, and brings back all but a fallen NPC", async () => {
    await player1.api.fate.declare(await teach(anna, "smoke-bombs"));
    await table.give(anna, aspect("An opening", { kind: "boost" }));
    await player2.api.fate.concede(boris);
    for (const actor of [anna, troll]) await gm.update(actor, { "system.status": "takenOut" });
    await gm.update(scene, { "system.pool": 0 });

    await gm.api.fate.endScene();
    expect([boosts(anna), namesOf(scene, "aspect")]).toEqual([0, ["Rotten plank", "Thick fog"]]);
    expect(points()).toEqual({ anna: 3, boris: 4, pool: 2 });
    expect([anna, boris, troll].map(({ system }) => system.status)).toEqual(["active", "active", "takenOut"]);
  });

  it("is refused if another scene has begun meanwhile", async () => {
    const cave = await table.createActor({ name: "Cave", type: "fateScene" });
    await gm.send("fate.openScene", { scene: cave.uuid });
    await expect(gm.send("fate.end", { ending: "scene", scene: scene.uuid })).toBeRefused("sceneChanged");
  });

  it("warns only of the scene's own rolls that still have something to do", async () => {
    const warnings = () => system.rollsLeftInScene().map(({ uuid }) => uuid);
    await roll(anna, "quick", { difficulty: 1 });
    const attack = await roll(anna, "quick", { target: troll });
    expect(warnings()).toEqual([attack.uuid]);
    const summary = await gm.api.fate.endScene();
    expect(warnings()).toEqual([]);

    await gm.api.undo(summary);
    await table.give(anna, consequence("Dazed", "mild"));
    const owingAPoint = await invoke(null, await roll(anna, "quick"), "Dazed", { effect: "hinder" });
    expect(warnings()).toEqual([attack.uuid, owingAPoint.uuid]);
  });
});

describe("the end of an episode", () => {
  it("banks spare points, tops up the rest, and recharges stunts and the wallet", async () => {
    await gm.update(anna, { system: { fatePoints: 5, walletSpent: 3 } });
    await gm.update(boris, { "system.fatePoints": 0 });
    const burglar = await teach(anna, "burglar");
    await player1.api.fate.declare(burglar);
    await expect(player1.api.fate.endEpisode()).toBeRefused("gmOnly");

    await gm.api.fate.endEpisode();
    expect(anna.system).toMatchObject({ fatePoints: 3, wallet: 2, walletSpent: 0 });
    expect([points().boris, burglar.system.uses.spent]).toEqual([3, 0]);
  });

  it("carries a severe consequence over, as a moderate one and a point", async () => {
    await gm.update(anna, { "system.fatePoints": 5 });
    const [ribs] = await table.give(anna, consequence("Ribs", "severe", { age: { scenes: 1 } }));
    await expect(gm.api.fate.endEpisode({ carryOver: ["Anna"] })).toBeRefused("malformed", {
      field: "carryOver",
    });
    await gm.api.fate.endEpisode({ carryOver: [anna, boris] });
    expect(anna.system).toMatchObject({ fatePoints: 4, wallet: 2 });
    expect(points().boris).toBe(3);
    expect(ribs.system).toMatchObject({ severity: "moderate", carriedOver: true, age: { scenes: 0 } });
  });

  it("goes as the GM adjusts it, tells the players nothing hidden, and is undone whole", async () => {
    const cave = await table.createActor({ name: "Cave", type: "fateScene" });
    await table.setSetting("fateWallet", false);
    await gm.update(anna, { system: { fatePoints: 5, stress: { box1: true } } });
    await gm.update(boris, { "system.fatePoints": 0 });
    await table.give(anna, consequence("Limp", "moderate"), consequence("Ribs", "severe", { treated: true }));
    await table.give(troll, aspect("Secret ploy", { kind: "boost", hidden: true }));
    await gm.send("fate.setSide", { scene: scene.uuid, actor: boris.uuid, side: null });
    const before = snapshot();

    const adjustments = [
      [`${anna.uuid}/stress`, false],
      [`${anna.uuid}/carryOver`, true],
      [item("Thick fog").uuid, true],
    ];
    const card = await gm.send("fate.end", {
      ending: "episode",
      scene: scene.uuid,
      adjustments,
      withAbsent: true,
      next: cave.uuid,
    });
    expect(anna.system).toMatchObject({ fatePoints: 6, wallet: 0, stress: { box1: true } });
    expect(points().boris).toBe(3);
    expect([namesOf(scene, "aspect"), namesOf(troll, "aspect")]).toEqual([["Rotten plank"], ["Stone skin"]]);
    expect(cave.system).toMatchObject({ current: true, pool: 2 });
    expect(await player1.text(card)).toContain("Thick fog");
    expect(await player1.text(card)).not.toContain("Secret ploy");

    await gm.api.undo(card);
    expect(snapshot()).toEqual(before);
  });
});
