import { describe, expect, it } from "vitest";
import { consequence, faces } from "../../support/fate.ts";
import { PAIRINGS, type Seat } from "../support/table.ts";
import { FateTable } from "./fate-table.ts";
import { ask, button, dialogOf, itemNames, openScreen, press, row } from "./windows.ts";
import { submit, tick, uuidOf } from "./windows.ts";

const panelOf = (seat: Seat) => seat.page.locator("#faf-fate-scene-panel");

describe.each(PAIRINGS)("Fate's scenes on generation $generation", (pairing) => {
  const fate = new FateTable(pairing);
  const { t, points } = fate;

  it("are prepared in secret, cast, and shown to the players once current", async () => {
    const { anna, boris, troll, scene } = fate;
    const [gm, p1] = [fate.gm.seat, fate.p1.seat];
    const sheet = await gm.createByDialog("actors", { name: "Lighthouse", type: "fateScene" });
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
    await ask(gm, button(sheet, "takeOut", copy));
    expect(await gm.read(copy, "name")).toBeUndefined();
    expect(await p1.page.content()).not.toMatch(/Keeper|Slick stairs/);

    await ask(gm, button(sheet, "makeCurrent"));
    expect(await gm.read(await uuidOf(gm, "Lighthouse"), "system.cast")).toContainEqual({
      actor: anna,
      side: "others",
    });
    await expect.poll(() => panelOf(p1).textContent()).toContain("Keeper");
    expect(await row(panelOf(p1), "Slick stairs").textContent()).toContain(
      t("Sheet.freeInvokes", { side: t("Side.players"), count: 1 }),
    );
    expect(await p1.page.content()).not.toContain("hatch");

    await press(gm, sheet, "bringIn", boris);
    expect(await cast()).toEqual(["Anna", "Boris", "Troll", "Keeper"]);
  });

  it("are run from the GM's screen, which follows the table", async () => {
    const { anna, boris, scene, p1, p2 } = fate;
    const gm = fate.gm.seat;
    const screen = await openScreen(gm, scene);
    const annasCard = screen.locator(`article[data-uuid="${anna}"]`);
    await press(p1.seat, fate.annasSheet, "toggle", "system.stress.box3");
    await expect
      .poll(() => button(annasCard, "toggle", "system.stress.box3").getAttribute("aria-pressed"))
      .toBe("true");
    await gm.click(annasCard.locator('[data-step="-1"]'));
    await gm.click(screen.locator('[data-path="system.pool"] [data-step="1"]'));
    await press(gm, row(screen, "Rotten plank"), "toggle", "system.hidden");
    expect((await fate.item(scene, "Rotten plank"))?.system.hidden).toBe(false);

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
    await expect
      .poll(() => button(screen, "showCard").allTextContents())
      .toEqual([expect.stringMatching(/Anna.*Boris/)]);
    await expect
      .poll(() => p2.seat.page.locator(".faf-waiting").textContent())
      .toContain(t("RollCall.waiting", { difficulty: 3 }));
    await p1.seat.setMode("self");
    await p1.press("answer", "quick");
    await p1.seat.setMode("public");
    await p1.seat.page.evaluate("game.messages.contents.at(-1).delete().then(() => null)");
    await fate.table.quiet();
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
    const cave = await fate.table.createActor({ name: "Cave", type: "fateScene" });
    await ask(gm, button(screen, "switchScene"), { skip: true });
    expect(await fate.marked(anna), "only the place has changed").toEqual([3]);
    await ask(gm, button(screen, "writeAspect"), { name: "Pitch dark" });
    expect(await itemNames(gm, cave, "aspect")).toEqual(["Pitch dark"]);

    await press(gm, await gm.openSheet(fate.troll), "joinScene");
    expect(await gm.topWindow.textContent()).toContain(t("Npc.copy"));
    await expect.poll(() => screen.locator("article").count()).toBe(3);
  });

  it("end in a dialog that settles or closes open rolls, and whose ticks overrule the rules", async () => {
    const { anna, boris, scene, p1, annasSheet } = fate;
    const gm = fate.gm.seat;
    const cave = await fate.table.createActor({ name: "Cave", type: "fateScene" });
    await gm.update(anna, { "system.stress.box1": true });
    await gm.update(boris, { "system.fatePoints": 0 });
    await fate.give(anna, consequence("Limp", "moderate"), consequence("Ribs", "severe", { treated: true }));
    await p1.roll(annasSheet, "quick");
    await p1.arrange({ action: "attack", target: "Troll" });
    await p1.roll(annasSheet, "quick");
    await p1.pick("target", "");
    await fate.gm.invoke("Limp");

    const sheet = await gm.openSheet(scene);
    await press(gm, sheet, "takeOut", boris);
    await press(gm, sheet, "endEpisode");
    const warnings = dialogOf(gm).locator('[data-key="openCards"] label');
    expect(await warnings.allTextContents()).toEqual([
      expect.stringContaining(t("Ending.undefended")),
      expect.stringContaining(t("Ending.unsettled")),
    ]);
    await tick(gm, t("Ending.stress"), false);
    await tick(gm, t("Ending.aspectGoes", { name: "Thick fog" }));
    await tick(gm, t("Ending.carriedForPoint", { name: "Ribs" }));
    expect(await dialogOf(gm).textContent()).not.toContain(t("Ending.heals", { name: "Ribs" }));
    // The dialog follows play that goes on meanwhile, and keeps the GM's ticks.
    await p1.roll(annasSheet, "quick");
    await p1.arrange({ action: "attack", target: "Troll" });
    expect(await warnings.count()).toBe(3);
    await gm.update(boris, { "system.stress.box2": true });
    await submit(gm, { next: cave });

    expect([await fate.marked(anna), await fate.marked(boris), await points(boris)]).toEqual([[1], [], 3]);
    expect(await itemNames(gm, scene, "aspect")).toEqual(["Rotten plank"]);
    const states = "game.messages.filter(({ isRoll }) => isRoll).map(({ system }) => system.state)";
    expect(await gm.page.evaluate(states)).toEqual(["closed", "settled", "closed"]);
    expect(await gm.read(cave, "system.current")).toBe(true);
    const severeSlot = annasSheet.locator('.faf-fate-slot[data-key="severe"]');
    expect(await severeSlot.textContent()).toContain(
      `${t("Severity.moderate")} · ${t("Recovery.carriedOver")}`,
    );
  });
});
