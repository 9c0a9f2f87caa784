import { beforeEach, describe, expect, it } from "vitest";
import { aspect, consequence, extra } from "../../support/fate.ts";
import { type TableUser, type Untyped } from "../../support/table.ts";
import { anna, boris, gm, player1, player2, scene, setScene, t, table, troll } from "./play.ts";
import { boosts, defend, invoke, item, offered, points, roll, score, send, snapshot } from "./play.ts";

beforeEach(() => setScene());

const HELP = { effect: "help" };
const HINDER = { effect: "hinder" };

/** Gives the nth invoke of the card, as a payload. */
const nth = (card: Untyped, index: number) => ({ invoke: card.system.invokes[index].id });

/** The aspect's row in the user's list of what can be invoked. */
const listed = async (user: TableUser, card: Untyped, name: string) =>
  (await offered(user, card, "invoke")).find(({ text }) => text.includes(name));

describe("an invoke", () => {
  async function invokedFourWays() {
    const card = await roll(anna, "forceful", { dice: -2, difficulty: 2 });
    await invoke(anna, card, "Strong as an ox");
    await invoke(boris, card, "Loyal friend", HELP);
    await invoke(null, card, "Rotten plank", HINDER);
    expect(await score(card)).toBe("5:4 success");
    return invoke(anna, card, "Thick fog", { effect: "reroll", dice: -4 });
  }

  it("adds, helps, hinders or rerolls, at its invoker's cost", async () => {
    const card = await invokedFourWays();
    expect([await score(card), card.rolls.length]).toEqual(["3:4 failure", 2]);
    expect(points()).toEqual({ anna: 1, boris: 2, pool: 1 });
    expect(await gm.text(card)).toContain("Rotten plank");
    expect(await player1.text(card, { panel: "invoke" })).not.toContain("Rotten plank");
  });

  it("is taken back by its invoker, and a reroll or the GM's own only by the GM", async () => {
    const card = await invokedFourWays();
    const [help, hindrance, reroll] = [1, 2, 3].map((index) => nth(card, index));
    const takeBack = (user: TableUser, which?: object) => send(user, "fate.takeBackInvoke", card, which);
    expect(await offered(player1, card, "takeBackInvoke")).toHaveLength(1);
    await expect(takeBack(player1, help)).toBeRefused("notYours", { name: "Boris" });
    await expect(takeBack(player1, hindrance)).toBeRefused("gmTakesBack");
    await expect(takeBack(player1, reroll)).toBeRefused("gmTakesBack");

    await takeBack(player2, help);
    await expect(takeBack(player2, help)).toBeRefused("invokeGone");
    await takeBack(gm, reroll);
    expect([await score(card), points()]).toEqual(["3:4 failure", { anna: 2, boris: 3, pool: 1 }]);
    await gm.api.undo(card);
    expect(points()).toEqual({ anna: 3, boris: 3, pool: 2 });
  });

  it("counts once for a side, whoever makes it", async () => {
    const card = await invoke(anna, await roll(anna, "forceful"), "Strong as an ox");
    await expect(invoke(anna, card, "Strong as an ox")).toBeRefused("aspectUsed");
    await expect(invoke(boris, card, "Strong as an ox", HELP)).toBeRefused("aspectUsed");
    expect(await listed(player2, card, "Strong as an ox")).toMatchObject({
      disabled: true,
      text: expect.stringContaining(t("Invoke.Price.aspectUsed")),
    });
  });

  it("is refused what is not the invoker's to use, and costs nothing", async () => {
    await table.give(troll, aspect("A troll's opening", { kind: "boost" }));
    const card = await roll(anna, "forceful", { target: troll });
    const before = snapshot();
    await expect(invoke(anna, card, "Strong as an ox", { user: player2 })).toBeRefused("notYours", {
      name: "Anna",
    });
    await expect(invoke(null, card, "Thick fog", { ...HINDER, user: player2 })).toBeRefused("gmOnly");
    await expect(invoke(anna, card, "Rotten plank")).toBeRefused("outOfReach");
    await expect(invoke(anna, card, "No such aspect")).toBeRefused("itemGone");
    await expect(invoke(anna, card, "Strong as an ox", HELP)).toBeRefused("effectUnavailable");
    await expect(invoke(boris, card, "Loyal friend", { ...HINDER, party: "opposing" })).toBeRefused(
      "wrongParty",
    );
    await expect(invoke(anna, card, "A troll's opening")).toBeRefused("othersBoost");
    expect(await listed(player1, card, "A troll's opening")).toBeUndefined();
    expect(snapshot()).toEqual(before);

    await gm.send("fate.setSide", { scene: scene.uuid, actor: boris.uuid, side: null });
    await expect(invoke(boris, card, "Thick fog", HELP)).toBeRefused("notInCast");
  });

  it("backs whichever of two allies its invoker names", async () => {
    const card = await defend(player2, await roll(anna, "forceful", { target: boris }), "quick");
    await invoke(await table.createActor(extra(1)), card, "Quirk 1", { ...HELP, party: "opposing" });
    expect(await score(card)).toBe("3:4 failure");
  });

  it("comes too late for the acting side after the defence, but for a GM or by a setting", async () => {
    const [burden] = await table.give(troll, consequence("Cracked tusk", "mild"));
    const card = await roll(anna, "forceful", { target: troll });
    await defend(gm, card, "forceful", { dice: 3, burden });
    expect(await score(card)).toBe("5:6 failure");
    expect(await player1.buttons(card)).not.toContain("panel");
    await expect(invoke(anna, card, "Thick fog")).toBeRefused("turnOver");

    await invoke(anna, card, "Strong as an ox", { user: gm });
    await table.setSetting("fateLateInvokes", true);
    await invoke(anna, card, "Thick fog");
    expect(await score(card)).toBe("9:6 style");
  });

  it("reaches every character of a crowded scene, though the card lists them only when asked", async () => {
    for (let number = 0; number < 10; number += 1) await table.createActor(extra(number));
    const card = await roll(anna, "forceful");
    expect(await player1.text(card)).toMatch(/Boris Extra 0 .*Extra 9 Troll/);
    expect(await player1.text(card)).not.toContain(t("Card.everyone"));

    const last = await table.createActor(extra(10));
    expect(await player1.text(card)).toContain(`${t("Card.none")} Troll`);
    expect(await player1.text(card)).not.toMatch(/Boris|Extra/);
    await gm.update(player2.document, { character: boris.id });
    await send(player1, "fate.arrange", card, { action: "advantage" });
    expect(await player1.text(card)).toContain(`${t("Card.none")} Boris Troll`);
    await send(player1, "fate.arrange", card, {
      aim: item("Quirk 1").uuid,
      target: item("Quirk 2").parent.uuid,
    });

    for (const user of [player1, player2, gm]) {
      expect(await user.text(card, { panel: "invoke" })).not.toMatch(/Extra 4|Quirk 4/);
      expect(await user.text(card, { panel: "invoke", draft: { everyone: true } })).toContain("Quirk 4");
    }
    await invoke(boris, card, "Quirk 3", HELP);
    await invoke(item("Quirk 4").parent, card, "Quirk 4", HELP);
    expect([await score(card), points()]).toEqual(["7", { anna: 3, boris: 2, pool: 2 }]);

    await gm.do(() => last.delete());
    await gm.update(boris, { name: "Zed" });
    expect(await player1.text(await roll(anna, "forceful"))).toContain("Extra 9 Zed Troll");
  });
});

describe("the price of an invoke", () => {
  it("is an ally's boost, which comes back with the invoke", async () => {
    await table.give(boris, aspect("An opening", { kind: "boost" }));
    const card = await invoke(anna, await roll(anna, "forceful"), "An opening");
    expect([await score(card), boosts(boris), points().anna]).toEqual(["5", 0, 3]);
    await send(player1, "fate.takeBackInvoke", card, nth(card, 0));
    expect(boosts(boris)).toBe(1);
  });

  it("is a free invoke of one's side first; where they stack, all of them and one point", async () => {
    const [ground] = await table.give(
      scene,
      aspect("High ground", { kind: "situation", freeInvokes: { players: 2, opponents: 1 } }),
    );
    const card = await invoke(anna, await roll(anna, "forceful"), "High ground");
    expect(ground.system.freeInvokes).toMatchObject({ players: 1, opponents: 1 });
    await expect(invoke(anna, card, "High ground")).toBeRefused("aspectUsed");

    await table.setSetting("fateStackFreeInvokes", true);
    await invoke(anna, card, "High ground");
    expect(points().anna).toBe(3);
    await invoke(anna, card, "High ground");
    expect([await score(card), points().anna]).toEqual(["9", 2]);
    await expect(invoke(anna, card, "High ground")).toBeRefused("aspectUsed");
  });

  it("is a point from the hand, then from the wallet, up to three an episode", async () => {
    await gm.update(anna, { system: { fatePoints: 1, wallet: 5, walletSpent: 2 } });
    const card = await invoke(anna, await roll(anna, "forceful"), "Loyal friend");
    expect(anna.system).toMatchObject({ fatePoints: 0, wallet: 5 });
    await invoke(anna, card, "Thick fog");
    expect(anna.system).toMatchObject({ fatePoints: 0, wallet: 4, walletSpent: 3 });
    await expect(invoke(anna, card, "Strong as an ox")).toBeRefused("noPoints", { name: "Anna" });
    expect((await listed(player1, card, "Strong as an ox")).text).toContain(t("Invoke.Price.noPoints"));
  });

  it("cannot be paid from an empty hand or an empty pool", async () => {
    await gm.update(anna, { "system.fatePoints": 0 });
    await gm.update(scene, { "system.pool": 0 });
    const card = await roll(anna, "forceful", { target: troll });
    await expect(invoke(anna, card, "Strong as an ox")).toBeRefused("noPoints", { name: "Anna" });
    await expect(invoke(troll, card, "Stone skin", HINDER)).toBeRefused("noPoints");
  });
});

describe("a consequence invoked against its sufferer", () => {
  let card: Untyped;

  beforeEach(async () => {
    await table.give(
      anna,
      consequence("Limp", "mild", { freeInvokes: { opponents: 1 } }),
      consequence("Dazed", "moderate"),
    );
    card = await roll(troll, "quick", { target: anna });
    await invoke(troll, card, "Limp");
    await invoke(troll, card, "Dazed", HINDER);
  });

  it("pays them when the roll is settled, unless they have paid to refuse it", async () => {
    await table.give(troll, consequence("Cracked tusk", "mild"));
    await send(player1, "fate.refuseInvoke", card, nth(card, 1));
    await defend(player1, card, "quick");
    expect(await score(card)).toBe("4:2 success");
    await invoke(boris, card, "Cracked tusk", HELP);
    expect(points()).toEqual({ anna: 2, boris: 2, pool: 1 });
    await player1.api.fate.settle(card);
    expect([points(), boosts(troll)]).toEqual([{ anna: 3, boris: 2, pool: 2 }, 1]);
  });

  it("is refused once, by its sufferer, for a point that comes back with the invoke", async () => {
    const refuse = (user: TableUser, index: number) =>
      send(user, "fate.refuseInvoke", card, nth(card, index));
    await gm.update(anna, { "system.fatePoints": 1 });
    await invoke(troll, card, "Stone skin");
    await expect(refuse(player1, 2)).toBeRefused("nothingToRefuse");
    await expect(refuse(player2, 1)).toBeRefused("notYours", { name: "Anna" });
    await refuse(player1, 1);
    await expect(refuse(player1, 1)).toBeRefused("nothingToRefuse");
    await expect(refuse(player1, 0)).toBeRefused("noPoints", { name: "Anna" });

    await send(gm, "fate.takeBackInvoke", card, nth(card, 1));
    expect(points()).toMatchObject({ anna: 1, pool: 1 });
  });

  it("pays them even if they concede", async () => {
    await player1.api.fate.concede(anna);
    expect(points().anna, "three in hand, three for conceding, two for the invokes").toBe(8);
  });
});

describe("a compel", () => {
  const compel = (name: string, user = gm) => user.send("fate.offerCompel", { aspect: item(name).uuid });

  it("is offered by the GM, on a character's aspect, where the table plays them", async () => {
    await expect(compel("Strong as an ox")).toBeRefused("compelsOff");
    await table.setSetting("fateCompels", true);
    await expect(compel("Strong as an ox", player2)).toBeRefused("gmOnly");
    await expect(compel("Thick fog")).toBeRefused("needsCharacter", { name: "Thick fog" });
    const card = await compel("Strong as an ox");
    expect(player1.waiting()).toMatchObject([{ card: card.uuid }]);
  });

  it.each([
    [true, 4],
    [false, 2],
  ])("answered with %s leaves %i points, and is the GM's to undo", async (accepted, left) => {
    await table.setSetting("fateCompels", true);
    const card = await compel("Strong as an ox");
    const answer = (user: TableUser) => send(user, "fate.answerCompel", card, { accepted });
    expect(await player2.buttons(card)).not.toContain("answer");
    await expect(answer(player2)).toBeRefused("notYours", { name: "Anna" });
    await answer(player1);
    await expect(answer(player1)).toBeRefused("answered");
    expect(points().anna).toBe(left);

    await player1.api.undo(card);
    expect([points().anna, card.system.settled]).toEqual([3, false]);
    await expect(player1.api.undo(card)).toBeRefused("undoOthersCard");
    await gm.api.undo(card);
    expect(points().anna).toBe(3);
  });
});
