import { describe, expect, it } from "vitest";
import { faces } from "../../support/fate.ts";
import { openTable, PAIRINGS } from "../support/table.ts";
import { FateClicks } from "./clicks.ts";
import { ask, button, dialogOf, fill, itemNames, press, submit, uuidOf } from "./windows.ts";

const WORDS = {
  en: {
    scenes: ["Fire at the night market", "The flooded customs house", "The governor's masquerade"],
    eel: "Madam Eel",
    clocks: ["The fire takes the market", "The tide", "Midnight"],
  },
  ru: {
    scenes: ["Пожар на ночном рынке", "Затопленная таможня", "Маскарад у губернатора"],
    eel: "Мадам Мурена",
    clocks: ["Огонь охватывает рынок", "Прилив", "Полночь"],
  },
};

describe.each(PAIRINGS)("Fate's boxed evening on generation $generation", (pairing) => {
  it("is set up by the first run, and played to its end by clicks", { timeout: 180_000 }, async () => {
    const { scenes, eel, clocks } = WORDS[pairing.lang];
    const table = await openTable({ ...pairing, firstRun: true });
    const gm = await table.join("gm");
    await dialogOf(gm).waitFor();
    await gm.click(dialogOf(gm).locator("[name=game][value=fate]"));
    const hero = (await dialogOf(gm).locator(".faf-row__name").first().textContent())!.trim();
    await dialogOf(gm).locator(".faf-row select").first().selectOption({ label: "Player 1" });
    await submit(gm);

    const screen = gm.page.locator("#faf-fate-screen");
    await screen.waitFor();
    const player = await table.join("player1");
    const [master, p1] = [new FateClicks(gm), new FateClicks(player)];
    const panel = player.page.locator("#faf-fate-scene-panel");
    const npcs = screen.locator(".faf-fate-npc");
    const clockOn = (window: typeof screen, scene: number) =>
      window.locator(".faf-clock", { hasText: clocks[scene] });
    const tick = (scene: number) => gm.click(clockOn(screen, scene).locator('[data-step="1"]'));
    const goOn = async (scene: number) => {
      await fill(gm, screen, { nextScene: { label: scenes[scene]! } });
      await ask(gm, button(screen, "switchScene"));
      await expect.poll(() => panel.locator("h2").last().textContent()).toBe(scenes[scene]);
      await clockOn(panel, scene).waitFor();
    };

    // The market: the thugs attack, in three clicks, and the fire spreads.
    expect(await npcs.count()).toBe(2);
    await master.pick("target", hero, screen);
    await gm.queueFaces(faces(1));
    await master.click(button(npcs.first(), "rollNpc", "good"));
    expect(master.count).toBe(3);
    await p1.defend("quick", -2);
    await p1.absorb();
    const stressLeft = async () => player.read<number>(await uuidOf(gm, hero), "system.stressLeft.value");
    expect(await stressLeft()).toBeLessThan(6);
    await tick(0);
    await expect.poll(() => clockOn(panel, 0).textContent()).toContain("1/6");

    // The customs house: a hit on Madam Eel is left on its card, and the ending lands it.
    await goOn(1);
    expect(await stressLeft()).toBe(6);
    const sheet = await player.openActor(hero);
    await p1.roll(sheet, "forceful", 3);
    await p1.arrange({ action: "attack", target: eel });
    const eelsRow = npcs.filter({ hasText: eel });
    await expect.poll(() => eelsRow.locator(".faf-chip").first().textContent()).toContain(hero);
    await gm.queueFaces(faces(-4));
    await press(gm, eelsRow, "rollNpc", "forceful");
    expect(await itemNames(gm, await uuidOf(gm, eel), "consequence")).toEqual([]);

    // The masquerade: she comes as she was left, and midnight strikes.
    await goOn(2);
    const wounds = await itemNames(gm, await uuidOf(gm, eel), "consequence");
    expect(wounds).not.toEqual([]);
    expect(await eelsRow.textContent()).toContain(wounds[0]);
    const stunt = button(eelsRow, "useStunt").first();
    await gm.click(stunt);
    expect(await player.lastCard.textContent()).toContain((await stunt.textContent())!.trim());
    for (let hour = 1; hour <= 3; hour++) await tick(2);
    await expect.poll(() => clockOn(panel, 2).textContent()).toContain("3/3");
    await ask(gm, button(screen, "endEpisode"));
    expect(await player.lastCard.textContent()).toContain(table.t("FAF.Fate.Summary.episode"));
    expect([...(await gm.notifications()), ...(await player.notifications())]).toEqual([
      expect.stringContaining(table.t("FAF.Log.saved", { name: "" })),
    ]);
  });
});
