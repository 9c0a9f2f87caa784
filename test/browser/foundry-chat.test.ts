/** Cards and keys where Foundry is less kind than a chat that is always in view: its sidebar, its keys, its modules. */
import { readdirSync, readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { fromRoot } from "../../scripts/lib/paths.ts";
import { faces } from "./fate/clicks.ts";
import { FACES, rowButton, statTile } from "./mafia/clicks.ts";
import { openTable, PAIRINGS, type Seat, type Table } from "./support/table.ts";

const LAPTOP = { width: 1366, height: 680 };
const WIDE = { width: 1600, height: 1000 };

const action = (within: Locator, name: string, key?: string) =>
  within.locator(`[data-action=${name}]${key ? `[data-key=${key}]` : ""}`);
const windowOf = (seat: Seat) => seat.page.locator(".faf-card-window");
const trayOf = (seat: Seat) => seat.page.locator(".faf-waiting button:visible");
const totals = async (card: Locator) =>
  (await card.locator(".faf-total").allTextContents()).map((text) => text.trim().split(/\s/).at(-1));

/** Every name that a template prints by itself, as in `{{min}}` and `{{@index}}`. */
function variableNames() {
  const files = readdirSync(fromRoot("templates"), { recursive: true, encoding: "utf8" });
  const sources = files
    .filter((file) => file.endsWith(".hbs"))
    .map((file) => readFileSync(fromRoot(`templates/${file}`), "utf8"));
  return [...new Set(sources.join().match(/(?<=\{\{[{~]*@?)\w+(?=~?\}\})/g))];
}

describe.each(PAIRINGS)("in Foundry's own layout on $generation", ({ generation, lang }) => {
  let table: Table, gm: Seat, player: Seat;
  let mira: string, vito: string, thug: string;

  const run = async (seat: Seat, script: string) => {
    await seat.page.evaluate(`(async () => { ${script} })()`);
    await table.quiet();
  };
  const rollFate = async (sum = 0) => {
    await player.queueFaces(faces(sum));
    await player.click(action(await player.openSheet(mira), "roll", "forceful"));
  };
  const attack = async (attacker: Seat, from: string, target: string) => {
    await attacker.queueFaces(faces(2));
    const options = `{ approach: "forceful", action: "attack", target: fromUuidSync("${target}") }`;
    await run(attacker, `await game.system.api.fate.roll(fromUuidSync("${from}"), ${options})`);
  };

  beforeAll(async () => {
    table = await openTable({ generation, lang, layout: "tabbed", diceSoNice: true });
    [gm, player] = [await table.join("gm"), await table.join("player1")];
    const aspects = ["Бывший гвардеец", "Долг чести", "Верный клинок", "Старые связи", "Дурная слава"];
    const items = aspects.map((name) => ({ name, type: "aspect" }));
    const fate = { type: "fateCharacter", system: { approaches: { forceful: 3 } } };
    mira = await table.createActor({ ...fate, name: "Мира", items }, { owner: "player1" });
    thug = await table.createActor({ ...fate, name: "Стриж" });
    const options = [{ text: "Заплатить" }, { text: "Сбежать" }];
    const move = {
      name: "Договориться",
      type: "move",
      system: { roll: "stat", stat: "might", outcomes: { partial: { picks: 1, options } } },
    };
    vito = await table.createActor(
      { name: "Вито", type: "mafiaCharacter", items: [move] },
      { owner: "player1" },
    );
  });
  afterEach(async () => {
    await run(gm, "for (const message of game.messages.contents) await message.delete()");
    for (const seat of [gm, player]) {
      await run(seat, "host.landDice()");
      await seat.closeWindows();
    }
    await player.page.setViewportSize(WIDE);
  });
  afterAll(() => table.close());

  it("shows a roller their card with the sidebar collapsed, and keeps it on a laptop's screen to its end", async () => {
    await player.page.setViewportSize(LAPTOP);
    await rollFate();
    const card = windowOf(player);
    expect(await totals(card)).toEqual(["3"]);
    expect(await windowOf(gm).count()).toBe(0);

    await player.click(action(card, "setAction", "advantage"));
    await player.click(card.locator("[data-panel=invoke]"));
    const { y, height } = (await card.boundingBox())!;
    expect(height).toBeGreaterThan(LAPTOP.height - 120);
    expect(y + height).toBeLessThanOrEqual(LAPTOP.height);
    await player.click(action(card, "invoke").last());
    await player.click(action(card, "setAction", "overcome"));
    await card.locator("input[name$=difficulty]").fill("2");
    await card.locator("input[name$=difficulty]").blur();
    await table.quiet();
    await player.click(action(card, "settle"));
    expect(await card.locator(".faf-outcome").textContent()).toContain(table.t("FAF.Fate.Outcome.style"));

    // A finished roll is shown too where Foundry has no room for a notification, and takes the last one's place.
    await player.queueFaces(FACES.success);
    await player.click(statTile(await player.openSheet(vito), "might"));
    expect(await totals(card)).toEqual(["12"]);
  });

  it("opens no window for a card that Foundry shows for long enough", async () => {
    await player.openTab("actors");
    await player.queueFaces(FACES.success);
    await player.click(statTile(await player.openSheet(vito), "might"));
    expect(await windowOf(player).count()).toBe(0);

    await player.openTab("chat");
    await rollFate();
    expect(await windowOf(player).count()).toBe(0);
  });

  it("shows a defender who rolls from their sheet the attacker's card, under a tray that floats", async () => {
    await player.openTab("actors");
    await attack(gm, thug, mira);
    expect(await windowOf(player).count()).toBe(0);
    expect(
      await player.page.locator(".faf-waiting").evaluate((tray) => getComputedStyle(tray).position),
    ).toBe("fixed");
    await player.click(trayOf(player));
    expect(await totals(windowOf(player))).toEqual(["5"]);
    await player.closeWindows();

    await player.queueFaces(faces(1));
    await action(await player.openSheet(mira), "roll", "forceful").click({ modifiers: ["Shift"] });
    await player.page.locator(".faf-dialog [name=action][value=defend]").check();
    await player.click(player.page.locator(".faf-dialog [type=submit]"));
    expect(await totals(windowOf(player))).toEqual(["5", "4"]);
  });

  it("gives away no result while Dice So Nice rolls, and then opens no blank window", async () => {
    await player.openTab("actors");
    await run(player, "host.holdDice()");
    await player.queueFaces(FACES.partial);
    await player.click(rowButton(await player.openSheet(vito), "Договориться"));
    expect([await trayOf(player).count(), await windowOf(player).count()]).toEqual([0, 0]);

    await run(player, "host.landDice()");
    expect(await trayOf(player).count()).toBe(1);
    await player.click(windowOf(player).getByRole("button", { name: "Сбежать" }));
    expect(await trayOf(player).count()).toBe(0);
  });

  it("holds back an appended roll in the log, the window, the tray and the GM's screen", async () => {
    await gm.openTab("chat");
    await attack(player, mira, thug);
    await run(gm, "host.holdDice()");
    await gm.page.keyboard.press("Shift+G");
    const listed = action(gm.page.locator(".application"), "showCard");
    await listed.waitFor();
    await gm.click(trayOf(gm));

    await gm.queueFaces(faces(0));
    await gm.click(action(windowOf(gm), "defend", "forceful"));
    await gm.update(thug, { "system.fatePoints": 1 });
    for (const card of [gm.lastCard, windowOf(gm)]) {
      expect(await totals(card)).toEqual(["5"]);
      expect(await card.locator(".faf-outcome, .faf-card button:enabled").count()).toBe(0);
      expect(await card.textContent()).toContain(table.t("FAF.Card.rolling"));
    }
    expect([await trayOf(gm).count(), await listed.count()]).toEqual([0, 0]);

    await run(gm, "host.landDice()");
    for (const card of [gm.lastCard, windowOf(gm)]) expect(await totals(card)).toEqual(["5", "3"]);
    expect(await listed.count()).toBeGreaterThan(0);
  });

  it("leaves Foundry its keys after a click on a sheet or a card", async () => {
    await gm.placeToken(thug);
    await gm.openTab("chat");
    const macro = `{ name: "Count", type: "script", command: "globalThis.presses += 1" }`;
    await run(
      gm,
      `globalThis.presses = 0; await game.user.assignHotbarMacro(await Macro.create(${macro}), 3)`,
    );
    const sheet = await gm.openSheet(thug);
    const press = async (key: string) => {
      await gm.page.keyboard.press(key);
      await table.quiet();
    };

    await gm.click(action(sheet, "roll", "forceful"));
    await press("3");
    await gm.token("Стриж").hover();
    await press("t");
    expect(await gm.page.evaluate("[presses, game.user.targets.size]")).toEqual([1, 1]);
    await press("t");

    await gm.click(gm.lastCard.locator("[data-panel=invoke]"));
    await press("3");
    await press("Shift+G");
    await expect
      .poll(() => gm.page.locator(".application").count(), { message: "the sheet and both screens" })
      .toBe(3);
    await gm.click(gm.lastCard.locator("[data-panel=invoke]"));
    await press("Escape");
    expect(await gm.page.locator(".application").count()).toBe(0);

    await gm.lastCard.locator("input[name$=difficulty]").focus();
    await press("3");
    expect(await gm.page.evaluate("presses")).toBe(2);
  });

  it("exports what each card says, and not what the exporter may not read", async () => {
    await gm.openTab("chat");
    await gm.say("Добрый вечер");
    await player.queueFaces([6, 5, 1, 2]);
    await run(player, `await game.system.api.mafia.roll(fromUuidSync("${vito}"), { stat: "might" })`);
    await player.openTab("chat");
    await player.click(action(player.lastCard, "undo"));
    await run(
      player,
      `await game.system.api.mafia.roll(fromUuidSync("${vito}"), { stat: "might", visibility: "self" })`,
    );

    const download = gm.page.waitForEvent("download");
    await gm.page.getByRole("button", { name: "Export Chat Log" }).click();
    const log = readFileSync(await (await download).path(), "utf8");
    const [talk, card, secret] = log.split(/\n-{20,}\n/);
    expect(talk).toMatch(/\nДобрый вечер$/);
    expect(card).toContain("[6] [5]");
    expect(card).toContain(table.t("FAF.Mafia.Band.success"));
    expect(card).toContain(table.t("FAF.Card.undoneBy", { name: "" }));
    expect(card).not.toMatch(/Family card|Карточка/);
    expect(secret).not.toContain(table.t("FAF.Mafia.Band.miss"));
  });

  it("draws a card once, though it is changed while a module slows its drawing", async () => {
    const slowly = `const { prototype } = CONFIG.ChatMessage.documentClass, { renderHTML } = prototype;
      let release; const changed = new Promise((resolve) => (release = resolve));
      Hooks.once("updateChatMessage", () => release());
      prototype.renderHTML = function (options) {
        prototype.renderHTML = renderHTML;
        return changed.then(() => renderHTML.call(this, options));
      }`;
    await run(gm, slowly);
    await run(
      player,
      `const { api } = game.system;
      await api.undo(await api.mafia.roll(fromUuidSync("${vito}"), { stat: "might" }))`,
    );
    expect(await gm.cards.count()).toBe(1);
    expect(await gm.cards.locator(".faf-card-undone").count()).toBe(1);
  });

  if (generation === 14)
    it("opens an item's sheet beside its owner's detached sheet", async () => {
      const sheet = await player.openSheet(vito);
      const opening = player.page.waitForEvent("popup");
      await action(sheet, "toggleControls").click();
      await action(sheet, "detach").click();
      const popup = await opening;
      await player.click(action(popup.locator(".application"), "openItem").first());
      expect(await popup.locator(".application").count()).toBe(2);
      expect(await player.page.locator(".application").count()).toBe(0);
      await run(player, `await fromUuidSync("${vito}").sheet.close()`);
    });

  it("draws the same with a module's helpers named like each of its variables", async () => {
    await rollFate();
    const drawAll = `const parts = [await game.messages.contents[0].renderHTML()];
      for (const actor of game.actors) for (const { sheet } of [actor, ...actor.items]) {
        sheet.editing = true;
        await sheet.render({ force: true });
        parts.push(sheet.element.querySelector(".window-content"));
        await sheet.close();
      }
      return parts.map((part) => part.innerHTML).join()`;
    const draw = () => gm.page.evaluate<string>(`(async () => { ${drawAll} })()`);
    const before = await draw();
    const names = variableNames();
    expect(names).toEqual(expect.arrayContaining(["min", "path", "label"]));
    await run(
      gm,
      `for (const name of ${JSON.stringify(names)}) Handlebars.helpers[name] ??= () => "a module's"`,
    );
    expect((await draw()) === before).toBe(true);
  });
});
