import { beforeEach, describe, expect, it } from "vitest";
import { aspect, consequence } from "../../support/fate.ts";
import { PAIRINGS, type Untyped } from "../../support/table.ts";
import { anna, boris, gm, player1, player2, scene, setScene, t, table, troll } from "./play.ts";
import { boosts, defend, invoke, item, points, roll, score, send, snapshot, teach } from "./play.ts";

describe("a roll", () => {
  beforeEach(() => setScene());

  it("has no outcome until its roller or the GM says what opposes it", async () => {
    const card = await roll(anna, "forceful", { dice: 1 });
    expect(card.type).toBe("fateRoll");
    expect(await player2.api.fate.result(card)).toEqual({
      total: 4,
      opposition: null,
      shifts: null,
      outcome: null,
    });
    expect(await player1.buttons(card)).toContain("setAction");
    expect(await player2.buttons(card)).not.toContain("setAction");
    await expect(send(player2, "fate.arrange", card, { difficulty: 0 })).toBeRefused("notYours", {
      name: "Anna",
    });

    await send(gm, "fate.arrange", card, { difficulty: 4 });
    expect(await player2.api.fate.result(card)).toEqual({
      total: 4,
      opposition: 4,
      shifts: 0,
      outcome: "tie",
    });
  });

  it("takes its action from what it is given", async () => {
    const actionOf = async (options: object) => (await roll(anna, "quick", options)).system.action;
    expect(await actionOf({})).toBe("overcome");
    expect(await actionOf({ target: troll })).toBe("attack");
    expect(await actionOf({ target: troll, intent: "discover" })).toBe("advantage");
    expect(await actionOf({ stunt: await teach(anna, "berserker"), approach: "forceful" })).toBe("attack");
  });

  it("attacks the targeted token, unless something else opposes it", async () => {
    player1.target(await table.placeToken(boris));
    expect((await roll(anna, "quick")).system).toMatchObject({ action: "attack", target: { name: "Boris" } });
    for (const options of [{ difficulty: 1 }, { target: null }, { action: "defend" }])
      expect((await roll(anna, "quick", options)).system.target).toBeNull();
  });

  it.each([
    ["good", "2"],
    ["plain", "0"],
    ["bad", "-2"],
  ])("of an extra that is %s at it comes to %s", async (knack, total) => {
    await gm.update(troll, { "system.ratedBy": "knacks" });
    expect(await score(await roll(troll, knack))).toBe(total);
  });

  it("is refused what does not fit it, and posts nothing", async () => {
    const leader = await teach(anna, "leader");
    const villain = await table.createActor({ name: "Villain", type: "fateNpc" });
    const [limp] = await table.give(boris, consequence("Limp", "mild"));
    const [opening] = await table.give(anna, aspect("An opening", { kind: "boost" }));
    const quick = (options: object) => roll(anna, "quick", options);

    await expect(player2.api.fate.roll(anna, { approach: "quick" })).toBeRefused("notYours", {
      name: "Anna",
    });
    await expect(roll(anna, "bold")).toBeRefused("badApproach", { word: "bold" });
    await expect(roll(anna, "bold")).rejects.toThrow(t("Refused.badApproach", { word: "bold" }));
    await expect(quick({ modifier: 0.5 })).toBeRefused("malformed", { field: "modifier" });
    await expect(quick({ target: anna })).toBeRefused("selfTarget");
    await expect(quick({ target: villain })).toBeRefused("notInCast");
    await expect(quick({ target: boris, action: "defend" })).toBeRefused("defendHasNoTarget");
    await expect(quick({ stunt: leader })).toBeRefused("stuntMismatch", { name: leader.name });
    await expect(quick({ burden: limp })).toBeRefused("notTheirs", { name: "Anna" });
    await expect(quick({ aim: opening })).toBeRefused("badAim");
    await expect(quick({ aim: item("Thick fog"), action: "attack" })).toBeRefused("badAim");
    await expect(quick({ aim: item("Rotten plank") })).toBeRefused("outOfReach");
    expect(table.cards).toEqual([]);
  });

  it("against a difficulty has no defence, no damage, and only its own outcome's choices", async () => {
    const card = await roll(anna, "quick", { difficulty: 2 });
    const before = snapshot();
    await expect(defend(player1, card, "quick")).toBeRefused("noTarget");
    await expect(send(player1, "fate.waiveDefence", card)).toBeRefused("noTarget");
    await expect(player1.api.fate.absorb(card)).toBeRefused("noDamage");
    await expect(player1.api.fate.settle(card, { choice: "backfire" })).toBeRefused("choiceUnavailable");
    await expect(send(player1, "fate.choose", card, { choice: "backfire" })).toBeRefused("choiceUnavailable");
    await expect(player2.api.fate.settle(card)).toBeRefused("notYours", { name: "Anna" });
    expect(snapshot()).toEqual(before);
  });

  it("is settled once, and reopened by the GM alone", async () => {
    const card = await roll(anna, "forceful", { dice: 1, difficulty: 4 });
    expect(await gm.buttons(card)).not.toContain("reopen");
    await expect(send(gm, "fate.reopen", card)).toBeRefused("stillOpen");
    await player1.api.fate.settle(card, { choice: "smallCost" });
    expect(await player2.text(card)).toContain(t("Choice.smallCost"));
    await expect(player1.api.fate.settle(card)).toBeRefused("settled");
    expect(await player1.buttons(card)).not.toContain("reopen");
    await expect(send(player1, "fate.reopen", card)).toBeRefused("gmOnly");

    await send(gm, "fate.reopen", card);
    await send(gm, "fate.arrange", card, { difficulty: 1 });
    expect(boosts(anna)).toBe(0);
    await player1.api.fate.settle(card);
    expect(boosts(anna)).toBe(1);

    await gm.api.undo(card);
    expect(boosts(anna)).toBe(0);
    await expect(send(gm, "fate.reopen", card)).toBeRefused("cardUndone");
  });

  it("is harder with a consequence turned against oneself, which pays on a success", async () => {
    const [burden] = await table.give(anna, consequence("Limp", "mild"));
    const card = await roll(anna, "quick", { dice: 1, difficulty: 1, modifier: 1, burden });
    expect([await score(card), points().anna]).toEqual(["4:3 success", 3]);
    await player1.api.fate.settle(card);
    expect(points().anna).toBe(4);

    await player1.api.fate.settle(await roll(anna, "quick", { difficulty: 0, burden }));
    expect(points().anna, "a tie earns nothing").toBe(4);
  });

  it("to overcome takes its difficulty from its aim, and treats a consequence", async () => {
    const [rib] = await table.give(boris, consequence("Cracked rib", "moderate"));
    const [barricade] = await table.give(scene, aspect("Barricade", { kind: "situation", opposition: 3 }));
    const card = await roll(anna, "forceful", { dice: 2, aim: barricade });
    expect(await score(card)).toBe("5:3 success");
    await send(player1, "fate.arrange", card, { aim: rib.uuid });
    expect(await score(card)).toBe("5:4 success");
    await player1.api.fate.settle(card);
    expect(rib.system).toMatchObject({ treated: true, severity: "moderate" });
  });

  it("with no GM online plays what is one's own", async () => {
    await gm.leave();
    const card = await roll(anna, "forceful");
    await send(player1, "fate.arrange", card, { difficulty: 2 });
    await invoke(anna, card, "Strong as an ox");
    await player1.api.fate.settle(card);
    expect(await player2.text(card)).toContain(t("Unnamed.boost"));
    expect(points()).toMatchObject({ anna: 2, boris: 3 });
  });

  it("takes nothing from another's character once its author has rewritten its card", async () => {
    const [secret] = await table.give(troll, aspect("Afraid of goats", { hidden: true }));
    await table.give(boris, consequence("Limp", "mild"));
    const card = await roll(anna, "forceful", { dice: 4, target: boris });
    await invoke(boris, card, "Loyal friend", { effect: "hinder" });
    const rewrite = (system: object) => player1.update(card, { system });
    const before = [boris.toObject(), troll.toObject()];

    await rewrite({ state: "settled", difficulty: 0, hit: { party: "opposing", shifts: 99 } });
    await expect(player1.api.fate.absorb(card)).toBeRefused("notYours", { name: "Boris" });

    const aim = { uuid: secret.uuid, name: "" };
    await rewrite({ state: "open", hit: null, target: null, action: "advantage", intent: "discover", aim });
    await expect(player1.api.fate.settle(card)).toBeRefused("gmReveals");

    await rewrite({ actor: { uuid: boris.uuid, name: "Boris" }, target: { uuid: anna.uuid, name: "Anna" } });
    await expect(player1.api.fate.settle(card)).toBeRefused("notAuthors", { name: "Boris" });
    expect([boris.toObject(), troll.toObject()]).toEqual(before);
  });
});

describe.each(PAIRINGS)("a private roll on generation $generation", (pairing) => {
  beforeEach(() => setScene(pairing));

  const readers = (card: Untyped) =>
    Promise.all([gm, player1, player2].map(async (user) => (await user.text(card)) !== ""));

  it("to the GM is settled by the GM, and has no target who cannot read it", async () => {
    const card = await roll(anna, "forceful", { visibility: "gm" });
    expect(await readers(card)).toEqual([true, true, false]);
    await expect(player2.api.fate.result(card)).toBeRefused("privateRoll");
    await expect(invoke(boris, card, "Loyal friend", { effect: "help" })).toBeRefused("privateRoll");
    await expect(send(player1, "fate.arrange", card, { target: boris.uuid })).toBeRefused("unreadable", {
      name: "Boris",
    });

    await send(player1, "fate.arrange", card, { difficulty: 0 });
    expect(await player1.buttons(card)).not.toContain("settle");
    await expect(player1.api.fate.settle(card)).toBeRefused("gmSettles");
    await gm.api.fate.settle(card);
    expect(boosts(anna)).toBe(1);
  });

  it("made blind is hidden from its roller", async () => {
    await player1.setMode("blind");
    const card = await roll(anna, "forceful");
    await send(gm, "fate.arrange", card, { difficulty: 0 });
    expect(await readers(card)).toEqual([true, false, false]);
    await expect(invoke(anna, card, "Strong as an ox")).toBeRefused("privateRoll");
  });

  it("to oneself changes nothing", async () => {
    await player1.setMode("self");
    const card = await roll(anna, "forceful");
    await send(player1, "fate.arrange", card, { difficulty: 0 });
    expect(await readers(card)).toEqual([false, true, false]);
    expect(await score(card, player1)).toBe("3:0 style");
    for (const action of ["settle", "panel"]) expect(await player1.buttons(card)).not.toContain(action);
    await expect(player1.api.fate.settle(card)).toBeRefused("selfRoll");
    await expect(invoke(anna, card, "Strong as an ox")).toBeRefused("selfRoll");
    expect([boosts(anna), points().anna]).toEqual([0, 3]);
  });
});
