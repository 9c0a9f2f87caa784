import type { Locator } from "playwright-core";
import { beforeAll, afterAll, describe, expect, it } from "vitest";
import { FateClicks, faces } from "../fate/clicks.ts";
import { button, FACES, press, rowButton, statTile, submit, textOf } from "../mafia/clicks.ts";
import { openTable, PAIRINGS, type Seat, type Table } from "../support/table.ts";

describe.each(PAIRINGS)("Foundry's own controls on generation $generation", (pairing) => {
  let table: Table, gm: Seat, p1: Seat, p2: Seat;
  let anna: string, boris: string, tony: string;
  const score = () => new FateClicks(p2).score();
  const total = async () => (await textOf(p2.lastCard.locator(".faf-total"))).split(" ").at(-1);

  beforeAll(async () => {
    table = await openTable({ ...pairing, diceSoNice: true });
    [gm, p1, p2] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
    const stunt = { name: "Sharp eye", type: "stunt", system: { approach: "clever", action: "overcome" } };
    const hero = { type: "fateCharacter", system: { approaches: { clever: 3, quick: 1 } } };
    const items = [stunt, { name: "Bookworm", type: "aspect" }];
    anna = await table.createActor({ ...hero, name: 'Anna "); <b>', items }, { owner: "player1" });
    boris = await table.createActor({ ...hero, name: "Boris" }, { owner: "player2" });
    const kit = [
      { name: "Bluff", type: "move", system: { roll: "stat", stat: "wits" } },
      { name: "Colt", type: "weapon", system: { rating: 1 } },
    ];
    const crook = {
      name: "Tony",
      type: "mafiaCharacter",
      system: { stats: { wits: 2, might: 0 } },
      items: kit,
    };
    tony = await table.createActor(crook, { owner: "player1" });
  });
  afterAll(() => table.close());

  it("puts approaches, stunts, stats, moves and weapons on the hotbar, where they outlive a rename", async () => {
    const row = (sheet: Locator, name: string) => sheet.locator("li.faf-row", { hasText: name });
    let sheet = await p1.openSheet(anna);
    await p1.drag(sheet.locator('[data-action="roll"][data-key="quick"]'), p1.hotbarSlot(1));
    await p1.drag(row(sheet, "Sharp eye"), p1.hotbarSlot(2));
    await p1.drag(row(sheet, "Bookworm"), p1.hotbarSlot(3));
    expect(await p1.notifications()).toEqual([
      table.t("FAF.Habits.Hotbar.notRollable", { name: "Bookworm" }),
    ]);
    await p1.closeWindows();
    sheet = await p1.openSheet(tony);
    await p1.drag(statTile(sheet, "might"), p1.hotbarSlot(3));
    await p1.drag(row(sheet, "Bluff"), p1.hotbarSlot(4));
    await press(p1, sheet, "FAF.Habits.Hotbar.title");
    await p1.topWindow.getByLabel("Colt").check();
    await submit(p1);
    expect(await p1.notifications()).toEqual([
      table.t("FAF.Habits.Hotbar.placed", { name: "Colt", slot: 5 }),
    ]);
    await p1.closeWindows();

    await p1.update(anna, { name: "Anna" });
    await p1.update(`${anna}.Item.${await p1.read(anna, "_source.items.0._id")}`, { name: "Keen eye" });
    const totals = [];
    for (const [index, dice] of [faces(0), faces(0), FACES.partial, FACES.partial, FACES.partial].entries()) {
      await p1.queueFaces(dice);
      await p1.click(p1.hotbarSlot(index + 1));
      totals.push(await total());
    }
    expect(totals).toEqual(["1", "5", "8", "10", "9"]);
    const icons = await p1.page.evaluate<string[]>(
      "[1, 3].map((slot) => game.macros.get(game.user.hotbar[slot]).img)",
    );
    expect(icons.map((path) => path.split("icons/")[1])).toEqual([
      "shortcuts/quick.svg",
      "shortcuts/might.svg",
    ]);
  });

  it("rolls from slash commands and links in either language, and explains a mistyped one", async () => {
    for (const command of ["/fate clever overcome 2", "/ФЕЙТ 2 Умный преодоление"]) {
      await p1.queueFaces(faces(0));
      await p1.say(command);
      expect(await score()).toBe("3:2 success");
    }
    await p1.queueFaces(FACES.miss);
    await p1.say("/ход смекалка −1 незаконно");
    expect([await total(), await p2.read(tony, "system.heat.value")]).toEqual(["4", 1]);

    const before = await p2.cards.count();
    await p1.say("/fate clevr");
    await p2.say("/move wits");
    expect(await p1.notifications()).toEqual([
      expect.stringContaining(table.t("FAF.Fate.Approach.sneaky").toLowerCase()),
    ]);
    expect(await p2.notifications()).toEqual([table.t("FAF.Habits.Command.nobody")]);
    expect(await p2.cards.count()).toBe(before);

    await gm.say("Try [[/fate quick attack 1]], [[/move wits]]{think} or [[/move luck]]");
    const links = p1.cards.nth(before).locator(".faf-inline");
    await p1.click(links.nth(2));
    expect(await p1.notifications()).toEqual([expect.stringContaining("luck")]);
    await p1.queueFaces([...faces(0), ...FACES.success]);
    await p1.click(links.first());
    expect(await score()).toBe("1:1 tie");
    await p1.click(links.filter({ hasText: "think" }));
    expect(await total()).toBe("14");

    await gm.page.evaluate(`JournalEntry.create({ name: "Trap", pages: [{ name: "Pit", type: "text",
      text: { content: "<p>[[/fate clever overcome 4]]</p>" } }] }).then((entry) => void entry.sheet.render({ force: true }))`);
    await gm.click(gm.topWindow.locator(".faf-inline"));
    await gm.topWindow.getByLabel("Boris").check();
    await gm.queueFaces(faces(0));
    await submit(gm);
    expect([await score(), await textOf(p2.lastCard)]).toEqual([
      "3:4 failure",
      expect.stringContaining("Boris"),
    ]);
    await gm.closeWindows();
  });

  it("reads an action of several words, says what a signed number meant, and keeps a refused command", async () => {
    const typed = (seat: Seat) =>
      seat.chatBox.evaluate((box: HTMLTextAreaElement) => box.value ?? box.innerText);
    for (const command of [
      "/fate clever create advantage 2",
      "/фейт 2 создание преимущества умный",
      "/fate clever +2",
    ]) {
      await p1.queueFaces(faces(0));
      await p1.say(command);
      expect([await score(), await typed(p1)]).toEqual(["3:2 success", ""]);
    }
    expect(await textOf(p2.cards.nth(-2))).toContain(table.t("FAF.Fate.Action.advantage"));
    expect(await p1.notifications()).toEqual([
      table.t("FAF.Habits.Command.isDifficulty", { difficulty: "+2" }),
    ]);

    await p1.say("/move wits 50");
    expect(await p1.notifications()).toEqual([
      table.t("FAF.Habits.Command.modifier", { modifier: "+50", most: 20 }),
    ]);
    await expect.poll(() => typed(p1)).toBe("/move wits 50");

    await gm.update(tony, { "system.status": "arrested" });
    await p1.say("/move wits");
    expect(await p1.notifications()).toEqual([expect.stringContaining("Tony")]);
    await expect.poll(() => typed(p1)).toBe("/move wits");
    await gm.update(tony, { "system.status": "active" });
  });

  it("has Dice So Nice show each roll once, to those who may see it, and fires the documented hooks", async () => {
    const shown = () =>
      Promise.all(
        [gm, p1, p2].map((seat) => seat.page.evaluate("host.animations.splice(0).map((each) => each.faces)")),
      );
    await shown();
    await p2.page.evaluate(`globalThis.heard = [];
      for (const name of ["roll", "settled"]) Hooks.on("fateAndFamily." + name, (card) => heard.push(name + " " + card.type))`);
    const [attacker, defender] = [new FateClicks(p1), new FateClicks(p2)];
    await attacker.roll(await p1.openSheet(anna), "clever", -1);
    await attacker.arrange({ target: "Boris" });
    await attacker.invoke("Bookworm", { effect: "reroll", dice: 1 });
    await defender.defend("clever", 2);
    await defender.settle();
    const thrown = [faces(-1), faces(1), faces(2)];
    expect(await shown()).toEqual([thrown, thrown, thrown]);

    await p1.closeWindows();
    await p1.setMode("blind");
    await p1.queueFaces(FACES.success);
    await p1.click(rowButton(await p1.openSheet(tony), "Bluff"));
    expect(await shown()).toEqual([[FACES.success], [], []]);
    expect(await p2.page.evaluate("heard")).toEqual(["roll fateRoll", "settled fateRoll"]);
    await p1.setMode("public");
    await p1.closeWindows();
  });

  it("keeps token bars and status icons in step with the sheet", async () => {
    for (const actor of [anna, boris, tony]) await gm.placeToken(actor);
    const icons = (name: string) =>
      p1
        .token(name)
        .locator(".effects img")
        .evaluateAll((all) => all.map((each) => each.getAttribute("src")?.match(/(\w+)\.svg/)?.[1]).sort());
    await p1.update(tony, { "system.wounds.value": 2, "system.respected": false });
    expect(await icons("Tony")).toEqual(["badlyHurt", "suspect"]);
    expect(await p1.token("Tony").locator("meter").first().getAttribute("value")).toBe("2");
    await p1.update(tony, {
      "system.wounds.value": 3,
      "system.respected": true,
      "system.status": "arrested",
    });
    expect(await icons("Tony")).toEqual(["arrested", "dying"]);
    await p1.update(tony, { "system.wounds.value": 0, "system.status": "active" });
    await p2.update(boris, { "system.status": "takenOut" });
    expect([await icons("Tony"), await icons("Boris")]).toEqual([[], ["takenOut"]]);
    await p2.update(boris, { "system.status": "active" });
  });

  it("passes the turn in the combat tracker: whoever has acted picks who is next", async () => {
    const names = await gm.page.locator("#board .nameplate").allTextContents();
    expect(names, "a renamed character's token has the new name").toEqual(["Anna", "Boris", "Tony"]);
    for (const name of names) await gm.click(button(gm.token(name), "Toggle Combat State"));
    const [gms, first, second] = [
      await gm.openTab("combat"),
      await p1.openTab("combat"),
      await p2.openTab("combat"),
    ];
    const acting = () => textOf(second.locator(".combatant.active .name"));
    const pass = (name: string) => ({ name: table.t("FAF.Turns.nextNamed", { name }) });
    await gm.click(button(gms, "Begin Combat"));
    await gm.topWindow.getByLabel("Boris").check();
    await submit(gm);
    expect(await acting()).toBe("Boris");
    const events = await gm.page.evaluate("game.combat.hostEvents");
    expect(events).toEqual(["round 1 starts", "Boris starts", "Boris may move"]);
    expect(await first.locator(".faf-turn button").count()).toBe(0);

    await p2.click(second.getByRole("button", pass("Tony")));
    expect(await acting()).toBe("Tony");
    expect(await textOf(first.locator(".combatant", { hasText: "Boris" }))).toContain(
      table.t("FAF.Turns.acted"),
    );
    await p1.click(button(first, "Next Turn"));
    expect(await acting()).toContain("Anna");
    await p1.click(first.getByRole("button", pass("Tony")));
    expect([await acting(), await gm.page.evaluate("game.combat.round")]).toEqual(["Tony", 2]);
  });

  it("opens each GM's screen from the sidebar, the token controls and a key, for the GM alone", async () => {
    const windows = (game: string) => gm.page.locator(`.application.faf-${game}`).count();
    await gm.closeWindows();
    await press(gm, await gm.openTab("actors"), "FAF.Habits.Screen.fate");
    await gm.click(gm.page.locator('[data-tool="mafiaScreen"]'));
    expect([await windows("fate"), await windows("mafia")]).toEqual([1, 1]);
    await gm.closeWindows();

    await gm.setSetting("game", "mafia");
    await gm.page.keyboard.press("Shift+G");
    await table.quiet();
    expect([await windows("fate"), await windows("mafia")]).toEqual([0, 1]);
    expect(await gm.page.locator('[data-tool="fateScreen"], [data-faf-button="fate-screen"]').count()).toBe(
      0,
    );
    expect(await p1.page.locator('[data-tool$="Screen"], [data-faf-button]').count()).toBe(0);
  });
});
