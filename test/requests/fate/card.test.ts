/** What a roll card keeps, what it takes people to mean, and what it says. */
import { beforeEach, describe, expect, it } from "vitest";
import { consequence, stunt } from "../../support/fate.ts";
import type { TableUser, Untyped } from "../../support/table.ts";
import { anna, boris, gm, player1, player2, scene, setScene, t, table, troll } from "./play.ts";
import { defend, invoke, item, marked, namesOf, offered, roll, score, send } from "./play.ts";

beforeEach(() => setScene());

const field = async (user: TableUser, card: Untyped, name: string) =>
  (await user.controls(card)).find((control) => control.name === name);

describe("what is typed on a card", () => {
  it("names the aspect whoever settles, and again after the card is reopened", async () => {
    const card = await roll(anna, "clever", { action: "advantage", difficulty: 0 });
    expect(await field(player1, card, "aspectName")).toMatchObject({ change: "nameAspect" });
    await send(player1, "fate.choose", card, { aspectName: "High ground" });
    await invoke(anna, card, "Thick fog");
    await gm.api.fate.settle(card);
    expect(namesOf(scene, "aspect")).toContain("High ground");

    await send(gm, "fate.reopen", card);
    await player1.api.fate.settle(card, { aspectName: "Higher still" });
    await send(gm, "fate.reopen", card);
    expect(await field(gm, card, "aspectName")).toMatchObject({ value: "Higher still" });
  });

  it("keeps the victim's consequence and the way to absorb, for the GM and after reopening", async () => {
    const card = await roll(troll, "forceful", { target: anna, difficulty: 0 });
    const marking = { shifts: 3, boxes: [1], slots: ["mild"] };
    await send(player1, "fate.prepare", card, { marking, consequenceNames: { mild: ["Split lip"] } });
    expect(await field(gm, card, "mild0-name")).toMatchObject({ value: "Split lip" });
    await gm.api.fate.absorb(card, { boxes: [1], consequences: ["mild"] });
    expect(namesOf(anna, "consequence")).toEqual(["Split lip"]);

    await send(gm, "fate.reopen", card);
    await player1.api.fate.absorb(card, { consequences: [{ severity: "moderate", name: "Broken arm" }] });
    await send(gm, "fate.reopen", card);
    const ticks = (await player1.controls(card)).filter(({ checked }) => checked);
    expect(ticks.map(({ name }) => name)).toEqual(["moderate0-for-3"]);
    expect(await field(player1, card, "moderate0-name")).toMatchObject({ value: "Broken arm" });
  });

  it("keeps the name of a consequence that a stunt deals", async () => {
    const [berserker] = await table.give(troll, stunt("Berserker", { effect: "wound" }));
    const card = await roll(troll, "forceful", { stunt: berserker, target: anna, difficulty: 0 });
    await player1.api.fate.settle(card, { consequenceName: "Black eye" });
    await send(gm, "fate.reopen", card);
    await gm.api.fate.settle(card);
    expect(namesOf(anna, "consequence")).toEqual(["Black eye"]);
  });

  it("keeps the consequence that the defender means to turn against themself", async () => {
    const [limp] = await table.give(anna, consequence("Limp", "mild"));
    const card = await roll(troll, "forceful", { target: anna });
    await expect(send(player2, "fate.prepare", card, { plannedBurden: limp.uuid })).toBeRefused("notYours");
    await send(player1, "fate.prepare", card, { plannedBurden: limp.uuid });
    await invoke(anna, card, "Thick fog", { effect: "hinder" });
    expect(card.system.plannedBurden).toBe(limp.uuid);
  });
});

describe("an aspect made in play", () => {
  it("is renamed by its maker alone, on its card too, which can still be reopened and undone", async () => {
    const card = await player1.api.fate.settle(
      await roll(anna, "clever", { action: "advantage", difficulty: 0 }),
    );
    const [{ key: aspect }] = await offered(player1, card, "rename");
    expect(await player2.buttons(card)).not.toContain("rename");
    await expect(player2.send("fate.renameAspect", { aspect, name: "Mine" })).toBeRefused("notMaker");
    await player1.send("fate.renameAspect", { aspect, name: "High ground" });
    expect(await player2.text(card)).not.toContain(t("Unnamed.aspect"));

    await send(gm, "fate.reopen", card);
    await player1.api.fate.settle(card);
    await player1.send("fate.renameAspect", { aspect: item("High ground").uuid, name: "A ledge" });
    await gm.api.undo(card);
    expect(namesOf(scene, "aspect")).toEqual(["Rotten plank", "Thick fog"]);
  });
});

describe("a target", () => {
  it("is not dropped for a difficulty, which a player cannot set beside it", async () => {
    const card = await roll(anna, "forceful", { target: troll });
    expect(await field(player1, card, "difficulty")).toBeUndefined();
    await expect(send(player1, "fate.arrange", card, { difficulty: 1 })).toBeRefused("targetDefends");
    await send(gm, "fate.arrange", card, { difficulty: 1 });
    await gm.api.fate.absorb(card);
    expect(marked(troll)).toEqual([2]);
  });

  it("is missed by a card that has none, which says that nobody takes the damage", async () => {
    const card = await roll(anna, "forceful", { action: "attack", difficulty: 1 });
    expect(await player1.text(card)).toContain("2 shifts of damage, which nobody takes");
    expect(player1.waiting()).toEqual([]);
  });

  it("that is a foe makes the roll an attack, unless the action was picked", async () => {
    const card = await roll(anna, "forceful");
    const actionAfter = async (payload: object) =>
      (await send(player1, "fate.arrange", card, payload)).system.action;
    expect(await actionAfter({ target: boris.uuid })).toBe("overcome");
    expect(await actionAfter({ target: troll.uuid })).toBe("attack");
    expect(await actionAfter({ target: null })).toBe("overcome");
    await actionAfter({ action: "overcome" });
    expect(await actionAfter({ target: troll.uuid })).toBe("overcome");
  });

  it("is never the roller, whose own token is passed over", async () => {
    player1.target(await table.placeToken(anna));
    expect((await roll(anna, "forceful")).system).toMatchObject({ action: "overcome", target: null });
    await expect(roll(anna, "forceful", { target: anna })).toBeRefused("selfTarget");
  });

  it("who has defended leaves the action, and nothing else, for the GM to change", async () => {
    const card = await defend(
      gm,
      await roll(anna, "forceful", { action: "overcome", target: troll }),
      "careful",
    );
    expect(await player1.buttons(card)).not.toContain("setAction");
    expect((await offered(gm, card, "setAction")).map(({ key }) => key)).toEqual([
      "overcome",
      "advantage",
      "attack",
    ]);
    for (const change of [{ action: "defend" }, { target: boris.uuid }, { difficulty: 0 }])
      await expect(send(gm, "fate.arrange", card, change)).toBeRefused("defended");
    await send(gm, "fate.arrange", card, { action: "attack" });
    await gm.api.fate.absorb(card);
    expect(marked(troll)).toEqual([2]);
  });
});

describe("Defend, picked on a card", () => {
  it("answers the attack that waits, with the dice that were thrown", async () => {
    const attack = await roll(troll, "forceful", { target: anna });
    const own = await roll(anna, "quick", { dice: -1 });
    await invoke(anna, own, "Thick fog");
    await expect(send(player1, "fate.arrange", own, { action: "defend" })).toBeRefused("invokedElsewhere");
    await send(player1, "fate.takeBackInvoke", own, { invoke: own.system.invokes[0].id });
    await send(player1, "fate.arrange", own, { action: "defend" });
    expect([await score(attack), attack.rolls.length]).toEqual(["3:1 success", 2]);
    expect(await gm.text(own)).toContain("now the defence against: Attack 3, Troll → Anna");
    expect(await gm.buttons(own)).toEqual(["copy", "undo"]);
    await expect(send(gm, "fate.reopen", own)).toBeRefused("moved");
  });

  it("does not answer an attack that came after the dice", async () => {
    const kept = await roll(anna, "quick", { dice: 4 });
    await gm.update(kept, { timestamp: kept.timestamp - 1 });
    const attack = await roll(troll, "forceful", { target: anna });
    await send(player1, "fate.arrange", kept, { action: "defend" });
    expect([attack.system.defence, kept.system.state]).toEqual([null, "open"]);
  });
});

describe("a card with someone deleted", () => {
  it.each(["open", "settled"])(
    "offers nothing but Undo once the attacker is gone, while %s",
    async (state) => {
      const card = await defend(player1, await roll(troll, "forceful", { target: anna }), "careful");
      if (state === "settled") await player1.api.fate.settle(card);
      await gm.do(() => troll.delete());
      expect([await player1.buttons(card), await gm.buttons(card)]).toEqual([["copy"], ["copy", "undo"]]);
      expect(await player1.text(card)).toContain(t("Card.missing", { name: "Troll" }));
    },
  );

  it("offers no defence for a deleted token, and takes another opposition", async () => {
    const token = await table.placeToken(troll);
    const card = await roll(anna, "forceful", { target: token.actor });
    await gm.do(() => token.delete());
    expect(await gm.buttons(card)).not.toContain("defend");
    await send(player1, "fate.arrange", card, { difficulty: 1 });
    expect([card.system.target, await score(card)]).toEqual([null, "3:1 success"]);
  });
});

describe("a card's words", () => {
  it("count a mob's fallen, say what it is good at, and tell its tokens apart", async () => {
    await setScene({ lang: "ru" });
    const system = { mob: true, ratedBy: "knacks", goodAt: "Драться толпой", boxes: 5 };
    const thugs = await table.createActor({ name: "Громилы", type: "fateNpc", system });
    await table.placeToken(thugs);
    const { actor: target } = await table.placeToken(thugs);
    const card = await roll(anna, "forceful", { dice: 1, target });
    expect((await offered(gm, card, "defend"))[0].text).toBe("Сильная сторона Драться толпой +2");
    await gm.api.fate.absorb(await defend(gm, card, "good"));
    const text = await player1.text(card);
    expect(text).toContain("Сильная сторона +2 Драться толпой");
    expect(text).toContain("Громилы (2): падают 2 бойца, на ногах 3");
  });

  it("tell the waiting rows apart, and name whoever is awaited once", async () => {
    await setScene({ lang: "ru" });
    await roll(troll, "forceful", { target: anna });
    await roll(troll, "quick", { target: anna });
    const card = await roll(anna, "clever", { action: "advantage", difficulty: 0 });
    await send(player1, "fate.choose", card, { aspectName: "Дым" });
    expect(player1.waiting().map(({ what }) => what)).toEqual([
      "Бросить защиту · Атака 3, Troll → Anna",
      "Бросить защиту · Атака 2, Troll → Anna",
      "Подвести итог · Создание преимущества 1, Anna → Дым",
    ]);
    expect(await player2.text(card)).toContain("Ждём: Anna. Подвести итог");
  });

  it("never make a Russian verb agree with a name", async () => {
    const { default: ru } = await import("../../../lang/ru.json", { with: { type: "json" } });
    expect(
      JSON.stringify(ru.FAF.Fate).match(/\{(name|victor)\} [а-яё]+|[её]т \{(name|victor)\}/g),
    ).toBeNull();
  });
});
