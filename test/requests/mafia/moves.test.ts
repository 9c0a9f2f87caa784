import fc from "fast-check";
import { expect, it } from "vitest";
import type { TableUser, Untyped } from "../../support/table.ts";
import {
  affectTarget,
  aim,
  choose,
  debtsKeptBy,
  describeFamily,
  given,
  giveMove,
  gm,
  lou,
  mark,
  party,
  player1,
  player2,
  roll,
  rosa,
  stateOf,
  table,
  tony,
  tracksOf,
  words,
} from "./family.ts";

/** The options of Red Herring on 7 to 9. */
const [PAY, OWE, RATTLED] = [0, 1, 2];

async function redHerring(user: TableUser, options: object = {}) {
  return roll(user, tony, "partial", { move: await table.entry("mafia-moves", "red-herring"), ...options });
}

const recordDebts = (user: TableUser, card: Untyped, other: Untyped) =>
  user.send("mafia.recordMoveDebts", { card: card.uuid, party: party(other) });
const dropModifier = (user: TableUser, actor: Untyped, id: string) =>
  user.send("mafia.dropModifier", { actor: actor.uuid, id });

describeFamily("a move", () => {
  it("takes the price of the option that its roller picks, once", async () => {
    await given(tony, { "heat.value": 3, bucks: 1 });
    const card = await redHerring(player1);
    expect(await player1.buttons(card)).toContain("pickOne");
    expect(await player2.buttons(card)).toEqual(["copy"]);
    await expect(choose(player2, card, PAY)).toBeRefused("notYours", { name: "Tony" });
    await choose(player1, card, PAY);
    expect(tracksOf(tony)).toMatchObject({ heat: 2, bucks: 0, xp: 0 });
    await expect(choose(player1, card, OWE)).toBeRefused("alreadyChosen");
  });

  it("has nothing to pick where its outcome lists no options", async () => {
    await expect(choose(player1, await roll(player1, tony, "miss"), 0)).toBeRefused("alreadyChosen");
  });

  it("that needs resources is refused to the broke, who cannot pay even if the GM lets them roll", async () => {
    await given(tony, { bucks: 0 });
    const card = await redHerring(gm, { override: true });
    await expect(choose(player1, card, PAY)).toBeRefused("cannotPay", { name: "Tony" });
    await expect(redHerring(player1)).toBeRefused("broke", { name: "Tony" });
  });

  it("records its debt with whomever the roller names", async () => {
    const card = await redHerring(player1);
    await choose(player1, card, OWE);
    await expect(recordDebts(player2, card, "Sal")).toBeRefused("notYours");
    await expect(recordDebts(player1, card, "")).toBeRefused("nameless");
    await expect(recordDebts(player1, card, tony)).toBeRefused("Debt.Refusal.self");
    await recordDebts(player1, card, "Sal");
    await expect(recordDebts(player1, card, "Sal")).toBeRefused("alreadyApplied");
    expect(debtsKeptBy(tony)).toMatchObject([{ party: { name: "Sal" }, role: "debtor", count: 1 }]);
    await gm.api.undo(card);
    expect(debtsKeptBy(tony)).toEqual([]);
  });

  it("asks for its stat, and for as many picks as it was written with", async () => {
    const options = [
      { text: "Cash in", effects: [{ kind: "bucks", amount: 2 }] },
      { text: "Get noticed", effects: [{ kind: "heat", amount: 1 }] },
      { text: "Walk away" },
    ];
    const move = await giveMove(tony, [], { roll: "ask", outcomes: { partial: { picks: 2, options } } });
    await expect(player1.api.mafia.roll(tony, { move })).toBeRefused("whichStat");
    const card = await roll(player1, tony, "partial", { move, stat: "wits" });
    for (const chosen of [[0], [0, 0], [0, 3], [0, 1, 2]])
      await expect(choose(player1, card, ...chosen)).toBeRefused("Card.pick", { count: 2 });
    await choose(player1, card, 0, 1);
    expect(tracksOf(tony)).toMatchObject({ bucks: 5, heat: 1, xp: 1 });
  });

  it("with no roll posts its text, says where a track cut it short, and must be paid for", async () => {
    await given(tony, { "heat.value": 1, bucks: 1 });
    const effects = [
      { kind: "bucks", amount: -1 },
      { kind: "heat", amount: -2 },
    ];
    const move = await giveMove(tony, effects, { description: "<p>An <em>envelope</em></p>" });
    const text = await gm.text(await player1.api.mafia.roll(tony, { move }));
    expect(text).toContain("An envelope");
    expect(text).toContain(`${words("Track.heat")} −1 ${words("Card.instead", { amount: "−2" })}`);
    expect(tracksOf(tony)).toMatchObject({ heat: 0, bucks: 0 });
    await expect(player1.api.mafia.roll(tony, { move })).toBeRefused("cannotPay", { name: "Tony" });
  });

  it("gives a target heat and a debt, and then holds to the place where it happened", async () => {
    const move = await giveMove(tony, [
      { kind: "heat", amount: 1, subject: "target" },
      { kind: "credit", amount: 1 },
    ]);
    const card = await player1.api.mafia.roll(tony, { move });
    await recordDebts(player1, card, rosa);
    expect(debtsKeptBy(tony)).toMatchObject([{ party: { uuid: rosa.uuid }, role: "creditor", count: 1 }]);

    await aim(player1, card, rosa);
    await affectTarget(gm, card);
    await expect(mark(gm, card, "safe")).toBeRefused("targetMarked", { name: "Rosa" });
    expect(tracksOf(rosa)).toMatchObject({ heat: 1, xp: 1 });
  });

  it("keeps every track in bounds through any rolls, picks and flips, and undo restores the start", async () => {
    const effect = fc.record({
      kind: fc.constantFrom("heat", "xp", "bucks", "wounds", "modifier"),
      amount: fc.integer({ min: -3, max: 4 }),
    });
    const effects = fc.array(effect, { maxLength: 3 });
    const outcome = fc.record({ effects, picks: fc.constant(1), options: fc.tuple(fc.record({ effects })) });
    const outcomes = fc.record({ success: outcome, partial: outcome, miss: outcome });
    const die = fc.integer({ min: 1, max: 6 });
    const turn = fc.record({
      system: fc.record({ illegal: fc.boolean(), outcomes }),
      faces: fc.tuple(die, die),
      flipped: fc.constantFrom("illegal", "safe"),
      value: fc.boolean(),
    });
    const start = stateOf(tony);

    for (const { system, faces, flipped, value } of fc.sample(turn, 12)) {
      const move = await table.create("Item", { name: "Any", type: "move", system });
      const card = await roll(gm, tony, faces, { move, override: true });
      await choose(gm, card, 0);
      await mark(gm, card, flipped, value);
      const { heat, xp, wounds, status } = tracksOf(tony);
      expect([xp < 5, wounds <= 3, status]).toEqual([true, true, heat === 5 ? "arrested" : "active"]);
    }
    expect(stateOf(tony)).not.toEqual(start);
    for (const card of table.cards.toReversed()) await gm.api.undo(card);
    expect(stateOf(tony)).toEqual(start);

    await given(tony, { "xp.value": -1 });
    expect(stateOf(tony)).toEqual(start);
  });
});

describeFamily("a modifier that a move leaves", () => {
  it("is named on the next roll and used up, comes back on undo, and can be struck out", async () => {
    const herring = await redHerring(player1);
    await choose(player1, herring, RATTLED);
    const next = await roll(player1, tony, [4, 3]);
    expect(await gm.text(next)).toContain(`${herring.system.name} −1`);
    expect([tracksOf(tony).xp, tony.system.modifiers]).toEqual([1, {}]);

    await player1.api.undo(next);
    const id = Object.keys(tony.system.modifiers)[0]!;
    await expect(dropModifier(player2, tony, id)).toBeRefused("notYours");
    await dropModifier(player1, tony, id);
    expect(tony.system.modifiers).toEqual({});
  });

  it("can be struck out if it is that of being exposed", async () => {
    await given(tony, { exposed: true });
    await dropModifier(player1, tony, "exposed");
    expect(tony.system.exposed).toBe(false);
  });

  it("is used up or struck out on a token that inherits it, and stays on its actor", async () => {
    const modifiers = {
      used: { amount: 2, scope: "any", source: "Tip-off" },
      struck: { amount: 1, scope: "attack", source: "Ambush" },
    };
    await given(lou, { modifiers });
    const { actor: token } = await table.placeToken(lou);

    const card = await roll(gm, token, "success");
    expect(token.system.modifiers).toEqual({ struck: modifiers.struck });
    await gm.api.undo(card);
    await dropModifier(gm, token, "struck");
    expect(token.system.modifiers).toEqual({ used: modifiers.used });
    expect(lou.system.modifiers).toEqual(modifiers);
  });
});
