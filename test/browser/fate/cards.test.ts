/** The card's controls that two-episodes.test.ts does not press. The rules behind them are in test/requests/fate/. */
import { describe, expect, it } from "vitest";
import { aspect, consequence, extra, faces, stunt } from "../../support/fate.ts";
import { PAIRINGS } from "../support/table.ts";
import { FateTable } from "./fate-table.ts";
import { ask, button, changeSetting, dialogOf, row, submit } from "./windows.ts";

describe.each(PAIRINGS)("a Fate card on generation $generation", (pairing) => {
  const fate = new FateTable(pairing);
  const { t, points } = fate;

  it("takes one click to roll, is settled by a choice, and is the same after a reload", async () => {
    const { p1, p2, gm, annasSheet } = fate;
    await p1.roll(annasSheet, "forceful", 1);
    expect([p1.count, await p2.score()]).toEqual([1, "4"]);
    await gm.arrange({ difficulty: 4 });
    await p1.settle({ choice: "partial" });
    expect(await p2.card.textContent()).toContain(t("Choice.partial"));

    const before = await p2.card.locator(".faf-card").innerHTML();
    await p2.seat.reload();
    expect(await p2.card.locator(".faf-card").innerHTML()).toBe(before);
    expect(await p2.seat.page.evaluate("game.messages.contents[0].rolls[0].constructor.name")).toBe(
      "FateRoll",
    );

    await gm.press("reopen");
    expect(await p1.button("settle").count()).toBe(2);
  });

  it("takes three clicks to attack a token, defend and absorb, calls whoever must answer, and fires its hooks", async () => {
    const { p1, p2, gm, boris, annasSheet } = fate;
    const tray = p2.seat.page.locator(".faf-waiting");
    await gm.seat.page.evaluate(`globalThis.heard = [];
      for (const name of ["roll", "settled"]) Hooks.on("fateAndFamily." + name, () => heard.push(name)); 0`);
    await gm.seat.placeToken(boris);
    await p1.seat.closeWindows();
    await p1.seat.target("Boris");
    await p1.seat.openSheet(fate.anna);

    await p1.roll(annasSheet, "forceful", 1);
    await expect.poll(() => tray.textContent()).toContain(t("Waiting.defend"));
    await p2.defend("quick");
    await expect.poll(() => tray.textContent()).toContain(t("Waiting.absorb", { count: 2 }));
    expect(await gm.seat.page.evaluate("heard")).toEqual(["roll"]);
    await p2.absorb();
    expect([p1.count + p2.count, await fate.marked(boris)]).toEqual([3, [2]]);
    expect(await gm.seat.page.evaluate("heard")).toEqual(["roll", "settled"]);
    await expect.poll(() => tray.isVisible()).toBe(false);
    await p1.seat.closeWindows();
    await p1.seat.target("Boris");
  });

  it("takes three clicks to roll a stunt and invoke, and one to take either off", async () => {
    const { p1, anna, annasSheet } = fate;
    await fate.give(anna, stunt("Leader", { approach: "flashy", action: "advantage", amount: 2 }));
    await p1.useStunt(annasSheet, "Leader", 0);
    await p1.invoke("Strong as an ox");
    expect([p1.count, await p1.score(), await points(anna)]).toEqual([3, "6", 2]);
    await p1.press("takeBackInvoke");
    await p1.press("applyStunt");
    expect([await p1.score(), await points(anna)]).toEqual(["2", 3]);
  });

  it("gives each side of an attack its own choices", async () => {
    const { p1, p2, anna, boris, annasSheet } = fate;
    await fate.give(anna, stunt("Berserker", { effect: "wound", severity: "mild" }));
    await fate.give(boris, stunt("Illusionist", { effect: "cancelAttack" }));
    const attack = async () => {
      await p1.roll(annasSheet, "forceful");
      await p1.arrange({ action: "attack", target: "Boris" });
    };
    await attack();
    await p2.press("waiveDefence");
    await p1.pressNamed("choose", "Berserker");
    await p2.type("consequenceName", "<b>Black</b> eye");
    await p2.settle();
    expect(await p1.card.textContent()).toContain("<b>Black</b> eye");

    await attack();
    await p2.pick("burden", "<b>Black</b> eye");
    await p2.defend("quick");
    expect(await p1.score()).toBe("5:2 style");
    await p2.pressNamed("settleByStunt", "Illusionist");
    expect(await p1.card.textContent()).toContain(
      t("Effect.cancelled", { name: "Boris", stunt: "Illusionist" }),
    );
  });

  it("is set up in a dialog on a shift-click, or for a stunt that names no approach", async () => {
    const { p1, gm, anna, troll, annasSheet } = fate;
    const [limp = ""] = await fate.give(
      anna,
      consequence("Limp", "mild"),
      stunt("Sidestep", { approach: "quick", action: "defend", amount: 2 }),
      stunt("Lucky", { action: "overcome", amount: 2 }),
    );
    const ask = async (opener: typeof annasSheet, fields: Record<string, string | number>, shift = true) => {
      await p1.click(opener, { modifiers: shift ? ["Shift"] : [] });
      await p1.seat.queueFaces(faces(0));
      await submit(p1.seat, fields);
      expect(await dialogOf(p1.seat).count()).toBe(0);
    };
    await ask(button(annasSheet, "roll", "quick"), { difficulty: 0, modifier: 1, burden: limp });
    expect(await p1.score()).toBe("3:2 success");
    await ask(button(row(annasSheet, "Lucky"), "useStunt"), { approach: "forceful" }, false);
    expect(await p1.score()).toBe("5");

    await gm.roll(await gm.seat.openSheet(troll), "forceful");
    await gm.arrange({ action: "attack", target: "Anna" });
    const sidestep = button(row(annasSheet, "Sidestep"), "useStunt");
    await ask(sidestep, { difficulty: 1 });
    expect([await p1.seat.cards.count(), await p1.score()]).toEqual([4, "4:1 style"]);
    await ask(sidestep, { modifier: 1 });
    expect(await p1.seat.cards.count(), "with no difficulty, it answers the attack").toBe(4);
    expect(await p1.seat.page.evaluate("game.messages.contents.at(-2).system.defence.modifier")).toBe(1);
  });

  it("is drawn only for those whom the chat's mode lets read it", async () => {
    const { p1, p2, gm, annasSheet } = fate;
    for (const [mode, readers] of [
      ["gm", [1, 1, 0]],
      ["blind", [1, 0, 0]],
      ["self", [0, 1, 0]],
    ] as const) {
      await p1.seat.setMode(mode);
      await p1.roll(annasSheet, "forceful");
      expect(await Promise.all([gm, p1, p2].map(({ card }) => card.locator(".faf-card").count()))).toEqual(
        readers,
      );
      if (mode !== "blind") continue;
      await gm.arrange({ difficulty: 0 });
      expect(await p1.card.innerHTML()).not.toContain(t("Outcome.style"));
    }
    await p1.seat.setMode("public");
  });

  it("lists a crowded scene's other characters by one tick, and keeps those picked", async () => {
    const { p1, gm, annasSheet } = fate;
    const tickOf = ({ card }: typeof gm) => card.getByRole("checkbox", { name: t("Card.everyone") });
    const extras = Array.from({ length: 11 }, (_, number) => extra(number));
    await gm.seat.page.evaluate(`Actor.createDocuments(${JSON.stringify(extras)}).then(() => null)`);
    await p1.roll(annasSheet, "forceful");
    await p1.click(tickOf(p1));
    await p1.arrange({ action: "advantage", aim: "Quirk 1", target: "Extra 2" });
    await p1.click(tickOf(p1));
    expect(await p1.card.textContent()).not.toContain("Quirk 3");
    expect(await p1.card.locator("option:checked").allTextContents()).toEqual([
      "Extra 2",
      expect.stringContaining("Quirk 1"),
    ]);

    await gm.click(tickOf(gm));
    await gm.invoke("Quirk 4", { as: "Extra 4", effect: "help" });
    expect(await p1.score()).toBe("5");
  });

  it("leaves the list of aspects open for one who loses the race for a boost", async () => {
    const { p1, p2, anna, annasSheet } = fate;
    await fate.give(anna, aspect("An opening", { kind: "boost" }));
    await p1.roll(annasSheet, "forceful");
    const players = [p1, p2];
    for (const player of players) await player.openInvokes();
    // The writer is kept busy, so that both have clicked before either is answered.
    const busy = fate.gm.seat.page.evaluate("for (const end = Date.now() + 1500; Date.now() < end; );");
    await Promise.all(
      players.map((each) => each.button("invoke").filter({ hasText: "An opening" }).dispatchEvent("click")),
    );
    await busy;
    await fate.table.quiet();
    const outcomes = await Promise.all(
      players.map(async (each) => {
        const refusals = (await each.seat.notifications()).length;
        return `${refusals} refused, open: ${await each.card.locator("[data-panel=invoke]").getAttribute("aria-expanded")}`;
      }),
    );
    expect(outcomes.sort()).toEqual(["0 refused, open: false", "1 refused, open: true"]);
  });

  it("offers a compel from the sheet, where the table plays them", async () => {
    const { p1, gm, anna } = fate;
    const compel = button(await gm.seat.openSheet(anna), "compel");
    expect(await compel.count()).toBe(0);
    await changeSetting(gm.seat, "fateCompels", true);
    await ask(gm.seat, compel, { complication: "The door sticks" });
    await p1.press("answer", "refuse");
    expect(await points(anna)).toBe(2);
    await gm.seat.setSetting("fateCompels", false);
  });
});
