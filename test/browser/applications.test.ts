import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { describe, expect, it } from "vitest";
import { fromRoot } from "../../scripts/lib/paths.ts";
import { press, statTile, submit, textOf } from "./mafia/clicks.ts";
import { openTable, PAIRINGS, type Seat } from "./support/table.ts";

async function openApplication(player: Seat) {
  await press(player, await player.openTab("actors"), "FAF.Application.open");
  return player.page.locator(`[id="${await player.topWindow.getAttribute("id")}"]`);
}

async function openScreen(gm: Seat, game: string) {
  await gm.click((await gm.openTab("actors")).locator(`[data-faf-button="${game}-screen"]`));
  return gm.page.locator(`[id="${await gm.topWindow.getAttribute("id")}"]`);
}

async function fill(seat: Seat, within: Locator, values: Record<string, string | number>) {
  for (const [name, value] of Object.entries(values)) {
    const field = within.locator(`[name="${name}"], [data-field="${name}"]`).first();
    await field.fill(String(value));
    await field.press("Tab");
  }
  await seat.quiet();
}

async function pick(player: Seat, within: Locator, type: string, text = "") {
  await press(player, within, `FAF.Habits.Picker.Find.${type}`);
  const picker = player.page.locator("#faf-picker");
  await player.click(picker.locator(".faf-row", { hasText: text }).locator("[data-action=take]").first());
  await player.click(picker.locator("[data-action=close]"));
}

const unmet = (within: Locator) => within.locator(".faf-lines > [data-tone=mixed]").allInnerTexts();

/** A forum whose GM has answered the first run and left. */
async function forum(pairing: (typeof PAIRINGS)[number], game: string) {
  const table = await openTable({ ...pairing, firstRun: true });
  const gm = await table.join("gm");
  for (const choice of [`game][value=${game}`, "forum][value=forum", "characters"])
    await gm.click(gm.topWindow.locator(`[name=${choice}]`));
  await submit(gm);
  await gm.leave();
  const player = await table.join("player1");
  expect(await player.page.locator(".application").count()).toBe(0);
  return { table, player };
}

describe.each(PAIRINGS)("an application on generation $generation", (pairing) => {
  it("goes from a draft written with no GM to a first Fate roll", async () => {
    const { table, player } = await forum(pairing, "fate");
    const form = await openApplication(player);
    await press(player, form, "FAF.Application.submit");
    expect(await player.notifications()).toEqual([table.t("FAF.Application.Refused.noName")]);

    const bonuses = { careful: 3, flashy: 2, quick: 2, forceful: 1, clever: 1, sneaky: 1 };
    await fill(player, form, {
      name: "Vera <b>",
      "aspects.concept.0": "Retired smuggler",
      "aspects.trouble.0": "Owes everyone",
      "aspects.character.0": "Knows the tides",
      ...Object.fromEntries(
        Object.entries(bonuses).map(([key, bonus]) => [`system.approaches.${key}`, bonus]),
      ),
      story: "Born at sea.\nRaised on <land>.",
    });
    await press(player, form, "FAF.Fate.Sheet.addStunt");
    await player.page.keyboard.type("Night runs");
    await player.page.keyboard.press("Tab");
    await form.locator('[name="system.approach"]').selectOption("quick");
    await table.quiet();
    const missing = ["action", "circumstance"].map((limit) => table.t(`FAF.Fate.Checklist.Limit.${limit}`));
    expect(await unmet(form)).toEqual([
      expect.stringMatching(new RegExp(`Night runs.*${missing.join(".*")}`)),
    ]);

    await player.reload();
    await player.closeWindows();
    await openApplication(player);
    expect(await form.locator("[name=story]").inputValue()).toBe("Born at sea.\nRaised on <land>.");
    await press(player, form, "FAF.Application.submit");
    await press(player, form, "FAF.Application.withdraw");
    await press(player, form, "FAF.Application.submit");

    const gm = await table.join("gm");
    expect(await form.count()).toBe(0);
    const screen = await openScreen(gm, "fate");
    expect(await textOf(screen.locator(".faf-application"))).toContain("Vera <b> Player 1");
    expect(await screen.getByRole("article", { name: "Vera <b>" }).count()).toBe(0);
    await press(gm, screen, "FAF.Application.SendBack.submit");
    await gm.topWindow.locator("[name=comment]").fill("Narrow the stunt");
    await submit(gm);

    const sheet = await openApplication(player);
    expect(await textOf(sheet.locator(".faf-application"))).toContain("Narrow the stunt");
    await player.click(sheet.getByRole("button", { name: table.t("FAF.Look.open", { name: "Night runs" }) }));
    await player.topWindow.locator('[name="system.action"]').selectOption("overcome");
    await fill(player, player.topWindow, { "system.circumstance": "in the dark" });
    await player.click(player.topWindow.locator("[data-action=close]"));
    expect(await unmet(sheet)).toEqual([]);
    await press(player, sheet, "FAF.Application.submit");
    await press(gm, screen, "FAF.Application.approve");
    expect(await screen.getByRole("article", { name: "Vera <b>" }).count()).toBe(1);
    expect((await player.notifications()).at(-1)).toBe(
      table.t("FAF.Application.News.approved", { name: "Vera <b>" }),
    );

    await fill(player, sheet, { "system.approaches.clever": 5 });
    await press(player, sheet, "FAF.Look.editMode");
    await player.queueFaces([0, 0, 0, 1]);
    await player.click(sheet.locator('[data-action="roll"][data-key="careful"]'));
    expect(await gm.page.evaluate("game.messages.contents.at(-1).rolls[0].total")).toBe(4);
    expect(await textOf(screen.locator(".faf-history"))).toMatch(/Player 1.*1 → 5/);

    await press(gm, screen, "FAF.Application.copyList");
    expect(await gm.topWindow.locator("textarea").inputValue()).toMatch(/Night runs[^]*in the dark/);
    const other = await table.join("player2");
    await other.closeWindows();
    const second = await openApplication(other);
    await pick(other, second, "stunt", "Night runs");
    expect(await textOf(second.locator("[data-item-id]"))).toContain("in the dark");
    await table.close();
  });

  it("is filled in from a post, or from a Mafia playbook", async () => {
    const { table, player } = await forum(pairing, "both");
    const form = await openApplication(player);
    await player.click(form.locator("summary"));
    await form
      .locator("[name=post]")
      .fill(readFileSync(fromRoot("test/fixtures/imports/mafia-playbook.txt"), "utf8"));
    await press(player, form, "FAF.Application.Post.read");
    expect(await player.notifications()).toEqual([table.t("FAF.Application.Refused.notCharacter")]);
    await form
      .locator("[name=post]")
      .fill(readFileSync(fromRoot("test/fixtures/imports/fate-post.txt"), "utf8"));
    await press(player, form, "FAF.Application.submit");
    expect(await player.notifications()).toEqual([table.t("FAF.Application.Refused.postUnread")]);
    await press(player, form, "FAF.Application.Post.read");
    expect(await form.locator('[name="aspects.concept.0"]').inputValue()).not.toBe("");
    expect(await form.locator("[data-item-id]").count()).toBeGreaterThan(1);

    await press(player, form, "FAF.Application.Discard.title");
    await submit(player);
    await fill(player, form, { name: "Sal" });
    await player.click(form.locator("label", { has: player.page.locator("[name=game][value=mafia]") }));
    await pick(player, form, "playbook");
    for (const index of [0, 1]) await player.click(form.locator("[name=moves]").nth(index));
    expect(await unmet(form)).toHaveLength(1);
    while ((await unmet(form)).length > 0) await press(player, form, "FAF.Mafia.Contact.add");
    await press(player, form, "FAF.Application.submit");

    const gm = await table.join("gm");
    await press(gm, await openScreen(gm, "mafia"), "FAF.Application.approve");
    const types = await player.page.evaluate<string[]>("game.user.character.items.map(({ type }) => type)");
    expect(types.filter((type) => type !== "contact")).toEqual(["playbook", "move", "move"]);
    await player.click(statTile(await player.openActor("Sal"), "wits"));
    expect(await textOf(gm.lastCard)).toContain("Sal");
    await table.close();
  });
});
