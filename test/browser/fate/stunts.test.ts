import { describe, expect, it } from "vitest";
import { PAIRINGS } from "../support/table.ts";
import { Bridge, consequence } from "./bridge.ts";
import { faces } from "./clicks.ts";
import { row, submit } from "./desk.ts";

describe.each(PAIRINGS)("the sample stunts on generation $generation", (pairing) => {
  const bridge = new Bridge(pairing);
  const { t, points } = bridge;

  it("Leader rolls with a paid invoke in three clicks, and is otherwise only offered", async () => {
    const { p1, anna, annasSheet } = bridge;
    const leader = await bridge.teach(anna, "leader");
    await p1.useStunt(annasSheet, leader, 0);
    await p1.invoke("Strong as an ox");
    expect([p1.count, await p1.score(), await points(anna)]).toEqual([3, "6", 2]);

    await p1.roll(annasSheet, "flashy");
    expect(await p1.button("applyStunt").count()).toBe(0);
    await p1.arrange({ action: "advantage" });
    expect(await p1.score()).toBe("2");
    await p1.press("applyStunt");
    expect(await p1.score()).toBe("4");
    await p1.arrange({ action: "attack" });
    expect(await p1.score()).toBe("2");
  });

  it("declarations count their uses", async () => {
    const { p1, p2, anna, annasSheet } = bridge;
    let name = "";
    for (const [slug, max] of Object.entries({ burglar: 3, wealthy: 2, librarian: 1, alchemist: 1 })) {
      await p1.useStunt(annasSheet, (name = await bridge.teach(anna, slug)));
      expect(await p2.card.textContent()).toContain(t("Effect.usesLeft", { left: max - 1, max }));
    }
    await p1.useStunt(annasSheet, name);
    expect(await p1.seat.notifications()).toEqual([t("Refused.noUses", { name })]);
    await p1.press("undo");
    expect((await bridge.item(anna, name))?.system.uses).toEqual({ spent: 0, max: 1 });
  });

  it("a use that an ending has restored does not come back again by an undo", async () => {
    const { p1, gm, anna, annasSheet } = bridge;
    const name = await bridge.teach(anna, "burglar");
    await p1.useStunt(annasSheet, name);
    await gm.seat.page.evaluate("game.system.api.fate.endEpisode().then(() => null)");
    await bridge.table.quiet();
    await p1.useStunt(annasSheet, name);
    await p1.click(p1.seat.cards.first().locator('[data-action="undo"]'));
    expect(await p1.seat.notifications()).toEqual([
      p1.seat.t("FAF.Refusal.undoBlocked", { name: "Anna", cause: t("Summary.episode") }),
    ]);
    expect((await bridge.item(anna, name))?.system.uses).toEqual({ spent: 1, max: 3 });
  });

  it("Smoke bombs and Magic traps put up opposition, and a Trap master defends for theirs", async () => {
    const { p1, gm, anna, troll, scene, annasSheet } = bridge;
    const trapOf = async () => (await bridge.items(anna)).find(({ system }) => system.untilCreatorActs)?.name;
    const trollsSheet = await gm.seat.openSheet(troll);
    await p1.useStunt(annasSheet, await bridge.teach(anna, "smoke-bombs"));
    const smoke = (await bridge.items(scene)).find(({ system }) => system.creator === anna);
    expect(smoke?.system).toMatchObject({ kind: "situation", opposition: 2, freeInvokes: { players: 1 } });

    const traps = await bridge.teach(anna, "magic-traps");
    await p1.useStunt(annasSheet, traps);
    await gm.roll(trollsSheet, "quick");
    await gm.arrange({ aim: await trapOf() });
    expect(await gm.score()).toBe("2:2 tie");

    const master = await bridge.teach(anna, "trap-master");
    await p1.useStunt(annasSheet, traps);
    await gm.roll(trollsSheet, "quick");
    await gm.arrange({ aim: await trapOf() });
    await p1.defend("clever", 2);
    expect(await gm.score()).toBe("2:3 failure");
    expect(await trapOf()).toBeDefined();

    await p1.roll(annasSheet, "sneaky");
    expect(await trapOf()).toBeUndefined();
    await p1.arrange({ action: "defend" });
    expect(await trapOf()).toBeDefined();
    await p1.arrange({ action: "attack" });
    expect(await trapOf()).toBeUndefined();
    await p1.arrange({ action: "advantage", difficulty: 0 });
    await p1.type("aspectName", "Snare");
    await p1.pressNamed("settle", master);
    expect((await bridge.item(scene, "Snare"))?.system).toMatchObject({
      creator: anna,
      defendedByCreator: true,
    });
  });

  it("Berserker, Illusionist and Skilled fighter change what an attack does", async () => {
    const { p1, p2, anna, boris, annasSheet } = bridge;
    const berserker = await bridge.teach(anna, "berserker");
    const illusionist = await bridge.teach(boris, "illusionist");
    const fighter = await bridge.teach(boris, "skilled-fighter");
    const attack = async (dice: number) => {
      await p1.useStunt(annasSheet, berserker, dice);
      await p1.arrange({ target: "Boris" });
      await p2.defend("quick");
    };

    await attack(3);
    await p2.type("consequenceName", "Black eye");
    await p2.settle();
    expect((await bridge.item(boris, "Black eye"))?.system).toMatchObject({
      severity: "mild",
      freeInvokes: { players: 1 },
    });

    await attack(1);
    expect(await p1.button("choose").count(), "the mild slot is taken").toBe(0);
    await p2.pressNamed("settleByStunt", illusionist);
    expect((await bridge.item(boris, illusionist))?.system.uses).toEqual({ spent: 1, max: 3 });

    await attack(-4);
    await p2.pressNamed("settleByStunt", fighter);
    expect(await bridge.marked(anna)).toEqual([]);
    await p1.absorb();
    expect([await bridge.marked(anna), await bridge.marked(boris)]).toEqual([[2], []]);
    expect([await bridge.boosts(anna), await bridge.boosts(boris)]).toEqual([0, 0]);
  });

  it("a Defend stunt answers the attack that waits for its owner, and otherwise stands alone", async () => {
    const { p1, gm, anna, troll, annasSheet } = bridge;
    const system = { effect: "bonus", approach: "quick", action: "defend", amount: 2 };
    await bridge.give(anna, { name: "Sidestep", type: "stunt", system });
    await bridge.give(anna, { name: "Riposte", type: "stunt", system: { ...system, effect: "counter" } });
    const trollsSheet = await gm.seat.openSheet(troll);
    const attack = async (target: string, dice = 0) => {
      await gm.roll(trollsSheet, "forceful", dice);
      await gm.arrange({ action: "attack", target });
    };
    const log = async () => [await p1.seat.cards.count(), await p1.score()];

    await attack("Boris");
    await p1.useStunt(annasSheet, "Sidestep", 0);
    expect(await log()).toEqual([2, "4"]);
    await attack("Anna");
    await p1.useStunt(annasSheet, "Sidestep", 0);
    expect(await log()).toEqual([3, "3:4 failure"]);
    await p1.useStunt(annasSheet, "Riposte");
    expect(await p1.card.textContent()).toContain(t("Effect.offeredOnCards"));

    await attack("Anna", -4);
    await p1.useStunt(annasSheet, "Riposte", 0);
    expect(await log()).toEqual([5, "-1:2 failure"]);
    expect(await p1.button("settleByStunt").textContent()).toContain("Riposte");

    await attack("Anna");
    const askAndRoll = async (fields: Record<string, number>) => {
      await p1.click(row(annasSheet, "Sidestep").locator('[data-action="useStunt"]'), {
        modifiers: ["Shift"],
      });
      await p1.seat.queueFaces(faces(0));
      await submit(p1.seat, fields);
    };
    await askAndRoll({ difficulty: 1 });
    expect(await log()).toEqual([7, "4:1 style"]);
    await askAndRoll({ modifier: 1 });
    expect(await p1.seat.cards.count()).toBe(7);
    expect(await p1.seat.page.evaluate("game.messages.contents.at(-2).system.defence.modifier")).toBe(1);
  });

  it("Field medic moves a consequence down, and then off", async () => {
    const { p1, anna, boris, annasSheet } = bridge;
    const medic = await bridge.teach(anna, "field-medic");
    await bridge.give(boris, consequence("Cracked rib", "moderate", { age: { scenes: 1 } }));

    await p1.useStunt(annasSheet, medic);
    await p1.pick("approach", "forceful", p1.seat.topWindow);
    await p1.seat.queueFaces(faces(4));
    await p1.click(p1.seat.topWindow.locator('button[type="submit"]'));
    await p1.arrange({ aim: "Cracked rib" });
    await p1.pressNamed("settle", medic);
    expect((await bridge.item(boris, "Cracked rib"))?.system).toMatchObject({
      severity: "mild",
      age: { scenes: 0 },
    });

    await p1.roll(annasSheet, "forceful", 2);
    await p1.arrange({ aim: "Cracked rib" });
    await p1.pressNamed("settle", medic);
    expect(await bridge.item(boris, "Cracked rib")).toBeUndefined();
    expect(await bridge.boosts(anna)).toBe(2);
  });

  it("the editor builds each kind from fields, and says it in a sentence", async () => {
    const { p1, anna } = bridge;
    const [stunt = ""] = await bridge.give(anna, { name: "Duellist", type: "stunt" });
    const editor = await p1.seat.openSheet(stunt);
    const says = async (sentences: { en: string; ru: string }) => {
      await expect.poll(() => editor.getByRole("status").textContent()).toBe(sentences[pairing.lang]);
    };
    const fill = async (field: string, text: string) => {
      await editor.locator(`[name="system.${field}"]`).fill(text);
      await editor.locator(`[name="system.${field}"]`).blur();
    };
    await p1.click(editor.locator('[data-action="toggleEditing"]'));
    await p1.pick("system.approach", "quick", editor);
    await p1.pick("system.action", "attack", editor);
    await says({ en: "I get +2 when I quickly attack.", ru: "Я получаю +2, когда проворно атакую." });

    await p1.click(editor.locator('[name="kind"][value="declaration"]'));
    await fill("uses.max", "2");
    await fill("benefit", "X");
    await fill("aspect", "Y");
    await says({
      en: "Thanks to “Y”, twice per episode I can X.",
      ru: "Благодаря аспекту «Y» я могу дважды за эпизод X.",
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
