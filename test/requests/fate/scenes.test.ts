import { beforeEach, describe, expect, it } from "vitest";
import { PAIRINGS, type TableUser, type Untyped } from "../../support/table.ts";
import { anna, boris, gm, player1, player2, scene, setScene, t, table, troll } from "./play.ts";
import { actors, marked, namesOf, offered, points, roll, send } from "./play.ts";

const castOf = ({ system }: Untyped) =>
  system.cast.map(({ actor, side }: Untyped) => [actors().find(({ uuid }) => uuid === actor)?.name, side]);

describe("a scene", () => {
  beforeEach(() => setScene());

  it("is opened by the GM, with a point in the pool for each player character in it", async () => {
    const cave = await table.createActor({ name: "Cave", type: "fateScene" });
    await gm.send("fate.setSide", { scene: cave.uuid, actor: boris.uuid, side: null });
    await gm.send("fate.setSide", { scene: cave.uuid, actor: anna.uuid, side: "others" });
    await expect(player1.send("fate.openScene", { scene: cave.uuid })).toBeRefused("gmOnly");
    await gm.send("fate.openScene", { scene: cave.uuid });
    expect(scene.system).toMatchObject({ current: false, pool: 2 });
    expect(cave.system).toMatchObject({ current: true, pool: 1 });
    expect(castOf(cave)).toEqual([
      ["Boris", null],
      ["Anna", "others"],
    ]);
  });

  it("keeps its pool when it is opened again", async () => {
    await gm.update(scene, { "system.pool": 5 });
    await gm.send("fate.openScene", { scene: scene.uuid });
    expect(points().pool).toBe(5);
  });

  it("is never current beside another", async () => {
    const twin = await table.createActor({ name: "A twin", type: "fateScene", system: { current: true } });
    expect([scene.system.current, twin.system.current]).toEqual([true, false]);
  });

  it("is made for anyone who needs one, once", async () => {
    await gm.do(() => scene.delete());
    for (const player of [player1, player2]) await player.send("fate.makeFirstScene");
    expect(actors().filter(({ type }) => type === "fateScene")).toMatchObject([
      { name: t("Scene.numbered", { number: 1 }), system: { current: true, pool: 2 } },
    ]);
  });

  it("is asked for by a request that finds it gone", async () => {
    const card = await roll(anna, "forceful", { action: "advantage", difficulty: 0 });
    await gm.do(() => scene.delete());
    await expect(send(player1, "fate.settle", card)).toBeRefused("noScene");
  });
});

describe.each(PAIRINGS)("the cast on generation $generation", (pairing) => {
  beforeEach(() => setScene(pairing));

  const addNpc = ({ uuid }: Untyped, user = gm) =>
    user.send("fate.addNpc", { scene: scene.uuid, npc: uuid, side: "others" });
  const makeBaron = (access = {}) =>
    table.createActor({ name: "Baron", type: "fateNpc", prototypeToken: { actorLink: true } }, access);

  it("is the GM's to change", async () => {
    const change = { scene: scene.uuid, side: "others" };
    await expect(player1.send("fate.setSide", { ...change, actor: anna.uuid })).toBeRefused("gmOnly");
    await expect(player1.send("fate.addNewNpc", { ...change, name: "Keeper" })).toBeRefused("gmOnly");
    await expect(addNpc(troll, player1)).toBeRefused("gmOnly");
    await expect(addNpc(anna)).toBeRefused("actorGone");
    await expect(gm.send("fate.addNewNpc", { ...change, name: "" })).toBeRefused("malformed", {
      field: "name",
    });

    await gm.send("fate.addNewNpc", { ...change, name: "Keeper" });
    await addNpc(await makeBaron());
    expect(castOf(scene)).toEqual([
      ["Troll", "opponents"],
      ["Keeper", "others"],
      ["Baron", "others"],
    ]);
    expect(actors().filter(({ name }) => name === "Baron")).toHaveLength(1);
  });

  it("takes a copy of an NPC whose tokens are unlinked, or of one in a compendium", async () => {
    const entry = (await table.entries("fate-npcs")).find(({ type }) => type === "fateNpc");
    for (const npc of [troll, troll, entry]) await addNpc(npc);
    expect(castOf(scene).map(([name]: string[]) => name)).toEqual([
      "Troll",
      "Troll 2",
      "Troll 3",
      entry.name,
    ]);

    const copy = actors().find(({ name }) => name === "Troll 2");
    expect([copy.system.copyOf, namesOf(copy, "aspect")]).toEqual([troll.uuid, ["Stone skin"]]);
    await gm.api.fate.absorb(await roll(anna, "forceful", { target: copy, difficulty: 2 }));
    expect([marked(troll), marked(copy)]).toEqual([[], [1]]);
  });

  it("takes from a player only an NPC whose token they can see", async () => {
    const baron = await makeBaron();
    await expect(roll(anna, "quick", { target: baron })).toBeRefused("notInCast");
    const token = await table.placeToken(baron, { hidden: true });
    await expect(roll(anna, "quick", { target: baron })).toBeRefused("notInCast");
    await gm.update(token, { hidden: false });
    player1.target(token);
    await roll(anna, "quick");
    expect(castOf(scene)).toContainEqual(["Baron", "opponents"]);
  });

  it("takes a player's own NPC, but not a character whom the GM has taken out", async () => {
    const bringIn = (user: TableUser, { uuid }: Untyped) =>
      user.send("fate.bringIn", { scene: scene.uuid, actor: uuid });
    await bringIn(player1, await makeBaron({ owner: "player1" }));
    await gm.send("fate.setSide", { scene: scene.uuid, actor: boris.uuid, side: null });
    await expect(bringIn(player2, boris)).toBeRefused("notInCast");
    await bringIn(gm, boris);
    expect(castOf(scene).slice(1)).toEqual([
      ["Baron", "opponents"],
      ["Boris", "players"],
    ]);
  });
});

describe("a call for a roll", () => {
  beforeEach(() => setScene());

  const call = (user: TableUser, options = {}) =>
    user.send("fate.callForRoll", {
      actors: [anna.uuid, boris.uuid],
      action: "overcome",
      approach: null,
      difficulty: 3,
      reason: "The bridge sways",
      ...options,
    });

  it("is the GM's, and offers each player their own approaches, or the one named", async () => {
    await expect(call(player1)).toBeRefused("gmOnly");
    await expect(call(gm, { actors: [] })).toBeRefused("malformed", { field: "actors" });
    expect(await offered(player1, await call(gm), "answer")).toHaveLength(6);
    expect(await offered(player2, await call(gm, { approach: "clever" }), "answer")).toMatchObject([
      { actor: boris.uuid, key: "clever" },
    ]);
  });

  it("waits for each until they answer, or the GM stops waiting", async () => {
    const card = await call(gm);
    const waiting = () => [player1, player2].map((player) => player.waiting().length);
    expect(waiting()).toEqual([1, 1]);
    await expect(send(player2, "fate.answerRollCall", card, { actor: anna.uuid })).toBeRefused("notYours", {
      name: "Anna",
    });
    await send(player1, "fate.answerRollCall", card, { actor: anna.uuid });
    expect(waiting()).toEqual([0, 1]);

    await expect(send(player2, "fate.closeRollCall", card)).toBeRefused("gmOnly");
    await send(gm, "fate.closeRollCall", card);
    expect(waiting()).toEqual([0, 0]);
    expect(await gm.text(card)).toContain(
      `Anna ${table.t("FAF.Call.State.rolled")} Boris ${table.t("FAF.Call.State.excused")}`,
    );
  });
});
