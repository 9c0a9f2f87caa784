import { describe, expect, it } from "vitest";
import { aspect, consequence, faces, stunt } from "../../support/fate.ts";
import { PAIRINGS, USER_IDS } from "../support/table.ts";
import { FateTable } from "./fate-table.ts";
import { ask, button, changeSetting, dialogOf, fill, itemNames, openScreen, press, row } from "./windows.ts";
import { submit, tick, uuidOf } from "./windows.ts";

describe.each(PAIRINGS)("Fate's sheets on generation $generation", (pairing) => {
  const fate = new FateTable(pairing);
  const { t } = fate;

  it("keep a character's points and harm by hand, in the History, by the world's settings", async () => {
    const { anna, annasSheet: sheet } = fate;
    const [gm, p1] = [fate.gm.seat, fate.p1.seat];
    await p1.click(sheet.locator('[data-path="system.wallet"] [data-step="1"]'));
    await press(p1, sheet, "toggle", "system.stress.box2");
    expect(await sheet.textContent()).toContain(t("Sheet.walletLeft", { left: 1, spent: 0, limit: 3 }));
    expect(await fate.marked(anna)).toEqual([2]);

    await ask(p1, button(sheet, "writeConsequence", "moderate"), { name: " " });
    expect(await dialogOf(p1).locator(".faf-problem").textContent()).toContain(t("NewConsequence.name"));
    await submit(p1, { name: "<i>Limp</i>" });
    const limp = row(sheet, "<i>Limp</i>");
    await press(p1, limp, "toggle", "system.treated");
    expect(await limp.textContent()).toContain(t("Recovery.treated", { when: t("Recovery.When.nextScene") }));

    await press(p1, limp, "openItem");
    await p1.click(p1.topWindow.locator('[data-path="system.freeInvokes.opponents"] [data-step="1"]'));
    await press(p1, p1.topWindow, "toggleEditing");
    await fill(p1, p1.topWindow, { "system.age.scenes": 2, "system.severity": "mild" });
    expect((await fate.item(anna, "<i>Limp</i>"))?.system).toMatchObject({
      severity: "mild",
      age: { scenes: 0 },
      freeInvokes: { opponents: 1 },
    });
    await p1.click(p1.topWindow.locator('.window-header [data-action="close"]'));

    await ask(p1, button(sheet, "concede"));
    expect(await fate.points(anna)).toBe(5);
    expect(await sheet.locator(".faf-stamp").textContent()).toBe(t("Status.conceded"));
    await press(p1, sheet, "backInPlay");
    expect(await gm.read(anna, "system.status")).toBe("active");

    const boxes = () => sheet.locator(".faf-box").allTextContents();
    await changeSetting(gm, "fateStressBoxes", "1 1 2 2");
    await expect.poll(boxes).toEqual(["1", "1", "2", "2"]);
    await changeSetting(gm, "fateStressBoxes", "many");
    expect(await gm.notifications()).toEqual([t("BadSetting.boxes", { text: "many" })]);
    await expect.poll(boxes).toEqual(["1", "2", "3"]);
    await changeSetting(gm, "fateStressBoxes", "1, 2, 3");

    await press(p1, sheet, "toggleEditing");
    await fill(p1, sheet, {
      "system.approachNotes.quick": "like a startled hare",
      "system.approaches.sneaky": 0,
    });
    expect(await sheet.textContent()).toContain(t("Checklist.progress", { done: 3, all: 6 }));
    await changeSetting(gm, "fateStartingApproaches", "3 2 2 1 1 0");
    await expect.poll(() => sheet.textContent()).toContain(t("Checklist.progress", { done: 4, all: 6 }));
    await changeSetting(gm, "fateStartingApproaches", "3 2 2 1 1 1");
    await press(p1, sheet, "toggleEditing");
    expect(await button(sheet, "roll", "quick").textContent()).toContain("like a startled hare");

    await press(p1, sheet, "tab", "history");
    expect(await sheet.locator(".faf-history").innerText()).toContain(t("Character.FIELDS.wallet.label"));
  });

  it("keep hidden aspects and the GM's notes out of a player's page", async () => {
    const { anna, troll, scene } = fate;
    const [gm, p1, p2] = [fate.gm.seat, fate.p1.seat, fate.p2.seat];
    for (const actor of [anna, troll, scene]) {
      await gm.update(actor, {
        [`ownership.${USER_IDS.player2}`]: 2,
        "system.gmNotes": "<p>Secret note</p>",
      });
    }
    const [weakness] = await fate.give(troll, aspect("Secret weakness", { hidden: true }));
    await fate.give(troll, consequence("Secret wound", "mild", { hidden: true }));
    await fate.give(anna, aspect("Secret past", { hidden: true }));
    await gm.openSheet(weakness!);
    await gm.click(gm.topWindow.locator('[data-path="system.freeInvokes.others"] [data-step="1"]'));

    for (const actor of [troll, scene, anna]) {
      const sheet = await p2.openSheet(actor);
      for (const tab of await sheet.getByRole("tab").all()) await p2.click(tab);
    }
    await press(p2, p2.topWindow, "showScene");
    expect(await p2.page.content()).toContain("Stone skin");
    expect(await p2.page.content()).not.toMatch(/Secret|Rotten plank/);
    expect((await p1.page.content()).match(/Secret \w+/g)).not.toContain("Secret note");
    expect(await row(fate.annasSheet, "Secret past").count()).toBe(1);
    expect(await button(await p2.openSheet(anna), "toggle", "system.stress.box1").isDisabled()).toBe(true);

    await press(gm, row(await gm.openSheet(troll), "Secret weakness"), "toggle", "system.hidden");
    await expect
      .poll(() => p2.page.locator("#faf-fate-scene-panel").textContent())
      .toContain("Secret weakness");
  });

  it("build a mob in a few clicks, whose tokens show their harm", async () => {
    const { gm } = fate;
    const sheet = await gm.seat.createByDialog("actors", { name: "Thugs", type: "fateNpc" });
    await press(gm.seat, sheet, "build", "mob");
    await fill(gm.seat, sheet, { "system.goodAt": "Brawling", "system.boxes": 3 });
    await press(gm.seat, sheet, "toggleEditing");
    expect(await button(sheet, "roll", "good").textContent()).toContain("Brawling");
    await gm.seat.closeWindows();

    const thugs = await uuidOf(gm.seat, "Thugs");
    for (const system of [{ stress: { box1: true, box2: true } }, { status: "takenOut" }])
      await gm.seat.update(await gm.seat.placeToken(thugs), { system });
    const onMap = gm.seat.token("Thugs");
    expect(await onMap.first().locator("meter").getAttribute("value")).toBe("1");
    await expect.poll(() => onMap.last().getByAltText(t("Status.takenOut")).count()).toBe(1);
    expect(await onMap.getByAltText(t("Status.takenOut")).count()).toBe(1);
  });

  it("offer exactly what a step of advancement allows, and keep its history", async () => {
    const { anna, boris, annasSheet: sheet } = fate;
    const [gm, p1] = [fate.gm.seat, fate.p1.seat];
    const dialog = dialogOf(p1);
    const problem = () => dialog.locator(".faf-problem").textContent();
    const offered = () =>
      dialog.locator("[name]").evaluateAll((all) => all.map((each) => each.getAttribute("name")));
    await fate.give(
      anna,
      aspect("Ferryman", { kind: "concept" }),
      ...["A", "B", "C", "D", "E"].map((name) => stunt(name)),
    );
    await gm.update(anna, { system: { refresh: 1, approaches: { forceful: 5 } } });

    const screen = await openScreen(gm, fate.scene);
    await press(gm, screen, "grant");
    await tick(gm, "Boris", false);
    await submit(gm, { step: 2, reason: "For the bridge" });
    expect(await gm.read(boris, "system.advancements")).toEqual([]);

    await ask(p1, button(sheet, "advance"));
    expect(await offered()).toEqual([
      "swapFirst",
      "swapSecond",
      "aspectChange",
      "oldStunt",
      "newStunt.source",
    ]);
    expect(await problem()).toBe(t("Advancement.nothingChosen"));
    const leader = { label: pairing.lang === "ru" ? "Лидер" : "Leader" };
    await submit(p1, { "newStunt.source": leader });
    expect(await problem()).toBe(t("Advancement.Objection.refreshTooLow"));
    await fill(p1, dialog, {
      oldStunt: { label: "A" },
      swapFirst: "careful",
      swapSecond: "quick",
      aspectChange: "rewrite",
    });
    expect(await dialog.locator('[name="aspect"] option').allTextContents()).toEqual(["Strong as an ox"]);
    await submit(p1, { aspectName: "Gentle giant" });
    expect(await gm.read(anna, "system")).toMatchObject({ refresh: 1, approaches: { careful: 2, quick: 1 } });
    expect(await itemNames(gm, anna, "stunt")).toEqual(["B", "C", "D", "E", leader.label]);
    expect((await fate.item(anna, leader.label))?.system).toMatchObject({ approach: "flashy" });
    expect(await button(sheet, "advance").count()).toBe(0);

    const gmsSheet = await gm.openSheet(anna);
    await press(gm, gmsSheet, "tab", "advancement");
    await ask(gm, button(gmsSheet, "grantAdvancement"), { step: 5 });
    await press(p1, sheet, "advance");
    expect(await dialog.locator('[name="raise"] [value="forceful"]').isDisabled()).toBe(true);
    await submit(p1, {
      aspectChange: "add",
      aspectName: "Owes the troll",
      oldStunt: { label: "B" },
      "replacement.source": leader,
      refresh: true,
      "extraStunt.source": "own",
      "extraStunt.name": "Oar dance",
      raise: "clever",
      concept: "Warden of the bridge",
    });
    expect(await dialog.last().textContent(), "she has that stunt already").toContain(leader.label);
    await p1.click(dialog.last().locator("[type=submit]"));
    expect(await gm.read(anna, "system")).toMatchObject({ refresh: 1, approaches: { clever: 2 } });
    expect(await itemNames(gm, anna, "aspect")).toEqual([
      "Gentle giant",
      "Owes the troll",
      "Warden of the bridge",
    ]);
    expect(await p1.topWindow.locator('[name="name"]').inputValue()).toBe("Oar dance");
    const history = await gmsSheet.locator(".faf-history").innerText();
    expect(history).toContain("For the bridge");
    expect(history).toContain(
      t("Advancement.Gain.aspectRewritten", { from: "Ferryman", to: "Warden of the bridge" }),
    );
  });

  it("build each kind of stunt from fields, and say it in a sentence", async () => {
    const { p1, anna } = fate;
    const [duellist = ""] = await fate.give(anna, stunt("Duellist"));
    const editor = await p1.seat.openSheet(duellist);
    const says = async (sentences: { en: string; ru: string }) => {
      await expect.poll(() => editor.getByRole("status").textContent()).toBe(sentences[pairing.lang]);
    };
    await p1.click(editor.locator('[data-action="toggleEditing"]'));
    await p1.pick("system.approach", "quick", editor);
    await p1.pick("system.action", "attack", editor);
    await says({ en: "I get +2 when I quickly attack.", ru: "Я получаю +2, когда проворно атакую." });

    await p1.click(editor.locator('[name="kind"][value="declaration"]'));
    await fill(p1.seat, editor, { "system.uses.max": 2, "system.benefit": "X", "system.aspect": "Y" });
    await says({
      en: "Thanks to “Y”, twice per episode I can X.",
      ru: "Я — «Y», поэтому дважды за эпизод я могу X.",
    });

    await p1.click(editor.locator('[name="kind"][value="exception"]'));
    await p1.pick("system.effect", "winTie", editor);
    await p1.click(editor.locator('[data-action="toggleEditing"]'));
    await p1.seat.queueFaces(faces(0));
    await p1.click(editor.locator('[data-action="useStunt"]'));
    await p1.arrange({ difficulty: 2 });
    await p1.pressNamed("settle", "Duellist");
    expect(await p1.card.textContent()).toContain(t("Effect.damage", { count: 1 }));
  });
});
