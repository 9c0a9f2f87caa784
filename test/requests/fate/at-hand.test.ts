/** What saves clicks and keeps secrets in a conflict: the invoke list, the last aim, clocks and hidden stunts. */
import { beforeEach, describe, expect, it } from "vitest";
import { aspect, consequence, stunt } from "../../support/fate.ts";
import { anna, boris, gm, player1, player2, scene, setScene, t, table, troll } from "./play.ts";
import { roll, send } from "./play.ts";

beforeEach(() => setScene());

describe("the invoke list", () => {
  async function listed(search: string) {
    await table.give(troll, consequence("Cracked tusk", "mild"));
    await table.give(scene, aspect("On fire", { kind: "situation", creator: boris.uuid }));
    await table.give(boris, aspect("An opening", { kind: "boost" }));
    const card = await roll(anna, "forceful", { target: troll });
    const controls = await player1.controls(card, { panel: "invoke", draft: { search } });
    expect(controls.map(({ type }) => type)).toContain("search");
    return controls.flatMap(({ action, key }) => (action === "invoke" ? table.find(key).name : []));
  }

  it("has what is free, then what is likely, then the rest by its bearer", async () => {
    const [free, likely] = [["An opening"], ["Strong as an ox", "On fire", "Cracked tusk"]];
    expect(await listed("")).toEqual([...free, ...likely, "Thick fog", "Stone skin", "Loyal friend"]);
  });

  it.each([
    ["FO th", ["Thick fog"]],
    ["troll", ["Cracked tusk", "Stone skin"]],
    ["plank", []],
  ])("is narrowed by “%s”", async (search, names) => expect(await listed(search)).toEqual(names));
});

describe("a click on an approach", () => {
  async function click() {
    await player1.api.use(anna.uuid, "quick");
    const { action, target } = table.lastCard.system;
    return [action, target?.name];
  }

  it.each(["attack", "advantage"])("repeats the last %s on the same target", async (action) => {
    await roll(anna, "forceful", { action, target: troll });
    await roll(boris, "forceful");
    expect(await click()).toEqual([action, "Troll"]);
    expect((await roll(anna, "forceful")).system.target, "a macro says all that it means").toBeNull();
  });

  it.each<[string, () => Promise<unknown>]>([
    ["the target is out", () => gm.update(troll, { "system.status": "takenOut" })],
    ["the scene has ended", () => gm.api.fate.endScene()],
    ["an attack waits for the roller", () => roll(troll, "forceful", { target: anna })],
  ])("starts afresh once %s", async (_when, happen) => {
    await roll(anna, "forceful", { target: troll });
    await happen();
    expect(await click()).toEqual(["overcome", undefined]);
  });
});

it("an Overcome moves the clock that it is aimed at, by two with style", async () => {
  const clock = await gm.api.clocks.create({ name: "The gate", segments: 3 });
  const secret = await gm.api.clocks.create({ name: "The ambush", segments: 4, hidden: true });
  await expect(roll(anna, "forceful", { aim: secret })).toBeRefused("wrongType");
  const card = await roll(anna, "forceful", { aim: clock, difficulty: 0 });
  expect([gm.waiting().length, player1.waiting().length]).toEqual([0, 1]);
  await player1.api.fate.settle(card);
  expect(await player2.text(card)).toContain("“The gate”: +2, now 2 of 3");

  const values = [];
  for (const [difficulty, windsBack] of [
    [2, false],
    [9, false],
    [2, true],
  ]) {
    const next = await roll(anna, "forceful", { difficulty });
    await gm.api.fate.settle(await send(player1, "fate.arrange", next, { aim: clock.uuid, windsBack }));
    values.push(clock.system.value);
  }
  await send(gm, "fate.reopen", table.lastCard);
  expect([...values, clock.system.value]).toEqual([3, 3, 2, 3]);
});

it("with no GM online, a roller moves a clock, unless it has been hidden since", async () => {
  const gate = await gm.api.clocks.create({ name: "The gate", segments: 2 });
  const ambush = await gm.api.clocks.create({ name: "The ambush", segments: 2 });
  const late = await roll(anna, "forceful", { aim: ambush, difficulty: 0 });
  await gm.update(ambush, { "system.hidden": true });
  await gm.leave();
  const card = await roll(anna, "forceful", { aim: gate, difficulty: 0 });
  expect(await player1.buttons(card)).toContain("settle");
  for (const each of [late, card]) await player1.api.fate.settle(each);
  expect([gate.system.value, ambush.system.value]).toEqual([2, 0]);
  expect(await player2.text(table.lastCard)).toContain(table.t("FAF.Clock.full"));
});

it("an NPC's hidden stunt works, and is named only to the GM", async () => {
  const [bonus, wound, fact] = await table.give(
    troll,
    ...["bonus", "wound", "fact"].map((effect) =>
      stunt(`Secret ${effect}`, { effect, hidden: true, benefit: "Secret" }),
    ),
  );
  const copy = (secrets: boolean) => gm.api.exportCharacter(troll, "text", { secrets });
  expect(await copy(false)).not.toContain("Secret");
  expect(await copy(true)).toContain("Secret bonus");
  const boosted = await roll(troll, "forceful", { stunt: bonus });
  expect(await gm.text(boosted)).toContain("Secret bonus +2");
  expect(await player1.text(boosted)).toContain(`${t("Card.hiddenStunt")} +2`);
  await player1.api.fate.settle(await roll(troll, "forceful", { stunt: wound, target: anna, difficulty: 0 }));
  await gm.api.fate.declare(fact);
  await gm.api.fate.endEpisode();
  expect(anna.system.consequences).toHaveLength(1);
  for (const card of table.cards)
    expect(JSON.stringify(card.toObject()) + (await player1.text(card))).not.toContain("Secret");
});
