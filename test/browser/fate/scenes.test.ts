import { describe, expect, it } from "vitest";
import { PAIRINGS, type Seat } from "../support/table.ts";
import { aspect, Bridge, consequence } from "./bridge.ts";
import { faces } from "./clicks.ts";
import { ask, button, changeSetting, dialogOf, fill, itemNames, openScreen, press, row } from "./desk.ts";
import { stateOf, submit, tick, uuidOf } from "./desk.ts";

const panelOf = (seat: Seat) => seat.page.locator("#faf-fate-scene-panel");

describe.each(PAIRINGS)("Fate's scenes on generation $generation", (pairing) => {
  const bridge = new Bridge(pairing);
  const { t, points } = bridge;

  it("are prepared in secret, cast, and shown to the players once current", async () => {
    const { anna, boris, troll, scene } = bridge;
    const [gm, p1] = [bridge.gm.seat, bridge.p1.seat];
    const sheet = await gm.createByDialog("actors", { name: "Lighthouse", type: "fateScene" });
    const lighthouse = await uuidOf(gm, "Lighthouse");
    const cast = () => sheet.locator(".faf-fate-cast .faf-row__name").allTextContents();
    await ask(gm, button(sheet, "writeAspect"), { name: "Slick stairs", opposition: 2, side: "players" });
    await ask(gm, button(sheet, "writeAspect"), { name: "Smugglers' hatch", hidden: true });

    await ask(gm, button(sheet, "addNpc"), { npc: troll });
    await gm.drag(
      (await gm.openTab("actors")).locator(`[data-uuid="${troll}"]`),
      sheet.locator(".faf-title"),
    );
    await ask(gm, button(sheet, "addNpc"), { name: "Keeper", side: "others" });
    await gm.click(gm.topWindow.locator('.window-header [data-action="close"]'));
    await press(gm, sheet, "takeOut", boris);
    await sheet.locator(`[data-member="${anna}"]`).selectOption("others");
    await expect.poll(cast).toEqual(["Anna", "Troll", "Troll 2", "Keeper"]);
    await gm.drag(
      (await gm.openTab("actors")).locator(`[data-uuid="${scene}"]`),
      sheet.locator(".faf-title"),
    );
    expect(await gm.notifications()).toEqual([expect.stringContaining("Bridge")]);

    const copy = await uuidOf(gm, "Troll 2");
    await press(gm, await gm.openSheet(copy), "toggle", "system.stress.box1");
    expect(await Promise.all([troll, copy].map((actor) => bridge.marked(actor)))).toEqual([[], [1]]);
    await gm.click(gm.topWindow.locator('.window-header [data-action="close"]'));
    await ask(gm, button(sheet, "takeOut", copy));
    expect(await gm.read(copy, "name")).toBeUndefined();
    expect(await p1.page.content()).not.toMatch(/Keeper|Slick stairs/);

    await press(gm, sheet, "makeCurrent");
    expect(await gm.read(scene, "system.current")).toBe(false);
    expect(await points(scene)).toBe(2);
    expect(await gm.read(lighthouse, "system")).toMatchObject({ current: true, pool: 1 });
    expect(await gm.read(lighthouse, "system.cast")).toContainEqual({ actor: anna, side: "others" });
    await expect.poll(() => panelOf(p1).textContent()).toContain("Keeper");
    expect(await row(panelOf(p1), "Slick stairs").textContent()).toContain(
      t("Sheet.freeInvokes", { side: t("Side.players"), count: 1 }),
    );
    expect(await p1.page.content()).not.toContain("hatch");

    await press(gm, sheet, "bringIn", boris);
    expect(await cast()).toEqual(["Anna", "Boris", "Troll", "Keeper"]);
    const twin = await bridge.table.createActor({
      name: "A twin",
      type: "fateScene",
      system: { current: true },
    });
    expect(await gm.read(twin, "system.current")).toBe(false);
  });

  it("are run from the GM's screen, which follows the table", async () => {
    const { anna, boris, scene, p1, p2 } = bridge;
    const gm = bridge.gm.seat;
    const screen = await openScreen(gm, scene);
    const annasCard = screen.locator(`article[data-uuid="${anna}"]`);
    await press(p1.seat, bridge.annasSheet, "toggle", "system.stress.box3");
    await expect
      .poll(() => button(annasCard, "toggle", "system.stress.box3").getAttribute("aria-pressed"))
      .toBe("true");
    await gm.click(annasCard.locator('[data-step="-1"]'));
    await gm.click(screen.locator('[data-path="system.pool"] [data-step="1"]'));
    await press(gm, row(screen, "Rotten plank"), "toggle", "system.hidden");
    expect((await bridge.item(scene, "Rotten plank"))?.system.hidden).toBe(false);

    await press(gm, screen, "award");
    for (const name of ["Anna", "Boris"]) await tick(gm, name, false);
    await submit(gm);
    expect(await dialogOf(gm).locator(".faf-problem").textContent()).toBe(t("Reward.nobodyChosen"));
    await tick(gm, "Boris");
    await submit(gm, { points: 2, reason: "A fine speech" });
    expect(await Promise.all([anna, boris, scene].map(points))).toEqual([2, 5, 3]);
    await expect
      .poll(() => screen.locator(".faf-history li").first().textContent())
      .toContain("A fine speech");

    await ask(gm, button(screen, "callForRoll"), { difficulty: 3, reason: "The bridge sways" });
    await expect.poll(() => button(screen, "showCard").count()).toBe(2);
    await expect
      .poll(() => p2.seat.page.locator(".faf-waiting").textContent())
      .toContain(t("RollCall.waiting", { difficulty: 3 }));
    await p1.seat.setMode("self");
    await p1.press("answer", "quick");
    await p1.seat.setMode("public");
    await p1.seat.page.evaluate("game.messages.contents.at(-1).delete().then(() => null)");
    await bridge.table.quiet();
    expect(await p1.button("answer").count(), "a roll to oneself answers nobody").toBe(6);
    await p1.seat.queueFaces(faces(2));
    await p1.press("answer", "quick");
    expect(await p2.score()).toBe("4:3 success");
    await p1.settle();
    await expect
      .poll(() => button(screen, "showCard").allTextContents())
      .toEqual([expect.stringContaining("Boris")]);
    await press(gm, screen, "showCard");
    await press(gm, gm.topWindow, "stopWaiting");
    await expect.poll(() => p2.seat.page.locator(".faf-waiting").isVisible()).toBe(false);
    await gm.click(gm.topWindow.locator('.window-header [data-action="close"]'));

    await gm.page.evaluate(`fromUuid("${scene}").then((scene) => scene.delete())`);
    await press(gm, screen, "startScene");
    const first = await uuidOf(gm, t("Scene.numbered", { number: 1 }));
    expect(await gm.read(first, "system")).toMatchObject({ current: true, pool: 2 });
    const cave = await bridge.table.createActor({ name: "Cave", type: "fateScene" });
    await press(gm, screen, "switchScene");
    await ask(gm, button(screen, "writeAspect"), { name: "Pitch dark" });
    expect(await itemNames(gm, cave, "aspect")).toEqual(["Pitch dark"]);

    await press(gm, await gm.openSheet(bridge.troll), "joinScene");
    expect(await gm.topWindow.textContent()).toContain(t("Npc.copy"));
    await expect.poll(() => screen.locator("article").count()).toBe(3);
  });

  it("end as the GM adjusts them, and tell the players nothing hidden", async () => {
    const { anna, boris, troll, scene, p1, annasSheet } = bridge;
    const gm = bridge.gm.seat;
    const cave = await bridge.table.createActor({ name: "Cave", type: "fateScene" });
    await gm.update(anna, { system: { fatePoints: 5, stress: { box1: true } } });
    await gm.update(boris, { system: { fatePoints: 0 } });
    await bridge.give(
      anna,
      consequence("Limp", "moderate"),
      consequence("Ribs", "severe", { treated: true }),
    );
    await bridge.give(troll, aspect("Secret ploy", { kind: "boost", hidden: true }));
    await p1.roll(annasSheet, "quick");
    await p1.arrange({ action: "attack", target: "Troll" });
    await changeSetting(gm, "fateWallet", false);

    const sheet = await gm.openSheet(scene);
    await press(gm, sheet, "takeOut", boris);
    const before = await stateOf(gm, [anna, boris, troll, scene, cave]);
    await press(gm, sheet, "endEpisode");
    expect(await dialogOf(gm).locator('[data-key="openCards"]').textContent()).toContain("Anna");
    await tick(gm, t("Ending.stress"), false);
    await tick(gm, t("Ending.aspectGoes", { name: "Thick fog" }));
    await tick(gm, t("Ending.carriedForPoint", { name: "Ribs" }));
    expect(await dialogOf(gm).textContent()).not.toContain(t("Ending.heals", { name: "Ribs" }));
    await fill(gm, dialogOf(gm), { next: cave });
    await submit(gm);

    expect(await gm.read(anna, "system")).toMatchObject({ fatePoints: 6, wallet: 0, stress: { box1: true } });
    expect(await points(boris)).toBe(3);
    expect(await itemNames(gm, scene, "aspect")).toEqual(["Rotten plank"]);
    expect(await itemNames(gm, troll, "aspect")).toEqual(["Stone skin"]);
    expect(await gm.read(cave, "system")).toMatchObject({ current: true, pool: 2 });
    expect(await p1.card.textContent()).toContain("Thick fog");
    expect(await p1.seat.page.content()).not.toContain("Secret ploy");
    const severeSlot = annasSheet.locator('.faf-fate-slot[data-key="severe"]');
    expect(await severeSlot.textContent()).toContain(
      `${t("Severity.moderate")} · ${t("Recovery.carriedOver")}`,
    );

    await bridge.gm.press("undo");
    expect(await stateOf(gm, [anna, boris, troll, scene, cave])).toEqual(before);
    await changeSetting(gm, "fateWallet", true);
  });

  it("warn, as they end, only of their own rolls that still have something to do", async () => {
    const { anna, scene, p1, annasSheet } = bridge;
    const gm = bridge.gm.seat;
    const sheet = await gm.openSheet(scene);
    const endScene = async () => {
      await press(gm, sheet, "endScene");
      const warnings = await dialogOf(gm).locator('[data-key="openCards"] li').allTextContents();
      await submit(gm);
      return warnings;
    };
    const defence = expect.stringContaining(
      t("Waiting.defend", { action: t("Action.attack"), name: "Anna" }),
    ) as unknown;
    await p1.roll(annasSheet, "quick");
    await p1.arrange({ difficulty: 1 });
    await p1.roll(annasSheet, "quick");
    await p1.arrange({ action: "attack", target: "Troll" });
    expect(await endScene()).toEqual([defence]);
    expect(await endScene()).toEqual([]);

    await bridge.gm.press("undo");
    await gm.click(gm.cards.nth(2).locator('[data-action="undo"]'));
    await bridge.give(anna, consequence("Dazed", "mild"));
    await p1.roll(annasSheet, "quick");
    await bridge.gm.invoke("Dazed");
    expect(await endScene()).toEqual([defence, expect.stringContaining(t("Ending.unsettled"))]);
  });

  it("let a player bring in an NPC only by its token", async () => {
    const { p1, gm, anna, annasSheet, scene } = bridge;
    const baron = await bridge.table.createActor({
      name: "Baron",
      type: "fateNpc",
      prototypeToken: { actorLink: true },
    });
    const refusal = await p1.seat.page.evaluate(`game.system.api.fate
      .roll(game.actors.getName("Anna"), { approach: "quick", target: game.actors.getName("Baron") })
      .catch((error) => error.message)`);
    expect(refusal).toBe(t("Refused.notInCast"));

    await gm.seat.placeToken(baron);
    await p1.seat.closeWindows();
    await p1.seat.target("Baron");
    await p1.seat.openSheet(anna);
    await p1.roll(annasSheet, "quick");
    expect(await gm.seat.read(scene, "system.cast")).toContainEqual({ actor: baron, side: "opponents" });
    await p1.seat.closeWindows();
    await p1.seat.target("Baron");
  });

  it("end through the API, for the GM alone", async () => {
    const { anna, boris } = bridge;
    const [gm, p1] = [bridge.gm.seat, bridge.p1.seat];
    const call = (seat: Seat, code: string) =>
      seat.page.evaluate(`game.system.api.fate.${code}.then((card) => card.type, (error) => error.message)`);
    await gm.update(anna, { system: { fatePoints: 5, stress: { box1: true } } });
    await bridge.give(anna, consequence("Bruise", "mild", { treated: true }), consequence("Ribs", "severe"));

    expect(await call(p1, "endScene()")).toBe(p1.t("FAF.Refusal.gmOnly"));
    expect(await call(gm, `endEpisode({carryOver: ["Anna"]})`)).toBe(
      gm.t("FAF.Refusal.malformed", { field: "carryOver" }),
    );
    expect(await bridge.marked(anna)).toEqual([1]);

    expect(await call(gm, "endScene()")).toBe("fateSummary");
    expect(await bridge.marked(anna)).toEqual([]);
    expect(await itemNames(gm, anna, "consequence")).toEqual(["Ribs"]);
    expect(await bridge.p1.button("undo").count()).toBe(0);
    const undoing = "game.system.api.undo(game.messages.contents.at(-1)).catch((error) => error.message)";
    expect(await p1.page.evaluate(undoing)).toBe(p1.t("FAF.Refusal.undoNotYours", { name: "Bridge" }));

    await call(gm, `endEpisode({carryOver: ["Anna", "Boris"].map((name) => game.actors.getName(name))})`);
    expect(await gm.read(anna, "system")).toMatchObject({ fatePoints: 4, wallet: 2 });
    expect(await points(boris)).toBe(3);
    expect((await bridge.item(anna, "Ribs"))?.system).toMatchObject({
      severity: "moderate",
      age: { scenes: 0 },
    });
  });
});
