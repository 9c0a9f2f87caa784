import type { Locator } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { openTable, PAIRINGS, type Seat, type Table } from "./support/table.ts";

// What the base sheet gives every sheet, shown on a Mafia character.

/** As much of the page's globals as these tests use. */
interface Page {
  Hooks: { events: Record<string, unknown[]> };
  Folder: { create(data: object): Promise<{ id: string }> };
  Item: { create(data: object): Promise<unknown> };
}

const WEAPONS = ["Knife", "Colt", "Bat"];

describe.each(PAIRINGS)("sheets on $generation", ({ generation, lang }) => {
  let table: Table;
  let gm: Seat;
  let player: Seat;

  beforeAll(async () => {
    table = await openTable({ generation, lang });
    gm = await table.join("gm");
    player = await table.join("player1");
  });
  afterEach(async () => {
    table.delay(0);
    await Promise.all([gm.closeWindows(), player.closeWindows()]);
  });
  afterAll(() => table.close());

  async function crook(access: object = { owner: "player1" }) {
    const items = WEAPONS.map((name, sort) => ({ name, type: "weapon", sort }));
    const system = { notes: "<p>Born in the docks</p>" };
    const uuid = await table.createActor({ name: "Vito", type: "mafiaCharacter", system, items }, access);
    return { uuid, sheet: await player.openSheet(uuid) };
  }

  const button = (root: Locator, key: string, data?: Record<string, string>) =>
    root.getByRole("button", { name: table.t(`FAF.Look.${key}`, data), exact: true });
  const field = (root: Locator, name: string) => root.locator(`[name="${name}"]`);
  const tab = (root: Locator, id: string) => root.locator(`[role=tab][data-key=${id}]`);
  const row = (root: Locator, name: string) => root.locator("[data-item-id]", { hasText: name });
  const hasFocus = (control: Locator) => control.evaluate((element) => element.matches(":focus"));
  const rowNames = async (root: Locator) =>
    (await root.locator("[data-item-id] .faf-row__name").allTextContents()).map((name) => name.trim());

  it("keeps typing, the caret and an open editor through another user's update", async () => {
    const { uuid, sheet } = await crook();
    await player.click(button(sheet, "editMode"));
    await field(sheet, "name").press("End");
    await player.page.keyboard.type(" Rssi");
    for (const key of Array(3).fill("ArrowLeft")) await player.page.keyboard.press(key);
    await gm.update(uuid, { name: "Renamed", "system.stats.wits": 2 });
    expect(await field(sheet, "system.stats.wits").inputValue()).toBe("2");
    await player.page.keyboard.type("o");
    await player.page.keyboard.press("Enter");
    expect(await gm.read(uuid, "name")).toBe("Vito Rossi");

    await player.click(tab(sheet, "notes"));
    await button(sheet, "editText", { label: table.t("FAF.Mafia.Person.FIELDS.notes.label") }).focus();
    await gm.update(uuid, { "system.bucks": 3 });
    await player.page.keyboard.press("Enter");
    await player.page.keyboard.type("Was ");
    await gm.update(uuid, { "system.bucks": 4 });
    await player.page.keyboard.type("not ");
    await player.closeWindows();
    expect(await gm.read(uuid, "system.notes")).toBe("<p>Was not Born in the docks</p>");
  });

  it("saves only the changed field, and names what is wrong with a bad one", async () => {
    const { uuid, sheet } = await crook();
    await player.click(button(sheet, "editMode"));
    // A field that shows something other than what is stored would be written by a whole-form submit.
    await gm.update(uuid, { "system.stats.wits": 2 });
    await field(sheet, "system.stats.wits").evaluate((input: HTMLInputElement) => (input.value = "0"));
    await field(sheet, "system.stats.might").fill("3");
    await player.page.keyboard.press("Enter");
    expect(await gm.read(uuid, "system.stats")).toMatchObject({ might: 3, wits: 2 });

    const label = table.t("FAF.Mafia.Stat.might");
    const mistakes = { "9": "tooHigh", "-4": "tooLow", "1.5": "whole", "": "empty" };
    for (const [typed, problem] of Object.entries(mistakes)) {
      await field(sheet, "system.stats.might").fill(typed);
      await player.page.keyboard.press("Enter");
      const message = table.t(`FAF.Look.Invalid.${problem}`, { label, min: -1, max: 3 });
      expect(await player.notifications()).toEqual([message]);
      expect(await field(sheet, "system.stats.might").inputValue()).toBe("3");
    }
    await field(sheet, "name").fill("  ");
    await player.page.keyboard.press("Tab");
    expect(await player.notifications()).toHaveLength(1);
    expect(await field(sheet, "name").inputValue()).toBe("Vito");
  });

  it("loses no click and doubles none", async () => {
    const { uuid, sheet } = await crook();
    const heat = table.t("FAF.Mafia.Track.heat");
    const pip = sheet.getByRole("button", { name: `${heat}: 2` });
    await player.click(button(sheet, "editMode"));
    await field(sheet, "system.stats.might").fill("3");
    await pip.hover();
    await player.page.mouse.down();
    await table.quiet();
    await player.page.mouse.up();
    expect(await gm.read(uuid, "system")).toMatchObject({ stats: { might: 3 }, heat: { value: 2 } });
    expect(await hasFocus(pip)).toBe(true);
    await player.click(pip);
    expect(await gm.read(uuid, "system.heat.value")).toBe(1);

    await player.click(button(sheet, "editMode"));
    const cards = await gm.cards.count();
    await player.queueFaces([6, 6]);
    await player.click(sheet.locator(".faf-tile").first(), { clickCount: 2 });
    expect(await gm.cards.count()).toBe(cards + 1);

    const label = table.t("FAF.Mafia.Track.bucks");
    table.delay(20);
    await player.click(button(sheet, "increase", { label }), { clickCount: 3 });
    expect(await gm.read(uuid, "system.bucks")).toBe(4);
    await player.click(button(sheet, "decrease", { label }), { clickCount: 6 });
    expect(await gm.read(uuid, "system.bucks")).toBe(0);
    await sheet.getByRole("spinbutton", { name: label }).fill("12");
    await player.click(tab(sheet, "history"));
    expect(await sheet.locator(".faf-history li").first().innerText()).toMatch(/0\s→\s12/);
    expect(await player.notifications()).toEqual([]);
  });

  it("keeps a dialog open until its values are sound", async () => {
    const { sheet } = await crook();
    const label = table.t("FAF.Look.Roll.modifier");
    await player.click(sheet.locator(".faf-tile").first(), { modifiers: ["Shift"] });
    const dialog = player.page.locator(".faf-dialog");
    await dialog.getByLabel(label).fill("30");
    await player.click(button(dialog, "Roll.submit"));
    expect(await dialog.getByRole("status").innerText()).toBe(
      table.t("FAF.Look.Invalid.tooHigh", { label, max: 20 }),
    );
    await dialog.getByLabel(label).press("Backspace");
    await table.quiet();
    expect(await dialog.getByRole("status").innerText()).toBe("");
    await player.queueFaces([4, 5]);
    await player.page.keyboard.press("Enter");
    await table.quiet();
    expect(await dialog.count()).toBe(0);
    expect(await gm.lastCard.locator(".faf-total").textContent()).toBe(`${table.t("FAF.Look.total")} 12`);
  });

  it("creates, reorders and deletes items, by mouse and by keyboard", async () => {
    const { uuid, sheet } = await crook();
    await player.click(button(sheet, "editMode"));
    await button(sheet, "moveDown", { name: "Knife" }).focus();
    for (const key of ["Enter", "Enter", "Enter"]) {
      await player.page.keyboard.press(key);
      await table.quiet();
    }
    expect(await rowNames(sheet)).toEqual(["Colt", "Bat", "Knife"]);
    await player.drag(row(sheet, "Bat").locator("img"), row(sheet, "Colt"));
    expect(await rowNames(sheet)).toEqual(["Bat", "Colt", "Knife"]);

    await player.click(button(sheet, "delete", { name: "Colt" }));
    await player.page.keyboard.press("Escape");
    expect(await gm.read(uuid, "items.size")).toBe(3);
    expect(await hasFocus(button(sheet, "delete", { name: "Colt" }))).toBe(true);
    await player.click(button(sheet, "delete", { name: "Colt" }));
    await player.click(button(player.topWindow, "Delete.submit"));

    await player.click(sheet.locator("[data-action=createItem][data-type=weapon]"));
    await field(player.topWindow, "name").fill("<b>Tommy</b>");
    await player.click(player.topWindow.locator("[data-action=close]"));
    expect(await rowNames(sheet)).toEqual(["Bat", "Knife", "<b>Tommy</b>"]);
  });

  it("takes the drops that belong, and says why it refuses the others", async () => {
    const sheet = await gm.createByDialog("actors", { name: "Luca", type: "mafiaCharacter" });
    expect(await button(sheet, "editMode").getAttribute("aria-pressed")).toBe("true");
    await gm.page.evaluate(async () => {
      const { Folder, Item } = globalThis as unknown as Page;
      const outer = await Folder.create({ name: "Arsenal", type: "Item" });
      const inner = await Folder.create({ name: "Cellar", type: "Item", folder: outer.id });
      await Item.create({ name: "Razor", type: "weapon", folder: inner.id });
      await Item.create({ name: "Leader", type: "stunt", folder: outer.id });
    });
    const items = await gm.openTab("items");

    await gm.drag(items.getByText("Leader"), sheet.locator(".faf-masthead"));
    const names = { type: gm.t("TYPES.Item.stunt"), sheet: gm.t("TYPES.Actor.mafiaCharacter") };
    expect(await gm.notifications()).toEqual([
      gm.t("FAF.Look.Refusal.wrongDrop", { name: "Leader", ...names }),
    ]);
    expect(await rowNames(sheet)).toEqual([]);

    await gm.drag(items.getByText("Arsenal"), sheet.locator(".faf-masthead"));
    expect(await gm.notifications()).toEqual([gm.t("FAF.Look.skipped", { names: "Leader" })]);
    expect(await rowNames(sheet)).toEqual(["Razor"]);

    await gm.click(sheet.locator('img[data-action="editImage"][data-edit="img"]'));
    const picture = gm.topWindow.locator("[data-path]").first();
    const path = await picture.getAttribute("data-path");
    await gm.click(picture);
    expect(await sheet.locator(".faf-portrait img").getAttribute("src")).toBe(path);
  });

  it("leaves newer notes alone when an untouched editor is closed", async () => {
    const { uuid, sheet } = await crook();
    await player.click(tab(sheet, "notes"));
    await player.click(sheet.locator("prose-mirror > button"));
    await gm.update(uuid, { "system.notes": "<p>Born uptown</p>" });
    await player.closeWindows();
    expect(await gm.read(uuid, "system.notes")).toBe("<p>Born uptown</p>");
  });

  it("reveals and hides a secret, in an editor and outside one", async () => {
    const secret = '<section id="secret-1" class="secret"><p>A rat</p></section>';
    const items = [
      { _id: "knife00000000000", name: "Knife", type: "weapon", system: { description: secret } },
    ];
    const vito = await table.createActor({
      name: "Vito",
      type: "mafiaCharacter",
      system: { notes: secret },
      items,
    });
    for (const [uuid, path, editors] of [
      [vito, "system.notes", 1],
      [`${vito}.Item.knife00000000000`, "system.description", 0],
    ] as const) {
      const sheet = await gm.openSheet(uuid);
      if (uuid === vito) await gm.click(tab(sheet, "notes"));
      expect(await sheet.locator("prose-mirror").count()).toBe(editors);
      await gm.click(sheet.getByRole("button", { name: "Reveal", exact: true }));
      expect(await gm.read(uuid, path)).toContain("secret revealed");
      await gm.click(sheet.getByRole("button", { name: "Hide", exact: true }));
      expect(await gm.read(uuid, path)).toBe(secret);
      await gm.closeWindows();
    }
  });

  it("hands a module its own kind of drop", async () => {
    const { sheet } = await crook();
    await player.page.evaluate("Hooks.once('dropActorSheetData', (_, __, data) => void (window.got = data))");
    await sheet.evaluate((element) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Loot", coins: 3 }));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    expect(await player.page.evaluate("window.got")).toEqual({ type: "Loot", coins: 3 });
  });

  it("shows each reader only what is theirs", async () => {
    const { uuid, sheet } = await crook({ observer: "player1" });
    expect(await sheet.locator(".window-content :is(button, input):enabled:not([data-reads])").count()).toBe(
      0,
    );
    await tab(sheet, "play").press("End");
    await table.quiet();
    expect(await sheet.getByRole("tab").last().getAttribute("aria-selected")).toBe("true");
    await player.click(tab(sheet, "notes"));
    expect(await sheet.getByRole("tabpanel").innerText()).toContain("Born in the docks");

    await gm.update(uuid, { [`ownership.${player.userId}`]: 1 });
    expect(await sheet.innerText()).toContain(table.t("FAF.Look.limited"));
    expect(await sheet.innerHTML()).not.toMatch(/docks|Colt/);
    await player.click(sheet.locator("[data-action=close]"));

    const system = { gmNotes: "<p>An informer</p>" };
    const npc = await table.createActor({ name: "Sal", type: "fateNpc", system }, { owner: "player1" });
    expect(await (await gm.openSheet(npc)).innerHTML()).toContain("An informer");
    expect(await (await player.openSheet(npc)).innerHTML()).not.toContain("An informer");
  });

  it("leaves no hook behind, and acts once after being reopened", async () => {
    const hooks = () =>
      player.page.evaluate(() => Object.values((globalThis as unknown as Page).Hooks.events).flat().length);
    const before = await hooks();
    const { uuid } = await crook();
    expect(await hooks()).toBeGreaterThan(before);
    await player.closeWindows();
    expect(await hooks()).toBe(before);

    let sheet = await player.openSheet(uuid);
    if (generation === 14) {
      const popup = player.page.waitForEvent("popup");
      await sheet.locator("[data-action=toggleControls]").click();
      await sheet.locator("[data-action=detach]").click();
      sheet = (await popup).locator(".application");
    }
    const label = table.t("FAF.Mafia.Track.bucks");
    await player.click(button(sheet, "increase", { label }));
    expect(await gm.read(uuid, "system.bucks")).toBe(2);
    expect(await sheet.getByRole("spinbutton", { name: label }).inputValue()).toBe("2");
    expect(await hasFocus(button(sheet, "increase", { label }))).toBe(true);

    // A dialog opens in the sheet's own browser window.
    await player.click(sheet.locator("[data-action=rollStat]").first(), { modifiers: ["Shift"] });
    expect(await sheet.page().locator(".faf-dialog").count()).toBe(1);
  });
});
