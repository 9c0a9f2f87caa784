import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Backstage } from "../support/requests.ts";
import { openTable, PAIRINGS, type Seat, type Table } from "../support/table.ts";
import {
  aim,
  booksOf,
  button,
  cardAt,
  FACES,
  flip,
  latestCard,
  press,
  rowButton,
  submit,
  textOf,
} from "./clicks.ts";
import { callApi } from "./moves-api.ts";

describe.each(PAIRINGS)("Moves that a table writes, on generation $generation", ({ generation, lang }) => {
  let table: Table;
  let gm: Seat, player: Seat;

  beforeAll(async () => {
    table = await openTable({ generation, lang });
    gm = await table.join("gm");
    player = await table.join("player1");
  });
  afterAll(() => table.close());

  it("lets a GM write a move with no code, which then plays as written", async () => {
    const tony = await table.createActor({ name: "Tony", type: "mafiaCharacter" }, { owner: "player1" });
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
    expect(await booksOf(gm, tony)).toMatchObject({ bucks: 3, heat: 1, xp: 1 });
  });

  it("posts the text of a move with no roll, and says where a track cut it short", async () => {
    const effects = [
      { kind: "bucks", amount: -1 },
      { kind: "heat", amount: -2 },
    ];
    const system = {
      roll: "none",
      description: "<p>An <em>envelope</em></p>",
      outcomes: { success: { effects } },
    };
    const items = [{ name: "Bribe", type: "move", system }];
    const data = { name: "Sal", type: "mafiaCharacter", items, system: { heat: { value: 1 } } };
    const sal = await table.createActor(data, { owner: "player1" });
    const bribe = rowButton(await player.openSheet(sal), "Bribe");
    await player.click(bribe);
    expect(await gm.lastCard.locator("em").textContent()).toBe("envelope");
    const track = gm.t("FAF.Mafia.Track.heat");
    expect(await textOf(gm.lastCard)).toContain(gm.t("FAF.Mafia.Card.cutShort", { track, amount: "−1" }));
    expect(await booksOf(gm, sal)).toMatchObject({ heat: 0, bucks: 0 });
    await player.click(bribe);
    expect(await player.notifications()).toEqual([player.t("FAF.Mafia.Refusal.cannotPay", { name: "Sal" })]);
  });

  it("gives a target heat and a debt, and then holds to the place where it happened", async () => {
    const effects = [
      { kind: "heat", amount: 1, subject: "target" },
      { kind: "credit", amount: 1 },
    ];
    const items = [
      { name: "Frame", type: "move", system: { roll: "none", outcomes: { success: { effects } } } },
    ];
    const framer = await table.createActor(
      { name: "Nick", type: "mafiaCharacter", items },
      { owner: "player1" },
    );
    const patsy = await table.createActor({ name: "Patsy", type: "mafiaCharacter" });
    await player.closeWindows();
    await player.click(rowButton(await player.openSheet(framer), "Frame"));
    const card = await latestCard(player);
    await press(player, cardAt(player, card), "FAF.Mafia.Card.debtWith");
    await player.click(button(cardAt(player, card), "Patsy"));
    expect(Object.values(await gm.read<object>(framer, "system.debts"))).toMatchObject([
      { party: { uuid: patsy }, role: "creditor", count: 1 },
    ]);

    await aim(player, card, "Patsy");
    await press(gm, cardAt(gm, card), "FAF.Mafia.Target.apply");
    await flip(gm, card, "safe");
    expect(await gm.notifications()).toEqual([gm.t("FAF.Mafia.Refusal.targetMarked", { name: "Patsy" })]);
    expect(await booksOf(gm, patsy)).toMatchObject({ heat: 1, xp: 1 });
  });

  it("keeps every track in bounds through any run of rolls, picks and flips, and undo restores the start", async () => {
    const effect = fc.record({
      kind: fc.constantFrom("heat", "xp", "bucks", "wounds", "modifier"),
      amount: fc.integer({ min: -3, max: 4 }),
    });
    const effects = fc.array(effect, { maxLength: 3 });
    const outcome = fc.record({ effects, picks: fc.constant(1), options: fc.tuple(fc.record({ effects })) });
    const marking = fc.record({ mark: fc.constantFrom("illegal", "safe"), value: fc.boolean() });
    const move = fc.record({
      illegal: fc.boolean(),
      outcomes: fc.record({ success: outcome, partial: outcome, miss: outcome }),
    });
    const items = fc.sample(move, 12).map((system) => ({ name: "Any", type: "move", system }));
    const actor = await table.createActor({ name: "Lucky", type: "mafiaCharacter", items });
    const state = async () => ({ ...(await gm.read<object>(actor, "system")), ledger: null });
    const start = await state();
    await gm.queueFaces(fc.sample(fc.integer({ min: 1, max: 6 }), 30));

    const backstage = new Backstage(table, gm);
    const markings = fc.sample(marking, items.length);
    const cards: string[] = [];
    for (const { _id } of await gm.read<{ _id: string }[]>(actor, "items")) {
      const { card, refused } = await callApi(gm, "roll", actor, {
        move: `${actor}.Item.${_id}`,
        override: true,
      });
      expect(refused).toBeUndefined();
      cards.unshift(card!);
      const uuid = `ChatMessage.${card}`;
      await backstage.send("gm", "mafia.chooseOptions", { card: uuid, chosen: [0] });
      await backstage.send("gm", "mafia.flipMark", { card: uuid, ...markings.pop() });
      const { heat, xp, wounds, status } = await booksOf(gm, actor);
      expect([xp < 5, wounds <= 3, status]).toEqual([true, true, heat === 5 ? "arrested" : "active"]);
    }
    expect(await state()).not.toEqual(start);
    for (const card of cards) await gm.page.evaluate(`game.system.api.undo(game.messages.get("${card}"))`);
    expect(await state()).toEqual(start);

    await gm.update(actor, { "system.xp.value": -1 });
    expect(await state()).toEqual(start);
  });
});
