import { describe, expect, it } from "vitest";
import { USER_IDS } from "../../host/shared/users.ts";
import { PAIRINGS } from "../support/table.ts";
import { aspect, Bridge, consequence } from "./bridge.ts";

describe.each(PAIRINGS)("invokes on generation $generation", (pairing) => {
  const bridge = new Bridge(pairing);
  const { t, points } = bridge;

  it("add, help, hinder and reroll, each at its invoker's cost, and can be taken back", async () => {
    const { p1, p2, gm, anna, boris, scene, annasSheet } = bridge;
    const purses = () => Promise.all([anna, boris, scene].map(points));
    await p1.roll(annasSheet, "forceful", -2);
    await p1.arrange({ difficulty: 2 });
    await p1.invoke("Strong as an ox");
    await p2.invoke("Loyal friend");
    await gm.invoke("Rotten plank");
    expect(await p2.score()).toBe("5:4 success");
    expect(await gm.card.textContent()).toContain("Rotten plank");
    expect(await p1.seat.page.content()).not.toContain("Rotten plank");

    await p1.invoke("Thick fog", { effect: "reroll", dice: -4 });
    expect(await p2.score()).toBe("3:4 failure");
    expect(await purses()).toEqual([1, 2, 1]);
    expect(await p2.seat.page.evaluate("game.messages.contents[0].rolls.length")).toBe(2);

    await p2.openInvokes();
    const used = p2.button("invoke").filter({ hasText: "Strong as an ox" });
    expect(await used.isDisabled()).toBe(true);
    expect(await used.textContent()).toContain(t("Invoke.Price.aspectUsed"));

    expect(await p1.button("takeBackInvoke").count()).toBe(1);
    await p2.press("takeBackInvoke");
    await gm.click(gm.card.locator('[data-party="acting"] [data-action="takeBackInvoke"]').last());
    expect(await p1.score()).toBe("3:4 failure");
    expect(await purses()).toEqual([2, 3, 1]);
    await gm.press("undo");
    expect(await purses()).toEqual([3, 3, 2]);
  });

  it("cost a boost or a free invoke first, then the hand, then the wallet", async () => {
    const { p1, gm, anna, boris, troll, scene, annasSheet } = bridge;
    const purse = () => gm.seat.read<object>(anna, "system");
    await gm.seat.update(anna, { system: { fatePoints: 1, wallet: 5, walletSpent: 2 } });
    await bridge.give(
      scene,
      aspect("High ground", { kind: "situation", freeInvokes: { players: 2, opponents: 1 } }),
    );
    await bridge.give(boris, aspect("An ally's opening", { kind: "boost" }));
    await bridge.give(troll, aspect("A troll's opening", { kind: "boost" }));

    await p1.roll(annasSheet, "forceful");
    await p1.invoke("An ally's opening");
    await p1.invoke("High ground");
    expect(await bridge.boosts(boris)).toBe(0);
    expect((await bridge.item(scene, "High ground"))?.system.freeInvokes).toMatchObject({
      players: 1,
      opponents: 1,
    });

    await gm.seat.setSetting("fateStackFreeInvokes", true);
    await p1.invoke("High ground");
    expect(await purse()).toMatchObject({ fatePoints: 1, wallet: 5 });
    await p1.invoke("High ground");
    await gm.seat.setSetting("fateStackFreeInvokes", false);
    await p1.invoke("Thick fog");
    expect(await purse()).toMatchObject({ fatePoints: 0, wallet: 4, walletSpent: 3 });
    expect(await p1.score()).toBe("13");

    await p1.openInvokes();
    expect(await p1.card.textContent()).not.toContain("A troll's opening");
    expect(await p1.button("invoke").filter({ hasText: "Strong as an ox" }).textContent()).toContain(
      t("Invoke.Price.noPoints"),
    );
    await p1.click(p1.button("takeBackInvoke").first());
    expect(await bridge.boosts(boris)).toBe(1);
  });

  it("end for the acting side with the defence; a consequence pays its sufferer or is refused", async () => {
    const { p1, p2, gm, anna, troll, scene } = bridge;
    await bridge.give(
      anna,
      consequence("Limp", "mild", { freeInvokes: { opponents: 1 } }),
      consequence("Dazed", "moderate"),
    );
    await bridge.give(troll, consequence("Cracked tusk", "mild"));
    await gm.roll(await gm.seat.openSheet(troll), "quick");
    await gm.arrange({ action: "attack", target: "Anna" });
    await gm.invoke("Limp");
    await gm.invoke("Dazed", { effect: "hinder" });
    await p1.click(p1.button("refuseInvoke").last());
    await p1.defend("quick");
    expect(await p2.score()).toBe("4:2 success");
    await p2.invoke("Cracked tusk");
    expect(await Promise.all([anna, scene].map(points))).toEqual([2, 1]);
    await p1.settle();
    expect(await Promise.all([anna, scene].map(points))).toEqual([3, 2]);
    expect(await bridge.boosts(troll)).toBe(1);

    await p1.roll(bridge.annasSheet, "forceful");
    await p1.arrange({ action: "attack", target: "Troll" });
    await gm.pick("burden", "Cracked tusk");
    await gm.defend("forceful", 3);
    expect(await p1.score()).toBe("5:6 failure");
    expect(await p1.button("panel").count()).toBe(0);
    await gm.seat.setSetting("fateLateInvokes", true);
    await gm.invoke("Strong as an ox", { as: "Anna" });
    await p1.invoke("Thick fog");
    expect(await p1.score()).toBe("9:6 style");
    await gm.seat.setSetting("fateLateInvokes", false);
  });

  it("reach a crowded scene's other characters by one tick, as targets and aims do", async () => {
    const { p1, p2, gm, anna, boris, annasSheet } = bridge;
    const options = ({ card }: typeof gm, name: string) =>
      card.locator(`select[name="${name}"] option`).allTextContents();
    const tickOf = ({ card }: typeof gm) => card.getByRole("checkbox", { name: t("Card.everyone") });
    const extra = (number: number) => ({
      name: `Extra ${number}`,
      type: "fateCharacter",
      items: [aspect(`Quirk ${number}`)],
    });
    const extras = Array.from({ length: 10 }, (_, number) => extra(number));
    await gm.seat.page.evaluate(`Actor.createDocuments(${JSON.stringify(extras)}).then(() => null)`);
    await p1.roll(annasSheet, "forceful");
    expect([(await options(p1, "target")).length, await tickOf(p1).count()]).toEqual([13, 0]);

    const last = await bridge.table.createActor(extra(10));
    await p1.roll(annasSheet, "forceful");
    expect(await options(p1, "target")).toEqual([t("Card.none"), "Troll"]);
    await gm.seat.update(`User.${USER_IDS.player2}`, { character: boris.slice(-16) });
    await p1.arrange({ action: "advantage" });
    expect(await options(p1, "target")).toEqual([t("Card.none"), "Boris", "Troll"]);
    expect((await options(p1, "aim")).join()).not.toContain("Quirk");
    await gm.seat.update(`User.${USER_IDS.player2}`, { character: null });
    await p1.click(tickOf(p1));
    await p1.arrange({ aim: "Quirk 1", target: "Extra 2" });
    await p1.click(tickOf(p1));
    expect(await p1.card.locator("option:checked").allTextContents()).toEqual([
      "Extra 2",
      expect.stringContaining("Quirk 1"),
    ]);

    await p2.openInvokes();
    expect(await p2.card.textContent()).not.toContain("Quirk 3");
    await p2.click(tickOf(p2));
    await p2.invoke("Quirk 3", { effect: "help" });
    await gm.openInvokes();
    expect((await options(gm, "voice")).join()).not.toContain("Extra 4");
    await gm.click(tickOf(gm));
    await gm.invoke("Quirk 4", { as: "Extra 4", effect: "help" });
    expect([await p1.score(), await points(anna), await points(boris)]).toEqual(["7", 3, 2]);

    await gm.seat.page.evaluate(`fromUuid("${last}").then((actor) => actor.delete()).then(() => null)`);
    await gm.seat.update(boris, { name: "Zed" });
    await p1.roll(annasSheet, "forceful");
    expect((await options(p1, "target")).slice(-3)).toEqual(["Extra 9", "Zed", "Troll"]);
  });

  it("leave the list open for one who loses the race for a boost", async () => {
    const { p1, p2, anna, annasSheet } = bridge;
    await bridge.give(anna, aspect("An opening", { kind: "boost" }));
    await p1.roll(annasSheet, "forceful");
    const players = [p1, p2];
    for (const player of players) await player.openInvokes();
    // The writer is kept busy, so that both have clicked before either is answered.
    const busy = bridge.gm.seat.page.evaluate("for (const end = Date.now() + 1500; Date.now() < end; );");
    await Promise.all(
      players.map((each) => each.button("invoke").filter({ hasText: "An opening" }).dispatchEvent("click")),
    );
    await busy;
    await bridge.table.quiet();
    const outcomes = await Promise.all(
      players.map(async (each) => {
        const refusals = (await each.seat.notifications()).length;
        return `${refusals} refused, open: ${await each.button("panel").getAttribute("aria-expanded")}`;
      }),
    );
    expect(outcomes.sort()).toEqual(["0 refused, open: false", "1 refused, open: true"]);
  });

  it("come with compels, where the table plays them", async () => {
    const { p1, p2, gm, anna } = bridge;
    const compel = (await gm.seat.openSheet(anna)).locator('[data-action="compel"]');
    expect(await compel.count()).toBe(0);
    await gm.seat.setSetting("fateCompels", true);
    await gm.click(compel);
    expect(await p2.button("answer").count()).toBe(0);
    await p1.press("answer", "accept");
    expect(await points(anna)).toBe(4);
    await gm.click(compel);
    await p1.press("answer", "refuse");
    expect(await p1.button("undo").count()).toBe(0);
    expect(await points(anna)).toBe(3);
    await gm.seat.setSetting("fateCompels", false);
  });
});
