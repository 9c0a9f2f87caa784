import type { Locator } from "playwright-core";
import { describe, expect, it } from "vitest";
import { FateClicks } from "../fate/clicks.ts";
import { FACES, press, statTile, submit, textOf } from "../mafia/clicks.ts";
import { openTable, PAIRINGS, USER_IDS, type Seat } from "../support/table.ts";

/** Every real click in the page, however a test makes it. */
const countClicks = (seat: Seat) =>
  seat.page.evaluate("globalThis.clicks = 0, addEventListener('pointerdown', () => (clicks += 1), true)");

async function newWorld(pairing: (typeof PAIRINGS)[number], game: "fate" | "mafia") {
  const table = await openTable({ ...pairing, firstRun: true });
  const gm = await table.join("gm");
  const dialog = gm.page.locator(".faf-dialog");
  await dialog.waitFor();
  await countClicks(gm);
  await gm.click(dialog.locator(`[name=game][value=${game}]`));
  const name = await textOf(dialog.locator(".faf-row__name").first());
  if (game === "mafia") await dialog.locator("select").first().selectOption({ label: "Player 1" });
  await submit(gm);
  return { table, gm, name, sheet: await gm.openActor(name) };
}

async function typesOffered(gm: Seat, tab: "actors" | "items") {
  await gm.click((await gm.openTab(tab)).locator(".create-entry"));
  const options = gm.topWindow.getByLabel("Type").locator("option");
  const types = await options.evaluateAll((all) => all.map((each) => each.getAttribute("value")).sort());
  await gm.closeWindows();
  return types;
}

const namesIn = (picker: Locator) => picker.locator(".faf-row__name").allTextContents();

/** The pictures load lazily, so those out of view are fetched here. */
const pictureStatusesIn = (picker: Locator) =>
  picker.locator("img").evaluateAll(async (images: HTMLImageElement[]) => {
    const answers = await Promise.all(images.map(({ src }) => fetch(src)));
    return [...new Set(answers.map(({ status }) => status))];
  });

describe.each(PAIRINGS)("a new world on generation $generation", (pairing) => {
  it("reaches a settled Fate roll in eight clicks, asks once, and finds stunts", async () => {
    const { table, gm, name, sheet } = await newWorld(pairing, "fate");
    await gm.click(sheet.locator('[data-action="roll"][data-key="clever"]'));
    await gm.click(gm.lastCard.locator("[name=difficulty]"));
    await new FateClicks(gm).type("difficulty", "1");
    await gm.click(gm.lastCard.locator('[data-action="settle"]').first());
    expect(await gm.page.evaluate("game.messages.contents.at(-1).system.settled")).toBe(true);
    expect(await gm.page.evaluate<number>("clicks")).toBeLessThanOrEqual(8);
    expect(await gm.page.evaluate("game.actors.filter((each) => each.system.current).length")).toBe(1);

    await gm.reload();
    expect(await gm.page.locator(".faf-dialog").count()).toBe(0);
    expect(await typesOffered(gm, "actors")).toEqual(["fateCharacter", "fateNpc", "fateScene"]);
    expect(await typesOffered(gm, "items")).toEqual(["aspect", "consequence", "stunt"]);

    await gm.page.evaluate(`Item.create({ name: "Тёмная Ёлка", type: "stunt", ownership: { default: 2 },
      system: { approach: "sneaky", action: "defend" } }).then(() => {})`);
    const uuid = await gm.page.evaluate<string>(`game.actors.getName(${JSON.stringify(name)}).uuid`);
    await gm.update(uuid, { [`ownership.${USER_IDS.player1}`]: 3 });
    const player = await table.join("player1");
    await player.closeWindows();
    const own = await player.openActor(name);
    await press(player, own, "FAF.Habits.Picker.Find.stunt");
    const picker = player.page.locator("#faf-picker");
    const all = await namesIn(picker);
    expect(await pictureStatusesIn(picker)).toEqual([200]);
    expect(all.length).toBeGreaterThan(60);
    expect(new Set(all).size).toBe(all.length);
    await picker
      .getByLabel(table.t("FAF.Habits.Picker.approach"))
      .selectOption(table.t("FAF.Fate.Approach.sneaky"));
    await picker
      .getByLabel(table.t("FAF.Habits.Picker.action"))
      .selectOption(table.t("FAF.Fate.Action.defend"));
    await expect.poll(async () => (await namesIn(picker)).length).toBeLessThan(6);
    await picker.getByLabel(table.t("FAF.Habits.Picker.search")).fill("ЕЛКА темн");
    await expect.poll(() => namesIn(picker)).toEqual(["Тёмная Ёлка"]);
    await player.click(picker.locator("[data-action=take]"));
    expect(await textOf(own)).toContain("Тёмная Ёлка");

    await player.click(picker.locator("[data-action=close]"));
    await press(player, own, "FAF.Habits.help");
    expect(await player.topWindow.locator(".faf-inline:not([data-tone])").count()).toBeGreaterThan(0);
    await table.close();
  });

  it("waits for Foundry's tour, and comes back until it is declined", async () => {
    const table = await openTable({ ...pairing, firstRun: true });
    const gm = await table.join("gm");
    const dialog = gm.page.locator(".faf-dialog");
    await gm.page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });

    await gm.connection.load(`${gm.page.url()}&tour`);
    await table.quiet();
    expect(await dialog.count()).toBe(0);
    await gm.click(gm.page.getByRole("button", { name: "Exit the tour" }));
    await press(gm, dialog, "FAF.Habits.Welcome.decline");
    await gm.connection.load(gm.page.url().replace("&tour", ""));
    await table.quiet();
    expect(await dialog.count()).toBe(0);
    expect(await gm.page.evaluate("game.actors.size")).toBe(0);
    await table.close();
  });

  it("offers the other language first, and adds nobody twice when opened again", async () => {
    const table = await openTable({ ...pairing, firstRun: true });
    const gm = await table.join("gm");
    const dialog = gm.page.locator(".faf-dialog");
    const other = pairing.lang === "en" ? "ru" : "en";
    await dialog.locator("[data-action=switchLanguage]").click();
    await dialog.locator(`.faf-welcome-language[lang=${pairing.lang}]`).waitFor();
    await submit(gm);
    const names = () => gm.page.evaluate<string[]>("game.actors.map(({ name }) => name)");
    const first = await names();
    expect(new Set(first.map((name) => (/[а-я]/.test(name) ? "ru" : "en")))).toEqual(new Set([other]));

    await gm.closeWindows();
    await gm.connection.load(gm.page.url().replace(`lang=${other}`, `lang=${pairing.lang}`));
    await press(gm, await gm.openTab("settings"), "FAF.Habits.Welcome.Menu.label");
    await gm.click(dialog.locator("[name=game][value=both]"));
    await gm.click(dialog.locator("[name=characters]"));
    expect(await dialog.locator(".faf-row__name").count()).toBe(4);
    await submit(gm);
    expect(await names()).toHaveLength(first.length + 4);

    const takeEverything = async () => {
      await gm.closeWindows();
      await press(gm, await gm.openTab("settings"), "FAF.Habits.Welcome.Menu.label");
      for (const offer of ["opening", "mafiaJob"]) await gm.click(dialog.locator(`[name=${offer}]`));
      await submit(gm);
      return names();
    };
    const all = await takeEverything();
    expect(all.length).toBeGreaterThan(first.length + 4);
    expect(all.filter((name) => first.includes(name))).toEqual(first);
    expect(await takeEverything()).toEqual(all);
    expect(await gm.page.evaluate("game.actors.filter(({ type }) => type === 'fateScene').length")).toBe(3);
    await table.close();
  });

  it("lists the packs of the world's game in the user's language, and the others on request", async () => {
    const table = await openTable(pairing);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await gm.setSetting("game", "mafia");
    const list = await player.openTab("compendium");
    const shown = () =>
      list.locator("[data-pack]:visible").evaluateAll((rows) => rows.map((row) => row.dataset.pack));
    const wanted = ["characters", "gear", "moves", "playbooks", "rules"];
    expect(await shown()).toEqual(wanted.map((name) => `fate-and-family.mafia-${name}-${pairing.lang}`));
    expect(await list.locator(".folder:visible").count()).toBe(1);
    await press(player, list, "FAF.Habits.Packs.all");
    expect(await shown()).toHaveLength(18);
    await table.close();
  });

  it("reaches a settled Mafia roll in eight clicks, with a family to belong to, and finds moves", async () => {
    const { table, gm, name, sheet } = await newWorld(pairing, "mafia");
    await gm.queueFaces(FACES.success);
    await gm.click(statTile(sheet, "wits"));
    expect(await gm.page.evaluate("game.messages.contents.at(-1).system.settled")).toBe(true);
    // Picking the player from a list takes two clicks that the page does not see.
    expect((await gm.page.evaluate<number>("clicks")) + 2).toBeLessThanOrEqual(8);
    const owned = `game.actors.filter((each) => each.ownership.${USER_IDS.player1} === 3).map((each) => each.name)`;
    expect(await gm.page.evaluate(owned)).toEqual([name]);
    expect(await gm.page.evaluate(`game.users.get("${USER_IDS.player1}").character.name`)).toBe(name);
    const crew = "game.actors.find((each) => each.type === 'mafiaCrew')";
    expect(await gm.page.evaluate(`${crew}.system.members.length`)).toBe(4);

    await press(gm, sheet, "FAF.Habits.Picker.Find.move");
    const picker = gm.page.locator("#faf-picker");
    const all = await namesIn(picker);
    expect(await pictureStatusesIn(picker)).toEqual([200]);
    await picker
      .getByLabel(table.t("FAF.Habits.Picker.playbook"))
      .selectOption(table.t("FAF.Habits.Picker.forAll"));
    await expect.poll(async () => (await namesIn(picker)).length).toBeLessThan(all.length / 2);
    await gm.closeWindows();
    expect(await typesOffered(gm, "actors")).toEqual([
      "mafiaCharacter",
      "mafiaCrew",
      "mafiaNpc",
      "mafiaScene",
    ]);
    await table.close();
  });
});
