import { expect, it } from "vitest";
import { describeFamily, undo } from "./cast.ts";
import {
  booksOf,
  button,
  cardAt,
  clickPip,
  FACES,
  flip,
  latestCard,
  press,
  rollWith,
  rowButton,
  statTile,
  submit,
  textOf,
} from "./clicks.ts";
import { callApi } from "./moves-api.ts";

const RED_HERRING = { en: "Red Herring", ru: "Красная сельдь" };

describeFamily("Mafia moves", (family) => {
  it("goes from a new character and a compendium to a card that everyone sees, in both languages", async () => {
    const { table, gm, p1: player } = family;
    const [lang, other] =
      (await player.page.evaluate("game.i18n.lang")) === "ru"
        ? (["ru", "en"] as const)
        : (["en", "ru"] as const);
    const onlooker = await table.join("player2", { lang: other });
    const made = await gm.createByDialog("actors", { name: "Tony <b>Thimble</b>", type: "mafiaCharacter" });
    await made.locator("[name='system.stats.wits']").fill("1");
    await made.locator("[name='system.stats.wits']").press("Enter");
    const listed = gm.page.locator("#actors [data-uuid^=Actor]", { hasText: "Thimble" });
    const tony = (await listed.getAttribute("data-uuid"))!;
    expect(await gm.read(tony, "prototypeToken")).toMatchObject({
      actorLink: true,
      bar1: { attribute: "wounds" },
    });
    await press(gm, await gm.openTab("compendium"), "FAF.Habits.Packs.all");
    for (const language of [lang, other] as const) {
      const pack = await gm.openPack(`mafia-moves-${language}`);
      await gm.drag(button(pack, RED_HERRING[language]), made.locator(".faf-masthead"));
    }
    await gm.closeWindows();
    await gm.update(tony, { ownership: { [player.userId]: 3, [onlooker.userId]: 3 } });

    for (const [seat, language] of [
      [onlooker, other],
      [player, lang],
    ] as const) {
      const sheet = await seat.openActor("Tony <b>Thimble</b>");
      const card = await rollWith(seat, rowButton(sheet, RED_HERRING[language]), [5, 4]);
      for (const reader of [gm, player, onlooker]) {
        const text = await textOf(cardAt(reader, card).locator(".faf-card"));
        for (const part of [
          "Tony <b>Thimble</b>",
          RED_HERRING[language],
          `${reader.t("FAF.Mafia.Stat.wits")} +1`,
          reader.t("FAF.Mafia.Band.success"),
        ])
          expect(text).toContain(part);
        expect(await textOf(cardAt(reader, card).locator(".faf-total"))).toMatch(/ 10$/);
      }
    }

    await onlooker.leave();
    const before = await player.cards.locator(".faf-card").allInnerTexts();
    await player.reload();
    expect(await player.cards.locator(".faf-card").allInnerTexts()).toEqual(before);
    const message = `ChatMessage.${await latestCard(player)}`;
    expect(await player.read(message, "rolls")).toMatchObject([{ class: "MoveRoll", total: 10 }]);
  });

  it("flips a card's marks, takes the advance that it earns, and marks XP by hand", async () => {
    const { gm, p1: player, tony } = family;
    const sheet = await player.openSheet(tony);
    await clickPip(player, sheet, "xp", 3);
    const card = await rollWith(player, statTile(sheet, "wits"), "miss");
    await flip(player, card, "illegal");
    expect(await textOf(player.page.locator(".faf-waiting"))).toContain(
      player.t("FAF.Mafia.Waiting.advance"),
    );
    await flip(gm, card, "safe");
    expect(await booksOf(gm, tony)).toMatchObject({ heat: 0, xp: 4, advances: 0 });
    await flip(player, card, "safe");

    await player.click(cardAt(player, card).locator("[data-action=chooseAdvance]"));
    await player.topWindow.locator("[name=stat][value=charisma]").check();
    await submit(player);
    expect(await gm.read(tony, "system")).toMatchObject({ stats: { charisma: 1 }, advances: 0 });

    const offer = player.page.locator(`#chat [data-message-id="${card}"] [data-action=chooseAdvance]`);
    expect(await offer.count()).toBe(0);
    await player.click(player.lastCard.locator("[data-action=undo]"));
    expect(await offer.count()).toBe(1);
  });

  it("asks for a modifier and the marks on a shift-click, and honours the GM's safe place", async () => {
    const { gm, p1: player, tony } = family;
    const sheet = await player.openSheet(tony);
    await press(gm, await gm.openSheet(tony), "FAF.Mafia.Sheet.safeForAll");
    expect(await textOf(sheet.locator(".faf-masthead"))).toContain(player.t("FAF.Mafia.Mark.safe"));
    await player.queueFaces([4, 4]);
    await player.click(statTile(sheet, "wits"), { modifiers: ["Shift"] });
    await player.topWindow.locator("[name=modifier]").fill("-3");
    await player.topWindow.locator("[name=illegal]").check();
    await submit(player);
    expect(await textOf(player.lastCard)).toContain(`${player.t("FAF.Mafia.Card.situation")} −3`);
    expect(await booksOf(gm, tony)).toMatchObject({ heat: 0, xp: 1 });
    await press(gm, gm.topWindow, "FAF.Mafia.Sheet.safeForAll");
  });

  it("lets the GM override a hindrance, and plays an option's debt and modifier", async () => {
    const { table, gm, p1: player } = family;
    const effects = [
      { kind: "debt", amount: 1 },
      { kind: "modifier", amount: -1 },
    ];
    const system = {
      roll: "none",
      needsResources: true,
      description: "<p>An <em>envelope</em></p>",
      outcomes: { success: { picks: 1, options: [{ text: "Owe one", effects }, { text: "Walk away" }] } },
    };
    const data = {
      name: "Nick",
      type: "mafiaCharacter",
      system: { bucks: 0 },
      items: [{ name: "Bribe", type: "move", system }],
    };
    const nick = await table.createActor(data, { owner: "player1" });
    const sheet = await player.openSheet(nick);
    await player.click(rowButton(sheet, "Bribe"));
    expect(await player.notifications()).toEqual([player.t("FAF.Mafia.Obstacle.broke", { name: "Nick" })]);
    await gm.click(rowButton(await gm.openSheet(nick), "Bribe"));
    await submit(gm);
    expect(await player.lastCard.locator("em").textContent()).toBe("envelope");

    const debts = async () => Object.values(await gm.read<object>(nick, "system.debts"));
    await player.click(button(player.lastCard, "Owe one"));
    await press(player, player.lastCard, "FAF.Mafia.Card.debtWith");
    await player.lastCard.locator("[name=stranger]").fill("Sal");
    await press(player, player.lastCard, "FAF.Mafia.Card.recordDebt");
    expect(await debts()).toMatchObject([{ party: { name: "Sal" }, count: 1 }]);
    await undo(gm);
    expect(await sheet.locator(".faf-carried").count()).toBe(0);

    await gm.update(nick, { "system.bucks": 1 });
    await player.click(rowButton(sheet, "Bribe"));
    await player.click(button(player.lastCard, "Owe one"));
    await press(player, player.lastCard, "FAF.Mafia.Card.debtWith");
    await player.click(button(player.lastCard, "Lou"));
    expect(await debts()).toMatchObject([{ party: { name: "Lou" }, count: 1 }]);

    expect(await textOf(sheet.locator(".faf-carried"))).toContain("Bribe");
    await press(player, sheet, "FAF.Look.editMode");
    await player.click(sheet.locator("[data-action=dropModifier]"));
    await press(player, sheet, "FAF.Look.editMode");
    expect(await gm.read(nick, "system.modifiers")).toEqual({});
  });

  it("lets a GM write a move with no code, which then plays as written", async () => {
    const { table, gm, p1: player, tony } = family;
    const sheet = await player.openSheet(tony);
    const editor = await gm.createByDialog("items", { name: "Sure Bet", type: "move" });
    const set = async (name: string, value: string) => {
      const control = editor.locator(`[name='${name}']`);
      if (await control.evaluate(({ localName }) => localName === "select"))
        await control.selectOption(value);
      else await control.fill(value).then(() => control.blur());
      await table.quiet();
    };
    const add = (action: string, key: string) =>
      gm.click(editor.locator(`[data-action=${action}][data-key='${key}']`));
    await set("system.roll", "ask");
    await set("outcomes.partial.text", "The horse <i>wins</i>");
    for (const [index, text] of ["Mistake", "Cash in", "Get noticed", "Walk away"].entries()) {
      await add("addOption", "outcomes.partial");
      await set(`outcomes.partial.options.${index}.text`, text);
    }
    await add("removeEntry", "outcomes.partial.options.0");
    await add("addEffect", "outcomes.partial.options.0");
    await set("outcomes.partial.options.0.effects.0.kind", "bucks");
    await set("outcomes.partial.options.0.effects.0.amount", "2");
    await add("addEffect", "outcomes.partial.options.1");
    await set("outcomes.partial.picks", "2");
    await press(gm, editor, "FAF.Look.editMode");
    expect(await textOf(editor)).toContain(`Cash in ${gm.t("FAF.Mafia.Track.bucks")} +2`);
    await gm.closeWindows();
    await gm.drag(
      button(await gm.openTab("items"), "Sure Bet"),
      (await gm.openSheet(tony)).locator(".faf-masthead"),
    );
    await gm.closeWindows();

    await player.queueFaces(FACES.partial);
    await player.click(rowButton(sheet, "Sure Bet"));
    await player.topWindow.locator("[name=stat][value=wits]").check();
    await submit(player);
    expect(await textOf(gm.lastCard)).toContain("The horse <i>wins</i>");
    await player.lastCard.getByLabel("Cash in").check();
    await press(player, player.lastCard, "FAF.Mafia.Card.confirmPicks");
    expect(await player.notifications()).toEqual([player.t("FAF.Mafia.Card.pick", { count: 2 })]);
    await player.lastCard.getByLabel("Get noticed").check();
    await press(player, player.lastCard, "FAF.Mafia.Card.confirmPicks");
    expect(await booksOf(gm, tony)).toMatchObject({ bucks: 5, heat: 1, xp: 1 });
  });

  it("keeps a private roll out of the page of whoever may not see it, until the GM lets it land", async () => {
    const { table, gm, p1: player, tony } = family;
    const onlooker = await table.join("player2");
    const sheet = await player.openSheet(tony);
    for (const [mode, readers] of [
      ["self", [true, false, false]],
      ["gm", [true, true, false]],
      ["blind", [false, true, false]],
    ] as const) {
      await player.setMode(mode);
      const card = await rollWith(player, statTile(sheet, "wits"), "miss");
      const sees = [player, gm, onlooker].map(async (seat) =>
        (await cardAt(seat, card).innerHTML()).includes(seat.t("FAF.Mafia.Band.miss")),
      );
      expect(await Promise.all(sees), mode).toEqual(readers);
    }
    await player.setMode("public");
    await onlooker.leave();
    await press(gm, gm.lastCard, "FAF.Mafia.Card.approve");
    expect(await booksOf(player, tony)).toMatchObject({ xp: 1 });
  });

  it("fires its hooks on another client, once for each of a macro's rolls", async () => {
    const { table, gm, p1: player, tony } = family;
    await player.page.evaluate(`globalThis.heard = [];
      for (const hook of ["roll", "settled"]) Hooks.on("fateAndFamily." + hook, ({ id }) => heard.push([hook, id]));`);
    const both = await Promise.all([1, 2].map(() => callApi(gm, "roll", tony, { stat: "might" })));
    await table.quiet();
    expect(await player.page.evaluate("heard")).toEqual(
      both.flatMap(({ card }) => [
        ["roll", card],
        ["settled", card],
      ]),
    );
  });
});
