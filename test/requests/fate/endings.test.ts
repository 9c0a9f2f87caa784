import { beforeEach, describe, expect, it } from "vitest";
import { aspect, consequence } from "../../support/fate.ts";
import { system } from "../../support/user.ts";
import { anna, boris, gm, player1, player2, scene, setScene, table, troll } from "./play.ts";
import {
  boosts,
  defend,
  invoke,
  item,
  marked,
  namesOf,
  points,
  roll,
  send,
  snapshot,
  t,
  teach,
} from "./play.ts";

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

  it("lists the pool's reset, if that changes it", async () => {
    expect(await player1.text(await gm.api.fate.endScene())).toContain(t("Summary.nothing"));
    await gm.update(scene, { "system.pool": 5 });
    expect(await player1.text(await gm.api.fate.endScene())).toContain(t("Ending.pool", { from: 5, to: 2 }));
  });

  it("asks only about the rolls that still have something to do", async () => {
    const warnings = () => system.rollsLeftInScene().map(({ uuid }) => uuid);
    await roll(anna, "quick", { difficulty: 1 });
    const attack = await roll(anna, "quick", { target: troll });
    expect(warnings()).toEqual([attack.uuid]);
    const summary = await gm.api.fate.endScene();
    expect(warnings()).toEqual([]);

    await gm.api.undo(summary);
    await table.give(anna, consequence("Dazed", "mild"));
    const owingAPoint = await invoke(null, await roll(anna, "quick"), "Dazed", { effect: "hinder" });
    expect(warnings().sort()).toEqual([attack.uuid, owingAPoint.uuid].sort());
  });
});

describe("a roll", () => {
  const endings = {
    "the end of its scene": () => gm.api.fate.endScene(),
    "the end of its episode": () => gm.api.fate.endEpisode(),
    async "a change of scene"() {
      const cave = await table.createActor({ name: "Cave", type: "fateScene" });
      await gm.send("fate.openScene", { scene: cave.uuid });
    },
  };

  it.each(Object.entries(endings))("does not outlive %s", async (_name, end) => {
    const plain = await roll(anna, "quick", { difficulty: 1 });
    const undefended = await roll(troll, "quick", { target: boris });
    const hit = await roll(troll, "forceful", { target: anna });
    await defend(player1, hit, "careful");
    await player1.api.fate.settle(hit);
    const call = { actors: [boris.uuid], action: "overcome", approach: null, difficulty: 2, reason: "" };
    await gm.send("fate.callForRoll", call);
    await expect(player1.api.fate.concede(anna)).toBeRefused("tooLateToConcede");

    await end();
    expect([gm, player1, player2].flatMap((user) => user.waiting())).toEqual([]);
    await expect(defend(player2, undefended, "quick")).toBeRefused("Ending.closed");
    await expect(invoke(anna, plain, "Strong as an ox")).toBeRefused("Ending.closed");
    await expect(player1.api.fate.absorb(hit)).toBeRefused("settled");
    await expect(send(gm, "fate.reopen", hit)).toBeRefused("Ending.closed");
    expect(await gm.buttons(hit)).not.toContain("reopen");
    expect(await player1.text(hit)).toContain(t("Ending.lapsed"));
    expect(await player1.text(plain)).not.toContain(t("Ending.lapsed"));
    await player1.api.fate.concede(anna);
    expect([anna.system.status, marked(anna)]).toEqual(["conceded", []]);
  });

  it("is open again once the ending is undone", async () => {
    const attack = await roll(troll, "forceful", { target: anna });
    await gm.api.undo(await gm.api.fate.endScene());
    await defend(player1, attack, "careful");
    await player1.api.fate.absorb(attack);
    expect(marked(anna)).toEqual([2]);
  });

  it("waits for nobody after a miss, and can still be invoked on", async () => {
    const attack = await roll(troll, "careful", { target: anna });
    await defend(player1, attack, "quick");
    expect(attack.system.waitingFor()).toEqual([]);
    await invoke(troll, attack, "Stone skin");
    expect(player1.waiting()).toHaveLength(1);
  });

  it("from before an ending is neither undone nor reopened until the ending is", async () => {
    // One point over refresh, so that the ending finds nothing to top up.
    await gm.update(anna, { "system.fatePoints": 4 });
    const card = await invoke(anna, await roll(anna, "quick", { difficulty: 3 }), "Strong as an ox");
    await player1.api.fate.settle(card);
    const summary = await gm.api.fate.endEpisode();
    for (const user of [player1, gm]) {
      expect((await user.buttons(card)).join()).not.toMatch(/undo|reopen/);
      await expect(user.api.undo(card)).toBeRefused("Ending.past");
    }
    await expect(send(gm, "fate.reopen", card)).toBeRefused("Ending.past");

    await gm.api.undo(summary);
    await player1.api.undo(card);
    expect(points().anna).toBe(4);
  });

  it("returns no point to the next episode even if the ending's card is deleted", async () => {
    await gm.update(anna, { "system.fatePoints": 4 });
    const card = await invoke(anna, await roll(anna, "quick"), "Strong as an ox");
    const summary = await gm.api.fate.endEpisode();
    await gm.do(() => summary.delete());
    await expect(gm.api.undo(card)).toBeRefused("undoBlocked");
    expect(points().anna).toBe(3);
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
