import { expect, it } from "vitest";
import { openTable, PAIRINGS } from "../support/table.ts";
import { FateClicks } from "./clicks.ts";
import { dragStunts, fill, uuidOf } from "./windows.ts";

const LEADER = { ru: "Лидер", en: "Leader" };

// The player reads the other language, so that each generation is seen in both.
it.each(PAIRINGS)(
  "on generation $generation, a new character's first roll reaches everyone and outlasts a reload",
  async ({ generation, lang }) => {
    const other = lang === "ru" ? "en" : "ru";
    const table = await openTable({ generation, lang });
    const gm = await table.join("gm");
    const player = await table.join("player1", { lang: other });

    const made = await gm.createByDialog("actors", { name: "Мира", type: "fateCharacter" });
    await fill(gm, made, { "system.approaches.flashy": 2, "system.approaches.clever": 3 });
    await dragStunts(gm, lang, made, [LEADER[lang]]);
    await gm.click(gm.page.locator("#sidebar-tabs [data-tab=actors]"));
    await gm.click(gm.page.getByRole("button", { name: "Configure Ownership" }));
    await gm.topWindow.getByLabel("Player 1").selectOption("3");
    await gm.click(gm.topWindow.locator('[type="submit"]'));
    expect(await gm.read(await uuidOf(gm, "Мира"), "prototypeToken.actorLink")).toBe(true);

    const sheet = await player.openActor("Мира");
    await dragStunts(player, other, sheet, [LEADER[other]]);
    const clicks = new FateClicks(player);
    await clicks.roll(sheet, "clever", -1);
    await clicks.useStunt(sheet, LEADER[lang], 1);
    await clicks.arrange({ difficulty: 2 });

    for (const seat of [gm, player]) {
      const shown = () => seat.cards.locator(".faf-card").allInnerTexts();
      expect(await new FateClicks(seat).score()).toBe("5:2 style");
      expect(await seat.cards.first().textContent()).toContain(seat.t("FAF.Fate.Approach.clever"));
      expect(await seat.cards.first().locator(".faf-total").textContent()).toMatch(/\s2$/);
      const before = await shown();
      await seat.reload();
      expect(await shown()).toEqual(before);
    }
    await table.close();
  },
);
