import { beforeEach, describe, expect, it, vi } from "vitest";
import { game } from "../host/core/game.ts";
import { ANNA, aspect, consequence, extra, TROLL } from "../support/fate.ts";
import { SAVED_WORLD, UUIDS } from "../support/saved-world.ts";
import { openTable, type Untyped } from "../support/table.ts";
import { system } from "../support/user.ts";
import { actors, anna, boris, defend, gm, invoke, marked, namesOf, player1, player2 } from "./fate/play.ts";
import { roll, scene, setScene, table, troll } from "./fate/play.ts";

const start = (name: string, ...cast: Untyped[]) => gm.api.episodes.start({ name, game: "fate", cast });
const sceneOf = (episode: Untyped) =>
  actors().find(({ system }) => system.current && system.episode === (episode?.uuid ?? null));
const castAt = (episode: Untyped) => system.peopleIn(system.stageAt(episode)).map(({ name }) => name);
const addNpc = (to: Untyped, npc: Untyped) =>
  gm.send("fate.addNpc", { scene: to.uuid, npc: npc.uuid, side: "opponents" });

describe("an episode", () => {
  let heist: Untyped;
  beforeEach(async () => {
    await setScene();
    heist = await start("The heist", anna);
  });

  it("starts with its cast, a scene and a pool, and leaves the main table its own", async () => {
    expect([heist.type, heist.name, heist.system.runner]).toEqual(["episode", "The heist", gm.id]);
    expect(await player1.api.episodes.of(anna)).toBe(heist);
    expect(await player1.api.episodes.of(boris)).toBeNull();
    expect([sceneOf(heist).system.pool, sceneOf(null)]).toEqual([1, scene]);
    expect([castAt(heist), castAt(null)]).toEqual([["Anna"], ["Boris", "Troll"]]);
  });

  it("keeps its cast, its game and its ending through Import Data", async () => {
    const ball = await start("The ball", boris);
    const file = {
      ...heist.toObject(),
      system: { ...heist.toObject().system, game: "mafia", notes: "<p>Rain</p>" },
    };
    await gm.do(() => ball.importFromJSON(JSON.stringify(file)));
    expect(ball.system).toMatchObject({ game: "fate", cast: [boris.uuid], notes: "<p>Rain</p>" });

    await gm.api.episodes.end(heist);
    await gm.do(() => heist.importFromJSON(JSON.stringify(file)));
    expect(await gm.api.episodes.of(anna)).toBeNull();
  });

  it("leaves no empty scene among the prepared ones when it ends", async () => {
    const ball = await start("The ball", boris);
    const described = sceneOf(ball);
    await gm.update(described, { "system.notes": "<p>Chandeliers</p>" });
    for (const episode of [heist, ball]) await gm.api.episodes.end(episode);
    expect(system.preparedScenes()).toEqual([described]);
  });

  it("is refused a cast that it cannot have, and leaves nothing behind", async () => {
    const draft = await table.createActor({ ...extra(1), system: { application: { status: "draft" } } });
    const count = actors().length;
    await expect(start("Again", boris, anna)).toBeRefused("busy", { name: "Anna", episode: "The heist" });
    await expect(start("Early", draft)).toBeRefused("draft");
    await expect(start("Odd", troll)).toBeRefused("wrongType");
    await expect(start(" ", boris)).toBeRefused("malformed", { field: "name" });
    await expect(start("Names", "Boris")).toBeRefused("malformed", { field: "cast" });
    await expect(gm.api.episodes.start({ name: "Chess", game: "chess" })).toBeRefused("malformed");
    expect([actors().length, castAt(null)]).toEqual([count, ["Boris", "Troll"]]);
  });

  it("gets the aspects of its own rolls, which say where they were made", async () => {
    const card = await roll(anna, "forceful", { action: "advantage", difficulty: 1 });
    await player1.api.fate.settle(card, { aspectName: "An open window" });
    expect(namesOf(sceneOf(heist), "aspect")).toEqual(["An open window"]);
    expect(card.system.place).toMatchObject({
      episode: { uuid: heist.uuid },
      scene: { uuid: sceneOf(heist).uuid },
    });
    expect((await roll(boris, "quick")).system.place).toMatchObject({
      episode: null,
      scene: { name: "Bridge" },
    });

    await invoke(null, await roll(anna, "quick", { difficulty: 1 }), "Strong as an ox", { effect: "hinder" });
    expect([sceneOf(heist).system.pool, scene.system.pool]).toEqual([0, 2]);
  });

  it("lets no target, invoke or call cross to another table", async () => {
    const card = await roll(anna, "quick");
    for (const target of [boris, troll]) await expect(roll(anna, "quick", { target })).toBeRefused("apart");
    await expect(roll(troll, "quick", { target: anna })).toBeRefused("apart");
    await expect(gm.send("fate.arrange", { card: card.uuid, target: boris.uuid })).toBeRefused("apart");
    await expect(invoke(anna, card, "Thick fog")).toBeRefused("outOfReach");
    await expect(invoke(boris, card, "Loyal friend", { effect: "help" })).toBeRefused("apart");
    const call = { action: "overcome", approach: null, difficulty: 2, reason: "" };
    await expect(gm.send("fate.callForRoll", { ...call, actors: [anna.uuid, boris.uuid] })).toBeRefused(
      "apart",
    );
  });

  it("takes in an NPC who is nowhere and attacks one of its cast", async () => {
    const wolf = await table.createActor({ ...TROLL, name: "Wolf" });
    const card = await roll(wolf, "quick", { target: anna });
    expect([castAt(heist), card.system.place.episode.name]).toEqual([["Anna", "Wolf"], "The heist"]);
  });

  it("gets a copy of an NPC who is in play elsewhere", async () => {
    await gm.update(troll, { "prototypeToken.actorLink": true });
    await addNpc(sceneOf(heist), troll);
    const [copy] = system.peopleIn(system.stageAt(heist)).slice(1);
    expect([copy?.system, castAt(null)]).toMatchObject([{ copyOf: troll.uuid }, ["Boris", "Troll"]]);
  });

  it("can play any prepared scene, but not one that is being played", async () => {
    const cast = [{ actor: troll.uuid, side: "others" }];
    const cave = await table.createActor({ name: "Cave", type: "fateScene", system: { cast } });
    const open = (which: Untyped) => gm.send("fate.openScene", { scene: which.uuid, episode: heist.uuid });
    await expect(open(scene)).toBeRefused("playedElsewhere");
    await open(cave);
    expect([sceneOf(heist), sceneOf(null), cave.system.pool]).toEqual([cave, scene, 1]);
    expect([castAt(heist), await gm.api.episodes.of(troll)]).toEqual([["Anna", "Troll 2"], null]);
  });

  it("ends for its own cast alone, frees them, and can be undone", async () => {
    for (const actor of [anna, boris])
      await gm.update(actor, { system: { fatePoints: 1, stress: { box1: true } } });
    const elsewhere = await roll(troll, "quick", { target: boris });
    await gm.api.fate.endScene({ episode: heist });
    expect([marked(anna), marked(boris), elsewhere.system.state]).toEqual([[], [1], "open"]);

    const card = await gm.api.fate.endEpisode({ episode: heist });
    expect([anna, boris].map(({ system }) => system.fatePoints)).toEqual([3, 1]);
    expect([await gm.api.episodes.of(anna), sceneOf(heist)]).toEqual([null, undefined]);
    expect(card.system.place.episode.uuid).toBe(heist.uuid);
    await expect(gm.api.fate.endScene({ episode: heist })).toBeRefused("over");

    await gm.api.undo(card);
    expect([await gm.api.episodes.of(anna), anna.system.fatePoints, castAt(heist)]).toEqual([
      heist,
      1,
      ["Anna"],
    ]);
  });

  it("is left alone by the main table's ending", async () => {
    await gm.update(anna, { "system.fatePoints": 1 });
    await gm.send("fate.end", { ending: "episode", scene: scene.uuid, withAbsent: true });
    expect([anna.system.fatePoints, scene.system.pool, heist.system.running]).toEqual([1, 1, true]);
  });

  it("stays ended once someone of its cast has gone on to another", async () => {
    const card = await gm.api.episodes.end(heist);
    const next = await start("The getaway", anna);
    await expect(gm.api.undo(card)).toBeRefused("undoBlocked");
    expect(await gm.api.episodes.of(anna)).toBe(next);
  });

  it("takes people in and lets them go, closing the rolls that they leave behind", async () => {
    const attack = await roll(troll, "quick", { target: boris });
    await gm.api.episodes.move([boris], heist);
    expect([castAt(heist), player2.waiting()]).toEqual([["Anna", "Boris"], []]);
    await gm.api.episodes.move([boris], await start("The chase"));
    expect(castAt(heist)).toEqual(["Anna"]);
    await gm.api.episodes.move([anna, boris], null);
    expect(castAt(null)).toEqual(["Anna", "Boris", "Troll"]);
    await expect(defend(player2, attack, "quick")).toBeRefused("Ending.closed");
  });

  it("strands nothing when it is deleted", async () => {
    const own = sceneOf(heist);
    await addNpc(own, await table.createActor({ ...TROLL, name: "Wolf" }));
    const attack = await roll(system.peopleIn(system.stageAt(heist))[1], "quick", { target: anna });
    await gm.do(() => heist.delete());
    expect([castAt(null), own.system.current, player1.waiting()]).toEqual([
      ["Anna", "Boris", "Troll"],
      false,
      [],
    ]);
    expect(await player1.buttons(attack)).not.toContain("defend");
    await expect(defend(player1, attack, "quick")).toBeRefused("leftBehind");
    expect(await player1.text(attack)).toContain(table.t("FAF.Episode.Refused.leftBehind"));
  });

  it("plays on when its scene or one of its cast is deleted", async () => {
    await gm.api.episodes.move([boris], heist);
    await gm.do(() => boris.delete());
    await gm.do(() => sceneOf(heist).delete());
    await player1.api.fate.settle(await roll(anna, "forceful", { action: "advantage", difficulty: 1 }));
    expect([sceneOf(heist).items.size, sceneOf(heist).system.pool, scene.items.size]).toEqual([1, 1, 2]);
    await gm.api.episodes.end(heist);
    expect(heist.system.running).toBe(false);
  });

  it("does not share its cast with a duplicate", async () => {
    const copy = await table.createActor({ ...heist.toObject(), _id: null });
    expect([copy.system.cast, await gm.api.episodes.of(anna)]).toEqual([[], heist]);
  });

  it("has aspects that outlast a scene, beside the campaign's, which outlast it", async () => {
    const holder = (span: string, name: string, episode?: string) =>
      table.createActor({
        name,
        type: "fateScene",
        system: { span, episode },
        items: [aspect(name, { kind: "situation" })],
      });
    const [alarm, war] = [
      await holder("episode", "The alarm", heist.uuid),
      await holder("campaign", "The war"),
    ];
    await gm.api.fate.endScene({ episode: heist });
    for (const name of ["The alarm", "The war"]) await invoke(anna, await roll(anna, "quick"), name);
    await invoke(boris, await roll(boris, "quick"), "The war");
    await expect(invoke(boris, await roll(boris, "quick"), "The alarm")).toBeRefused("outOfReach");
    await expect(gm.send("fate.openScene", { scene: war.uuid })).toBeRefused("wrongType");
    await gm.api.episodes.end(heist);
    expect([alarm.items.size, war.items.size]).toEqual([0, 1]);
  });

  it("is found with no more look-ups however many play outside it", async () => {
    const lookUps = async () => {
      // Renaming drops all that was remembered.
      await gm.update(anna, { name: `${anna.name}!` });
      const spy = vi.spyOn(game.actors, "get");
      castAt(await gm.api.episodes.of(anna));
      const { length } = spy.mock.calls;
      spy.mockRestore();
      return length;
    };
    const before = await lookUps();
    for (let number = 1; number <= 20; number++) await table.createActor(extra(number));
    expect(before).toBeGreaterThan(0);
    expect(await lookUps()).toBe(before);
  });
});

describe("the main table", () => {
  beforeEach(() => setScene());

  it("does not seat a duplicate until the GM brings it in", async () => {
    const copy = await table.createActor({
      ...ANNA,
      name: "Anna (Copy)",
      _stats: { duplicateSource: anna.uuid },
    });
    await gm.api.fate.endScene();
    expect([castAt(null), scene.system.pool]).toEqual([["Anna", "Boris", "Troll"], 2]);
    await gm.send("fate.bringIn", { scene: scene.uuid, actor: copy.uuid });
    const cave = await table.createActor({ name: "Cave", type: "fateScene" });
    await gm.send("fate.openScene", { scene: cave.uuid });
    expect(cave.system.pool).toBe(3);
  });

  it("keeps its one current scene through Import Data", async () => {
    const cave = await table.createActor({ name: "Cave", type: "fateScene" });
    const [played, prepared] = [JSON.stringify(scene), JSON.stringify(cave)];
    const importInto = (target: Untyped, file: string) => gm.do(() => target.importFromJSON(file));
    await importInto(cave, played);
    await importInto(scene, prepared);
    expect([scene, cave].map(({ system }) => [system.current, system.pool])).toEqual([
      [true, 0],
      [false, 2],
    ]);
  });

  it("lets a recurring villain keep her consequences in the next scene", async () => {
    const villain = await table.createActor({ ...TROLL, name: "Hag", prototypeToken: { actorLink: true } });
    await addNpc(scene, villain);
    await table.give(villain, consequence("A lost eye", "severe"));
    const cave = await table.createActor({ name: "Cave", type: "fateScene" });
    await gm.send("fate.end", { ending: "scene", scene: scene.uuid, next: cave.uuid });
    await addNpc(cave, villain);
    expect(system.peopleIn(system.stageAt(null)).at(-1)).toBe(villain);
    expect(namesOf(villain, "consequence")).toEqual(["A lost eye"]);
  });
});

it("opens a world of 1.0.0 as one table", async () => {
  const { gm, find } = await openTable({ world: SAVED_WORLD });
  expect(await Promise.all([UUIDS.boris, UUIDS.tony].map((uuid) => gm.api.episodes.of(find(uuid))))).toEqual([
    null,
    null,
  ]);
  expect(system.stageAt(null).scene?.uuid).toBe(UUIDS.hall);
});
