import { describe, expect, it } from "vitest";
import { PAIRINGS } from "../support/table.ts";
import { aspect, Bridge, consequence } from "./bridge.ts";
import { faces } from "./clicks.ts";

describe.each(PAIRINGS)("an exchange on generation $generation", (pairing) => {
  const bridge = new Bridge(pairing);
  const { t, points } = bridge;

  it("takes one click to roll, and is arranged, settled, reopened and undone on its card", async () => {
    const { p1, p2, gm, anna, annasSheet } = bridge;
    await p1.roll(annasSheet, "forceful", 1);
    expect(p1.count).toBe(1);
    expect(await p2.score()).toBe("4");
    expect(await p2.button("setAction").count()).toBe(0);

    await gm.arrange({ difficulty: 4 });
    expect(await p2.score()).toBe("4:4 tie");
    await p1.settle({ choice: "smallCost" });
    expect(await p2.card.textContent()).toContain(t("Choice.smallCost"));
    expect(await p1.button("reopen").count()).toBe(0);

    await gm.press("reopen");
    await gm.arrange({ difficulty: 1 });
    expect(await bridge.boosts(anna)).toBe(0);
    await p1.settle();
    expect(await bridge.boosts(anna)).toBe(1);

    const before = await p2.card.locator(".faf-card").innerHTML();
    await p2.seat.reload();
    expect(await p2.card.locator(".faf-card").innerHTML()).toBe(before);
    expect(await p2.seat.page.evaluate("game.messages.contents[0].rolls[0].constructor.name")).toBe(
      "FateRoll",
    );

    await p1.press("undo");
    expect(await bridge.boosts(anna)).toBe(0);
  });

  it("creates, discovers and readies aspects, with free invokes for the right side", async () => {
    const { p1, p2, gm, anna, troll, scene, annasSheet } = bridge;
    const freeOn = async (actor: string, name: string) =>
      (await bridge.item(actor, name))?.system.freeInvokes;
    const advantage = async (dice: number, setup: object) => {
      await p1.roll(annasSheet, "clever", dice);
      await p1.arrange({ action: "advantage", ...setup });
    };

    await advantage(2, { difficulty: 0 });
    await p1.type("aspectName", "High ground");
    await p1.settle();
    expect(await freeOn(scene, "High ground")).toEqual({ players: 2, opponents: 0, others: 0 });

    await advantage(0, { difficulty: 1 });
    await p1.type("aspectName", "A foothold");
    await p1.settle();
    expect((await bridge.item(anna, "A foothold"))?.system.kind).toBe("boost");

    await advantage(0, { aim: "Thick fog", difficulty: 1 });
    await p1.settle();
    expect(await freeOn(scene, "Thick fog")).toMatchObject({ players: 1 });

    await advantage(-1, { aim: "discover", difficulty: 1 });
    await p2.openInvokes();
    for (const { seat } of [p1, p2]) expect(await seat.page.content()).not.toContain("Rotten plank");
    await p1.press("choose", "backfire");
    await gm.settle({ choice: "backfire" });
    expect((await bridge.item(scene, "Rotten plank"))?.system).toMatchObject({
      hidden: false,
      freeInvokes: { players: 0, opponents: 1 },
    });

    await advantage(0, { aim: "discover", difficulty: 0 });
    await gm.settle();
    expect(await gm.seat.notifications()).toEqual([t("Refused.nothingHidden")]);
    await p1.arrange({ aim: "create", target: "Troll" });
    await p1.type("aspectName", "Off balance");
    await gm.defend("forceful", 1);
    expect(await p1.score()).toBe("1:4 failure");
    await p1.press("choose", "backfire");
    await gm.settle();
    expect(await freeOn(scene, "Off balance")).toMatchObject({ players: 0, opponents: 1 });
    expect(await bridge.boosts(troll)).toBe(1);
  });

  it("takes three clicks to attack a targeted token, defend and absorb, and calls whoever must answer", async () => {
    const { p1, p2, gm, boris, annasSheet } = bridge;
    const tray = p2.seat.page.locator(".faf-waiting");
    await gm.seat.placeToken(boris);
    await p1.seat.closeWindows();
    await p1.seat.target("Boris");
    await p1.seat.openSheet(bridge.anna);

    await p1.roll(annasSheet, "forceful", 1);
    await expect
      .poll(() => tray.textContent())
      .toContain(t("Waiting.defend", { action: t("Action.attack"), name: "Anna" }));
    await p2.defend("quick");
    expect(await p1.button("absorb").count()).toBe(0);
    await expect.poll(() => tray.textContent()).toContain(t("Waiting.absorb", { count: 2 }));
    await p2.absorb();
    expect(p1.count + p2.count).toBe(3);
    expect(await bridge.marked(boris)).toEqual([2]);
    await expect.poll(() => tray.isVisible()).toBe(false);

    await p1.press("undo");
    expect(await p1.seat.notifications()).toHaveLength(1);
    await gm.press("undo");
    expect(await bridge.marked(boris)).toEqual([]);
    await p1.seat.closeWindows();
    await p1.seat.target("Boris");
  });

  it("lets the victim choose what absorbs a hit, and takes out whoever has too little left", async () => {
    const { p1, p2, gm, anna, boris, annasSheet } = bridge;
    await p1.roll(annasSheet, "forceful", 4);
    await p1.arrange({ action: "attack", target: "Boris" });
    await p2.press("waiveDefence");
    expect(await p2.score()).toBe("7:0 style");
    await p1.press("choose", "boostInstead");

    await gm.seat.setSetting("fateOneBoxPerHit", true);
    await p2.click(p2.card.locator('[name^="box1"]'));
    await p2.click(p2.card.locator('[name^="box3"]'));
    expect(await p2.card.textContent()).toContain(t("Refused.oneBoxOnly"));
    expect(await p2.button("absorb").isDisabled()).toBe(true);
    await gm.seat.setSetting("fateOneBoxPerHit", false);

    await p2.absorb({ consequences: { mild: "Split lip", moderate: "<b>Broken</b> arm" } });
    expect(await bridge.marked(boris)).toEqual([]);
    expect((await bridge.item(boris, "Split lip"))?.system).toMatchObject({
      severity: "mild",
      freeInvokes: { players: 1 },
    });
    expect(await p1.card.textContent()).toContain("<b>Broken</b> arm");
    expect(await bridge.boosts(anna)).toBe(1);

    await p1.roll(annasSheet, "forceful", 4);
    await p1.arrange({ action: "attack", target: "Boris" });
    await gm.arrange({ difficulty: -6 });
    expect(await p2.card.textContent()).toContain(t("Absorb.tooMuch", { name: "Boris" }));
    await p2.absorb();
    expect(await gm.seat.read(boris, "system.status")).toBe("takenOut");
    expect(await p1.card.textContent()).toContain(t("Effect.takenOut", { name: "Boris", victor: "Anna" }));
  });

  it("pays for conceding, until the defence is rolled", async () => {
    const { p1, p2, gm, anna, boris, troll, annasSheet } = bridge;
    await bridge.give(
      boris,
      consequence("Limp", "mild"),
      consequence("Old scar", "severe", { fresh: false }),
    );
    const trollsSheet = await gm.seat.openSheet(troll);
    await gm.roll(trollsSheet, "forceful", 2);
    await gm.arrange({ action: "attack", target: "Boris" });
    await gm.roll(trollsSheet, "forceful", 2);
    await gm.arrange({ action: "attack", target: "Boris" });
    await p2.press("concede");
    await expect
      .poll(() => p2.seat.page.locator(".faf-waiting").isVisible(), { message: "the first attack" })
      .toBe(false);
    expect(await points(boris)).toBe(5);
    expect(await gm.seat.read(boris, "system.status")).toBe("conceded");

    await gm.roll(trollsSheet, "forceful", 2);
    await gm.arrange({ action: "attack", target: "Anna" });
    await p1.defend("quick");
    expect(await p1.button("concede").count()).toBe(0);
    const concedeFromSheet = async () => {
      await p1.click(annasSheet.locator('[data-action="concede"]'));
      await p1.click(p1.seat.topWindow.locator('button[type="submit"]'));
    };
    await concedeFromSheet();
    expect(await p1.seat.notifications()).toEqual([t("Refused.tooLateToConcede", { name: "Anna" })]);
    await p1.absorb();
    await concedeFromSheet();
    expect(await points(anna)).toBe(4);
    expect(await p2.card.textContent()).toContain(t("Effect.conceded", { name: "Anna", count: 1 }));
  });

  it("asks on a shift-click, where a consequence can be turned against oneself", async () => {
    const { p1, anna, boris, scene, annasSheet } = bridge;
    await bridge.give(anna, consequence("Limp", "mild"));
    await p1.click(annasSheet.locator('[data-action="roll"][data-key="quick"]'), { modifiers: ["Shift"] });
    const dialog = p1.seat.topWindow;
    await dialog.locator('[name="difficulty"]').fill("1");
    await dialog.locator('[name="modifier"]').fill("1");
    await p1.pick("burden", "Limp", dialog);
    await p1.seat.queueFaces(faces(1));
    await p1.click(dialog.locator('button[type="submit"]'));
    expect(await p1.score()).toBe("4:3 success");
    expect(await points(anna)).toBe(3);
    await p1.settle();
    expect(await points(anna)).toBe(4);

    await bridge.give(boris, consequence("Cracked rib", "moderate"));
    await bridge.give(scene, aspect("Barricade", { kind: "situation", opposition: 3 }));
    await p1.roll(annasSheet, "forceful", 2);
    await p1.arrange({ aim: "Barricade" });
    expect(await p1.score()).toBe("5:3 success");
    await p1.arrange({ aim: "Cracked rib" });
    expect(await p1.score()).toBe("5:4 success");
    await p1.settle();
    expect((await bridge.item(boris, "Cracked rib"))?.system).toMatchObject({
      treated: true,
      severity: "moderate",
    });
  });

  it("keeps private rolls private, and their effects for the GM", async () => {
    const { p1, p2, gm, anna, annasSheet } = bridge;
    const readers = async () =>
      Promise.all([gm, p1, p2].map(({ card }) => card.locator(".faf-card").count()));

    await p1.seat.setMode("gm");
    await p1.roll(annasSheet, "forceful");
    expect(await readers()).toEqual([1, 1, 0]);
    await p1.arrange({ target: "Boris" });
    expect(await p1.seat.notifications()).toEqual([t("Refused.unreadable", { name: "Boris" })]);
    await p1.arrange({ difficulty: 0 });
    expect(await p1.button("settle").count()).toBe(0);
    await gm.settle();
    expect(await bridge.boosts(anna)).toBe(1);

    await p1.seat.setMode("blind");
    await p1.roll(annasSheet, "forceful");
    await gm.arrange({ difficulty: 0 });
    expect(await readers()).toEqual([1, 0, 0]);
    expect(await p1.card.innerHTML()).not.toContain(t("Outcome.style"));

    await p1.seat.setMode("self");
    await p1.roll(annasSheet, "forceful");
    await p1.arrange({ difficulty: 0 });
    expect(await readers()).toEqual([0, 1, 0]);
    expect(await p1.score()).toBe("3:0 style");
    expect(await p1.card.locator('[data-action="settle"], [data-action="panel"]').count()).toBe(0);
    expect(await bridge.boosts(anna)).toBe(1);
    await p1.seat.setMode("public");
  });
});
