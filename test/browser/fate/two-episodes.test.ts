/** One game from start to end, by clicks. Its steps build on one another. */
import type { Locator } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { aspect } from "../../support/fate.ts";
import { openTable, PAIRINGS, type Table } from "../support/table.ts";
import { faces, FateClicks } from "./clicks.ts";
import { ask, button, changeSetting, dragStunts, fill, itemNames, press, row, stateOf } from "./windows.ts";
import { submit, tick, uuidOf } from "./windows.ts";

const STUNTS = {
  ru: ["Лидер", "Взломщик", "Богач", "Алхимик"],
  en: ["Leader", "Burglar", "Wealthy", "Alchemist"],
} as const;

const BORIS = {
  name: "Boris",
  type: "fateCharacter",
  system: { approaches: { clever: 3, careful: 2, sneaky: 2, quick: 1, flashy: 1, forceful: 1 } },
  items: [
    aspect("Village doctor", { kind: "concept" }),
    aspect("Timid", { kind: "trouble" }),
    aspect("Loyal friend"),
  ],
};

describe.each(PAIRINGS)("two episodes on generation $generation", ({ generation, lang }) => {
  const [leader, burglar] = STUNTS[lang];
  let table: Table;
  let gm: FateClicks, p1: FateClicks, p2: FateClicks;
  let anna: string, boris: string, troll: string, scene: string;
  let annasSheet: Locator, borisSheet: Locator, screen: Locator;

  const t = (key: string, data?: Record<string, string | number>) => table.t(`FAF.Fate.${key}`, data);
  const system = (actor: string) => p2.seat.read<Record<string, unknown>>(actor, "system");
  const harm = (actor: string) => itemNames(p2.seat, actor, "consequence");
  const purses = async () => [
    (await system(anna)).fatePoints,
    (await system(boris)).fatePoints,
    (await system(scene)).pool,
  ];
  const state = () => stateOf(p1.seat, [anna, boris, troll, scene]);

  async function trollAttacks(target: string, dice: number) {
    await press(gm.seat, screen.locator(`article[data-uuid="${troll}"]`), "open");
    await gm.roll(gm.seat.topWindow, "forceful", dice);
    await gm.click(gm.seat.topWindow.locator('.window-header [data-action="close"]'));
    await gm.arrange({ action: "attack", target });
  }

  /** Ends it, undoes that to see everything restored, and ends it again. */
  async function endWithUndo(action: string, ticks: string[] = []) {
    const finish = async () => {
      await press(gm.seat, screen, action);
      for (const text of ticks) await tick(gm.seat, text);
      await submit(gm.seat);
    };
    const before = await state();
    await finish();
    const after = await state();
    expect(after).not.toEqual(before);
    await gm.press("undo");
    expect(await state()).toEqual(before);
    await finish();
    expect(await state()).toEqual(after);
  }

  beforeAll(async () => {
    table = await openTable({ generation, lang });
    gm = new FateClicks(await table.join("gm"));
    p1 = new FateClicks(await table.join("player1"));
    p2 = new FateClicks(await table.join("player2"));
    anna = await table.createActor({ name: "Anna", type: "fateCharacter" }, { owner: "player1" });
    boris = await table.createActor(BORIS, { owner: "player2" });
    annasSheet = await p1.seat.openActor("Anna");
    borisSheet = await p2.seat.openActor("Boris");
  });
  afterAll(() => table.close());

  it("a player makes a character, and the GM a scene", async () => {
    const { seat } = p1;
    await press(seat, annasSheet.locator(".faf-notice"), "toggleEditing");
    await ask(seat, button(annasSheet, "writeAspect", "concept"), { name: "Ferrywoman" });
    await ask(seat, button(annasSheet, "writeAspect", "trouble"), { name: "Hot temper" });
    await ask(seat, button(annasSheet, "writeAspect", "character"), { name: "Strong as an ox" });
    const bonuses = Object.entries({ forceful: 3, flashy: 2, quick: 2, careful: 1, clever: 1, sneaky: 1 });
    await fill(
      seat,
      annasSheet,
      Object.fromEntries(bonuses.map(([key, bonus]) => [`system.approaches.${key}`, bonus])),
    );
    await dragStunts(seat, lang, annasSheet, [...STUNTS[lang]]);
    expect(await annasSheet.textContent()).toContain(t("Checklist.progress", { done: 5, all: 6 }));
    await press(seat, annasSheet, "payForStunts");
    expect(await annasSheet.textContent()).toContain(t("Checklist.progress", { done: 6, all: 6 }));
    await press(seat, annasSheet, "toggleEditing");

    const sheet = await gm.seat.createByDialog("actors", { name: "Bridge", type: "fateScene" });
    await ask(gm.seat, button(sheet, "writeAspect"), { name: "Thick fog" });
    await ask(gm.seat, button(sheet, "writeAspect"), { name: "Rotten plank", hidden: true });
    await ask(gm.seat, button(sheet, "addNpc"), { name: "Troll" });
    await press(gm.seat, gm.seat.topWindow, "build", "supporting");
    await fill(gm.seat, gm.seat.topWindow, { "system.approaches.forceful": 3 });
    await ask(gm.seat, button(gm.seat.topWindow, "writeAspect"), { name: "Stone skin" });
    await gm.seat.closeWindows();
    await press(gm.seat, await gm.seat.openActor("Bridge"), "makeCurrent");
    await press(gm.seat, sheet, "showScreen");
    screen = gm.seat.page.locator("#faf-fate-screen");
    [troll, scene] = [await uuidOf(gm.seat, "Troll"), await uuidOf(gm.seat, "Bridge")];
    expect(await purses()).toEqual([2, 3, 2]);
    for (const { seat } of [p1, p2])
      await seat.click(seat.page.locator('#faf-fate-scene-panel [data-action="close"]'));
  });

  it("the heroes prepare the ground, and strike", async () => {
    await p1.useStunt(annasSheet, leader, 1);
    await gm.arrange({ difficulty: 2 });
    expect(await p2.score()).toBe("5:2 style");
    await p1.type("aspectName", "Rallied crowd");
    await p1.settle();
    await p1.useStunt(annasSheet, burglar);

    await p2.roll(borisSheet, "clever");
    await p2.arrange({ action: "advantage", aim: "discover", difficulty: 2 });
    expect(await p2.seat.page.content()).not.toContain("Rotten plank");
    await gm.settle();
    expect(await p1.card.textContent()).toContain("Rotten plank");

    const before = await state();
    for (const isFinal of [false, true]) {
      await p1.roll(annasSheet, "forceful");
      await p1.arrange({ action: "attack", target: "Troll" });
      await p1.invoke("Rallied crowd");
      await p2.invoke("Loyal friend");
      await p2.openInvokes();
      expect(await p2.button("invoke").filter({ hasText: "Rallied crowd" }).isDisabled()).toBe(true);
      await gm.defend("forceful");
      expect(await p1.invokePanel.count()).toBe(0);
      await gm.invoke("Stone skin");
      expect(await p1.score()).toBe("7:5 success");
      await gm.absorb();
      expect(await purses()).toEqual([2, 2, 1]);
      expect(await system(troll)).toMatchObject({ stress: { box1: false, box2: true } });
      if (isFinal) break;
      await gm.press("undo");
      expect(await state()).toEqual(before);
    }
  });

  it("the troll hits back, Boris concedes, and the scene ends", async () => {
    await trollAttacks("Anna", 4);
    await p1.defend("quick", -2);
    await p1.absorb({ boxes: [1], consequences: { severe: "Broken ribs" } });
    await trollAttacks("Boris", 2);
    await p2.defend("quick", -2);
    await p2.absorb({ consequences: { mild: "Winded", moderate: "Sprained wrist" } });

    await trollAttacks("Boris", 0);
    await gm.invoke("Winded");
    await p2.press("refuseInvoke");
    expect(await purses()).toEqual([2, 1, 1]);
    await p2.press("concede");
    expect(await system(boris)).toMatchObject({ fatePoints: 4, status: "conceded" });

    for (const name of ["Winded", "Sprained wrist"])
      await press(p2.seat, row(borisSheet, name), "toggle", "system.treated");
    await endWithUndo("endScene");
    expect([await harm(anna), await harm(boris)]).toEqual([["Broken ribs"], ["Sprained wrist"]]);
    expect(await system(anna)).toMatchObject({ stress: { box1: false } });
    expect(await system(boris)).toMatchObject({ status: "active" });
    expect(await itemNames(p1.seat, scene, "aspect")).toEqual(["Rotten plank", "Thick fog"]);
    expect(await purses()).toEqual([2, 4, 2]);
  });

  it("Anna's wound pays, she takes the troll out, and the episode ends", async () => {
    await trollAttacks("Anna", -4);
    await gm.invoke("Broken ribs", { effect: "hinder" });
    await p1.defend("quick", 2);
    await p1.settle();
    await press(p1.seat, row(annasSheet, "Broken ribs"), "burden");
    await p1.seat.queueFaces(faces(0));
    await submit(p1.seat, { approach: "forceful", difficulty: 0 });
    await p1.settle();
    expect(await purses()).toEqual([4, 4, 2]);

    await p1.roll(annasSheet, "forceful", -4);
    await p1.arrange({ action: "attack", target: "Troll" });
    await p1.invoke("Strong as an ox", { effect: "reroll", dice: 4 });
    expect(await p1.invokePanel.getAttribute("aria-expanded")).toBe("false");
    const boost = (await itemNames(p1.seat, anna, "aspect")).find((name) => !/Ferry|temper|an ox/.test(name));
    await p1.invoke(boost!);
    await gm.defend("forceful", -1);
    expect(await p2.score()).toBe("9:2 style");
    await gm.absorb();
    expect(await system(troll)).toMatchObject({ status: "takenOut" });

    await ask(gm.seat, button(screen, "award"), { points: 4, reason: "For facing their troubles" });
    await endWithUndo("endEpisode", [t("Ending.carriedForPoint", { name: "Broken ribs" })]);
    expect(await system(anna)).toMatchObject({ refresh: 2, fatePoints: 3, wallet: 5 });
    expect(await system(boris)).toMatchObject({ refresh: 3, fatePoints: 3, wallet: 5 });
    expect(await harm(boris)).toEqual([]);
    expect(await annasSheet.locator('.faf-fate-slot[data-key="moderate"]').textContent()).toContain(
      "Broken ribs",
    );
    expect(await row(annasSheet, burglar).textContent()).toContain(t("Sheet.usesLeft", { left: 3, max: 3 }));

    await ask(gm.seat, button(screen, "grant"), { step: 4 });
    await ask(p1.seat, button(annasSheet, "advance"), { refresh: true, raise: "quick" });
    expect(await system(anna)).toMatchObject({ refresh: 3, approaches: { quick: 3 } });
  });

  it("in the second episode the wallet gives three points, and the ribs heal", async () => {
    await press(gm.seat, screen, "callForRoll");
    await tick(gm.seat, "Anna", false);
    await submit(gm.seat, { approach: "clever", difficulty: 12 });
    await p2.seat.queueFaces(faces(-2));
    await p2.press("answer", "clever");
    for (const name of [
      "Village doctor",
      "Timid",
      "Loyal friend",
      "Ferrywoman",
      "Hot temper",
      "Strong as an ox",
    ]) {
      await p2.invoke(name);
    }
    await p2.openInvokes();
    expect(await p2.button("invoke").filter({ hasText: "Thick fog" }).isDisabled()).toBe(true);
    expect(await p1.score()).toBe("13:12 success");
    await p2.settle();
    expect(await system(boris)).toMatchObject({ fatePoints: 0, wallet: 2, walletSpent: 3 });

    await changeSetting(gm.seat, "fateCompels", true);
    await ask(gm.seat, button(row(screen, "Hot temper"), "compel"), { complication: "A brawl" });
    await p1.press("answer", "accept");

    await p2.roll(borisSheet, "clever", 2);
    await p2.arrange({ aim: "Broken ribs" });
    expect(await p1.score()).toBe("5:4 success");
    await p2.settle();
    await ask(gm.seat, button(screen, "endScene"));
    expect(await harm(anna)).toEqual(["Broken ribs"]);
    await endWithUndo("endEpisode");
    expect(await harm(anna)).toEqual([]);
    expect(await system(anna)).toMatchObject({ fatePoints: 3, wallet: 6 });
    expect(await system(boris)).toMatchObject({ fatePoints: 3, wallet: 2, walletSpent: 0 });

    const final = await state();
    const firstEpisode = gm.seat.cards
      .filter({ hasText: t("Ending.carriedForPoint", { name: "Broken ribs" }) })
      .last();
    expect(await button(firstEpisode, "undo").count()).toBe(0);
    expect(await firstEpisode.locator(".faf-card-lock").getAttribute("title")).toMatch(/Anna|Boris/);
    await p1.seat.reload();
    expect(await state()).toEqual(final);
  });
});
