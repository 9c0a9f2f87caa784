import type { Locator } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openTable, PAIRINGS, type Seat, type Table } from "../support/table.ts";
import {
  booksOf,
  button,
  cardAt,
  clickAs,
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
  undo,
} from "./clicks.ts";
import { callApi } from "./moves-api.ts";

const PACKED = {
  en: {
    move: "Red Herring",
    pay: "A witness wants paying",
    owe: "vouch",
    rattled: "rattled",
  },
  ru: {
    move: "Красная сельдь",
    pay: "заплатить",
    owe: "подтвердить",
    rattled: "нервы",
  },
};

describe.each(PAIRINGS)("Mafia moves on generation $generation", ({ generation, lang }) => {
  const other = lang === "ru" ? "en" : "ru";
  const herring = PACKED[lang];
  let table: Table;
  let gm: Seat, player: Seat, onlooker: Seat;
  let tony: string, sheet: Locator;

  const books = () => booksOf(onlooker, tony);
  const reset = (changes: Record<string, unknown> = {}) =>
    gm.update(tony, {
      "system.heat.value": 0,
      "system.xp.value": 0,
      "system.advances": 0,
      "system.bucks": 1,
      ...changes,
    });

  beforeAll(async () => {
    table = await openTable({ generation, lang });
    gm = await table.join("gm");
    player = await table.join("player1");
    onlooker = await table.join("player2", { lang: other });
  });
  afterAll(() => table.close());

  it("goes from a new character and a compendium to a card that everyone sees, in both languages", async () => {
    const made = await gm.createByDialog("actors", { name: "Tony <b>Thimble</b>", type: "mafiaCharacter" });
    await made.locator("[name='system.stats.wits']").fill("1");
    await made.locator("[name='system.stats.wits']").press("Enter");
    tony = (await gm.page.locator("#actors [data-uuid^=Actor]").getAttribute("data-uuid"))!;
    expect(await gm.read(tony, "prototypeToken")).toMatchObject({
      actorLink: true,
      bar1: { attribute: "wounds" },
    });
    for (const language of [lang, other] as const) {
      const pack = await gm.openPack(`mafia-moves-${language}`);
      await gm.drag(button(pack, PACKED[language].move), made.locator(".faf-masthead"));
    }
    await gm.closeWindows();
    await gm.update(tony, { ownership: { [player.userId]: 3, [onlooker.userId]: 3 } });

    for (const [seat, language] of [
      [onlooker, other],
      [player, lang],
    ] as const) {
      sheet = await seat.openActor("Tony <b>Thimble</b>");
      const card = await rollWith(seat, rowButton(sheet, PACKED[language].move), [5, 4]);
      for (const reader of [gm, player, onlooker]) {
        const text = await textOf(cardAt(reader, card).locator(".faf-card"));
        for (const part of [
          "Tony <b>Thimble</b>",
          PACKED[language].move,
          `${reader.t("FAF.Mafia.Stat.wits")} +1`,
          reader.t("FAF.Mafia.Band.success"),
        ])
          expect(text).toContain(part);
        expect(await textOf(cardAt(reader, card).locator(".faf-total"))).toMatch(/ 10$/);
      }
    }

    await gm.update(tony, { [`ownership.${onlooker.userId}`]: 2 });
    await onlooker.reload();
    const before = await player.cards.locator(".faf-card").allInnerTexts();
    await player.reload();
    expect(await player.cards.locator(".faf-card").allInnerTexts()).toEqual(before);
    const message = `ChatMessage.${await latestCard(player)}`;
    expect(await player.read(message, "rolls")).toMatchObject([{ class: "MoveRoll", total: 10 }]);
    sheet = await player.openSheet(tony);
  });

  it("marks a miss's XP and heat, follows the marks through an advance and an arrest, and undoes it all", async () => {
    await reset({ "system.heat.value": 4, "system.xp.value": 3 });
    const card = await rollWith(player, statTile(sheet, "wits"), "miss");
    expect(await books()).toMatchObject({ heat: 4, xp: 4, advances: 0 });

    await flip(player, card, "illegal");
    expect(await books()).toMatchObject({ heat: 5, xp: 0, advances: 1, status: "arrested" });
    const text = await textOf(cardAt(onlooker, card));
    for (const key of ["Cause.miss", "Cause.illegalMiss", "Cause.heat", "Status.arrested", "Card.advance"]) {
      expect(text).toContain(onlooker.t(`FAF.Mafia.${key}`));
    }
    expect(await cardAt(player, card).locator("[data-action=flip]").count()).toBe(0);
    expect(await textOf(player.page.locator(".faf-waiting"))).toContain(
      player.t("FAF.Mafia.Waiting.advance"),
    );

    const own = button(cardAt(player, card), player.t("FAF.Card.undo"));
    for (const [data, key] of [
      [{ action: "flip", key: "safe", value: "true" }, "FAF.Mafia.Refusal.ownFavour"],
      [{ action: "approve" }, "FAF.Refusal.gmOnly"],
      [{ action: "pickOne", key: "0" }, "FAF.Mafia.Refusal.alreadyChosen"],
    ] as const) {
      expect(await clickAs(player, own, data)).toEqual([player.t(key)]);
    }

    await flip(gm, card, "safe");
    expect(await books()).toMatchObject({ heat: 4, xp: 4, advances: 0, status: "active" });
    expect(await textOf(cardAt(player, card))).not.toContain(player.t("FAF.Mafia.Status.arrested"));
    await flip(player, card, "safe");
    expect(await books()).toMatchObject({ heat: 5, advances: 1, status: "arrested" });

    await gm.update(tony, { "system.advances": 0 });
    await flip(gm, card, "illegal");
    expect(await gm.notifications()).toEqual([
      gm.t("FAF.Mafia.Refusal.advanceSpent", { name: "Tony <b>Thimble</b>" }),
    ]);
    await gm.update(tony, { "system.advances": 1, name: "Tony" });

    await undo(player, card);
    expect(await books()).toMatchObject({ heat: 4, xp: 3, advances: 0, status: "active" });
  });

  it("undoes an earlier miss after a later one has made an advance", async () => {
    await reset({ "system.xp.value": 3 });
    const first = await rollWith(player, statTile(sheet, "might"), "miss");
    const second = await rollWith(player, statTile(sheet, "might"), "miss");
    await player.click(cardAt(player, second).locator("[data-action=chooseAdvance]"));
    await player.topWindow.locator("[name=stat][value=charisma]").check();
    await submit(player);
    expect(await gm.read(tony, "system")).toMatchObject({ stats: { charisma: 1 }, advances: 0 });
    await undo(player, await latestCard(player));
    await undo(player, first);
    expect(await books()).toMatchObject({ xp: 4, advances: 0 });
    await clickPip(player, sheet, "xp", 5);
    expect(await books()).toMatchObject({ xp: 0, advances: 1 });
  });

  it("asks for a modifier and the marks on a shift-click, and honours the GM's safe place", async () => {
    await reset();
    await press(gm, await gm.openSheet(tony), "FAF.Mafia.Sheet.safeForAll");
    expect(await textOf(sheet.locator(".faf-masthead"))).toContain(player.t("FAF.Mafia.Mark.safe"));
    await player.queueFaces([4, 4]);
    await player.click(statTile(sheet, "wits"), { modifiers: ["Shift"] });
    await player.topWindow.locator("[name=modifier]").fill("-3");
    await player.topWindow.locator("[name=illegal]").check();
    await submit(player);
    expect(await textOf(player.lastCard)).toContain(`${player.t("FAF.Mafia.Card.situation")} −3`);
    expect(await books()).toMatchObject({ heat: 0, xp: 1 });
    await press(gm, gm.topWindow, "FAF.Mafia.Sheet.safeForAll");
    await gm.closeWindows();
  });

  it("plays a move's options: a cost, a debt and a modifier", async () => {
    await reset({ "system.heat.value": 3 });
    const paid = await rollWith(player, rowButton(sheet, herring.move), "partial");
    expect(await cardAt(onlooker, paid).locator("button").filter({ hasText: herring.pay }).count()).toBe(0);
    await player.click(button(cardAt(player, paid), herring.pay));
    expect(await books()).toMatchObject({ heat: 2, bucks: 0, xp: 0 });

    await player.click(rowButton(sheet, herring.move));
    expect(await player.notifications()).toEqual([player.t("FAF.Mafia.Obstacle.broke", { name: "Tony" })]);
    await gm.queueFaces(FACES.partial);
    await gm.click(rowButton(await gm.openSheet(tony), herring.move));
    await submit(gm);
    await gm.closeWindows();
    const owed = await latestCard(gm);
    await player.click(button(cardAt(player, owed), herring.pay));
    expect(await player.notifications()).toEqual([player.t("FAF.Mafia.Refusal.cannotPay", { name: "Tony" })]);
    await player.click(button(cardAt(player, owed), herring.owe));
    await press(player, cardAt(player, owed), "FAF.Mafia.Card.debtWith");
    await cardAt(player, owed).locator("[name=stranger]").fill("Sal");
    await press(player, cardAt(player, owed), "FAF.Mafia.Card.recordDebt");
    const debts = async () => Object.values(await gm.read<object>(tony, "system.debts"));
    expect(await debts()).toMatchObject([{ party: { name: "Sal" }, role: "debtor", count: 1 }]);
    await undo(gm, owed);
    expect(await debts()).toEqual([]);

    await reset();
    const rattled = await rollWith(player, rowButton(sheet, herring.move), "partial");
    await player.click(button(cardAt(player, rattled), herring.rattled));
    expect(await textOf(sheet.locator(".faf-carried"))).toContain(herring.move);
    const next = await rollWith(player, statTile(sheet, "might"), [4, 3]);
    expect(await textOf(cardAt(gm, next))).toContain(`${herring.move} −1`);
    expect([await books(), await sheet.locator(".faf-carried").count()]).toMatchObject([{ xp: 1 }, 0]);
    await undo(player, next);
    await press(player, sheet, "FAF.Look.editMode");
    await player.click(sheet.locator("[data-action=dropModifier]"));
    await press(player, sheet, "FAF.Look.editMode");
    expect(await gm.read(tony, "system.modifiers")).toEqual({});
  });

  it.each([
    ["gm", true, true],
    ["blind", false, true],
    ["self", true, false],
  ] as const)("keeps a %s roll private, and its effects off the sheet", async (mode, rollerSees, gmSees) => {
    await reset();
    const before = { system: await gm.read(tony, "system"), cards: await gm.cards.count() };
    await player.setMode(mode);
    const card = await rollWith(player, rowButton(sheet, herring.move), "miss");
    await player.setMode("public");

    const sees = async (seat: Seat) =>
      (await cardAt(seat, card).innerHTML()).includes(seat.t("FAF.Mafia.Band.miss"));
    expect([await sees(player), await sees(gm), await sees(onlooker)]).toEqual([rollerSees, gmSees, false]);
    expect(await gm.read(tony, "system")).toEqual(before.system);
    expect(await gm.cards.count()).toBe(before.cards + 1);
    expect(await cardAt(player, card).locator("[data-action=approve]").count()).toBe(0);
    if (!gmSees) return;
    await press(gm, cardAt(gm, card), "FAF.Mafia.Card.approve");
    expect(await books()).toMatchObject({ heat: 1, xp: 2 });
  });

  it("asks the GM, and not the player, to finish a private roll that the GM made", async () => {
    await reset();
    await gm.queueFaces(FACES.partial);
    const { card } = await callApi(gm, "attack", tony, { visibility: "gm" });
    const asked = gm.t("FAF.Mafia.Waiting.choice", { move: gm.t("FAF.Mafia.Fight.withFists") });
    await expect.poll(() => textOf(gm.page.locator(".faf-waiting"))).toContain(asked);
    await undo(gm, card!);
  });

  it("serves macros, fires its hooks, and names the cause of each refusal", async () => {
    await reset();
    await onlooker.page.evaluate(`globalThis.heard = [];
      for (const hook of ["roll", "settled"]) Hooks.on("fateAndFamily." + hook, ({ id }) => heard.push([hook, id]));`);
    await player.queueFaces([...FACES.miss, ...FACES.miss]);
    const both = await Promise.all(
      [1, 2].map(() => callApi(player, "roll", tony, { stat: "might", illegal: true })),
    );
    expect(await books()).toMatchObject({ heat: 2, xp: 4 });
    expect(await onlooker.page.evaluate("heard")).toEqual(
      both.flatMap(({ card }) => [
        ["roll", card],
        ["settled", card],
      ]),
    );

    const cards = await gm.cards.count();
    for (const [seat, options, key, data] of [
      [onlooker, { stat: "wits" }, "FAF.Refusal.notYours", { name: "Tony" }],
      [player, {}, "FAF.Mafia.Refusal.whichStat", {}],
      [player, { stat: "luck" }, "FAF.Refusal.malformed", { field: "stat" }],
      [player, { stat: "wits", override: true }, "FAF.Refusal.gmOnly", {}],
    ] as const) {
      expect(await callApi(seat, "roll", tony, options)).toEqual({ refused: seat.t(key, data) });
    }
    expect(await gm.cards.count()).toBe(cards);
  });

  it("does not let a rewritten card touch someone else's character", async () => {
    await reset();
    const vito = await table.createActor({ name: "Vito", type: "mafiaCharacter" }, { owner: "player2" });
    const card = await rollWith(onlooker, statTile(await onlooker.openSheet(vito), "wits"), "miss");
    await onlooker.update(`ChatMessage.${card}`, { "system.roller.uuid": tony });
    await flip(gm, card, "illegal");
    const author = await gm.read<string>(`User.${onlooker.userId}`, "name");
    expect(await gm.notifications()).toEqual([
      gm.t("FAF.Mafia.Refusal.notAuthors", { author, name: "Tony" }),
    ]);
    await undo(onlooker, card);
    expect([await books(), await booksOf(gm, vito)]).toMatchObject([{ heat: 0, xp: 0 }, { xp: 0 }]);
  });

  it("keeps one's own books with no GM online", async () => {
    await gm.leave();
    await flip(player, await rollWith(player, statTile(sheet, "wits"), "miss"), "illegal");
    expect(await books()).toMatchObject({ heat: 1, xp: 2 });
  });
});
