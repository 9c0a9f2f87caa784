import { expect, it } from "vitest";
import type { TableUser, Untyped } from "../../support/table.ts";
import {
  affectTarget,
  aim,
  debtsKeptBy,
  describeFamily,
  given,
  giveMove,
  gm,
  lou,
  party,
  player1,
  player2,
  roll,
  rosa,
  shoot,
  stateOf,
  table,
  tony,
  tracksOf,
  words,
} from "./family.ts";

/** Tony makes a move with this one effect. */
async function scheme(kind: string, amount: number, target: Untyped = null) {
  const move = await giveMove(tony, [{ kind, amount, subject: target ? "target" : "self" }]);
  return player1.api.mafia.roll(tony, { move, target });
}

function unchanged(key: string) {
  return words("Card.unchanged", { what: words(key) });
}

async function expectNobodyAwaited(card: Untyped) {
  expect([card.system.settled, card.system.waitingFor()]).toEqual([true, []]);
  expect(await gm.buttons(card)).toEqual(["copy", "undo"].filter((each) => each !== "undo" || card.isRoll));
}

describeFamily("a move's card", () => {
  it.each([
    ["heat", -1, { "heat.value": 5 }],
    ["wounds", -1, {}],
    ["bucks", -2, { bucks: 0 }],
    ["xp", -1, {}],
  ])("says that the target's %s did not change, where it could not", async (track, amount, state) => {
    await given(rosa, state);
    const card = await scheme(track, amount, rosa);
    const before = stateOf(rosa);
    await affectTarget(player2, card);
    expect(stateOf(rosa)).toEqual(before);
    expect(await gm.text(card)).toContain(unchanged(`Track.${track}`));
    expect(await gm.text(card)).not.toContain(`${words(`Track.${track}`)} −`);
  });

  it("gives the wounds that were marked, and no XP for heat that could not rise", async () => {
    await given(rosa, { "wounds.value": 2, "heat.value": 5 });
    const [shot, frame] = [await shoot("success", rosa), await scheme("heat", 1, rosa)];
    for (const card of [shot, frame]) await affectTarget(player2, card);
    expect(await gm.text(shot)).toContain(
      `${words("Track.wounds")} +1 ${words("Card.instead", { amount: "+2" })}`,
    );
    expect(await gm.text(frame)).toContain(unchanged("Track.xp"));
    expect(tracksOf(rosa)).toMatchObject({ wounds: 3, heat: 5, xp: 0 });
  });

  it("stamps whoever is arrested, under their name", async () => {
    for (const actor of [tony, rosa]) await given(actor, { "heat.value": 4 });
    const framed = await scheme("heat", 1, rosa);
    await affectTarget(player2, framed);
    expect(await gm.text(framed)).toMatch(new RegExp(`Rosa .*${words("Status.arrested")}`));
    const stamped = `Tony ${words("Status.arrested")}`;
    expect(await gm.text(await shoot("miss", lou))).toMatch(new RegExp(`${stamped}.* Lou`));
  });

  it("does nothing to the dead, who take no trauma either", async () => {
    await given(rosa, { "wounds.value": 3, traumasDue: 1 });
    const cure = await scheme("wounds", -1, rosa);
    await gm.send("mafia.pronounceDead", { actor: rosa.uuid });
    await expect(affectTarget(gm, cure)).toBeRefused("Obstacle.dead");
    expect([cure.system.waitingFor(), await gm.buttons(cure)]).toEqual([
      [],
      expect.not.arrayContaining(["affectTarget"]),
    ]);
    expect(await gm.text(cure)).toContain(words("Target.beyond", { why: words("Status.dead") }));
    await expect(gm.send("mafia.takeTrauma", { actor: rosa.uuid, stat: "might" })).toBeRefused("outOfGame");

    const move = await giveMove(rosa, [{ kind: "wounds", amount: -1 }]);
    await gm.api.mafia.roll(rosa, { move, override: true });
    expect(rosa.system).toMatchObject({ wounds: { value: 3 }, traumasDue: 1 });
  });

  it("waits for nothing that a deleted roller had to do, but a finished hit still lands", async () => {
    const [hit, undecided] = [await shoot("success", rosa), await shoot("partial")];
    const secret = await roll(player1, tony, "miss", { visibility: "gm" });
    await gm.do(() => tony.delete());
    for (const card of [undecided, secret]) await expectNobodyAwaited(card);
    await affectTarget(player2, hit);
    expect(tracksOf(rosa).wounds).toBe(2);
  });

  it("lets go of a deleted token, and can be aimed anew", async () => {
    const token = await table.placeToken(lou);
    const card = await shoot("success", token.actor);
    await gm.do(() => token.delete());
    expect([card.system.settled, await gm.buttons(card)]).toEqual([
      true,
      expect.not.arrayContaining(["affectTarget"]),
    ]);
    expect(await gm.text(card)).toContain(words("Target.beyond", { why: words("Target.deleted") }));
    await aim(player1, card, rosa);
    expect(player2.waiting()).toHaveLength(1);
  });
});

describeFamily("a move that lowers a debt", () => {
  const tonyOwes = () =>
    player1.send("mafia.recordFavour", { creditor: party(rosa), debtor: party(tony), reason: "" });
  const answer = (user: TableUser, card: Untyped, confirmed: boolean, seen = card.system.stakes) =>
    user.send("mafia.answerRelief", { card: card.uuid, seen, confirmed });

  async function squareUp(creditor: Untyped) {
    const card = await scheme("debt", -1);
    await player1.send("mafia.recordMoveDebts", { card: card.uuid, party: party(creditor) });
    return card;
  }

  it("says so when nothing was owed, and leaves no record", async () => {
    for (const creditor of [lou, rosa]) {
      const card = await squareUp(creditor);
      expect([await gm.text(card), card.system.settled]).toEqual([
        expect.stringContaining(unchanged("Debt.title")),
        true,
      ]);
    }
    expect([...debtsKeptBy(tony), ...debtsKeptBy(rosa)]).toEqual([]);
  });

  it.each([true, false])("waits for a player creditor to agree; GM online: %s", async (online) => {
    await tonyOwes();
    if (!online) await gm.leave();
    const card = await squareUp(rosa);
    expect([debtsKeptBy(rosa), player2.waiting()]).toMatchObject([[{ count: 1 }], [{ who: "Rosa" }]]);
    expect(await player1.buttons(card)).not.toContain("confirmRelief");
    await expect(answer(player1, card, true)).toBeRefused("notYours");
    await expect(answer(player2, card, true, "another claim")).toBeRefused("cardChanged");

    await answer(player2, card, true);
    expect([debtsKeptBy(rosa), player2.waiting()]).toMatchObject([[{ count: 0 }], []]);
    expect(await player1.text(card)).toContain(words("Effect.debt", { amount: "−1" }));
    await expect(answer(player2, card, true)).toBeRefused("answered");
  });

  it("can be declined by the creditor, or withdrawn by the roller", async () => {
    await tonyOwes();
    for (const user of [player2, player1]) {
      const card = await squareUp(rosa);
      expect(await user.buttons(card)).toContain("declineRelief");
      await answer(user, card, false);
      expect(await gm.text(card)).toContain(`${unchanged("Debt.title")} Rosa · ${words("Relief.declined")}`);
    }
    expect([debtsKeptBy(rosa), player2.waiting()]).toMatchObject([[{ count: 1 }], []]);
  });
});

describeFamily("a question to the GM", () => {
  it("can be withdrawn by its author, and lapses when a side is deleted", async () => {
    const deal = await player1.api.mafia.transfer(tony, lou);
    const withdraw = expect.objectContaining({ text: words("Ties.withdraw"), action: "undo" });
    expect(await player1.controls(deal)).toContainEqual(withdraw);
    expect(await player2.controls(deal)).not.toContainEqual(withdraw);
    await player1.api.undo(deal);

    const [contact] = await table.give(tony, { name: "Doyle", type: "contact" });
    const favour = await player1.send("mafia.askFavour", { contact: contact.uuid, wish: "" });
    const lapsed = await player1.api.mafia.transfer(tony, lou);
    await gm.do(() => tony.delete());
    for (const card of [favour, lapsed]) await expectNobodyAwaited(card);
    for (const card of [deal, lapsed]) expect(await gm.text(card)).toContain(words("Transfer.State.void"));
    expect(gm.waiting()).toEqual([]);
  });
});

describeFamily("the starting spread", () => {
  it("warns the GM of a setting that cannot be read", async () => {
    await table.setSetting("mafiaStartingStats", "3, 3, 1, 0, -1");
    expect(gm.notifications()).toEqual([]);
    await table.setSetting("mafiaStartingStats", "9, 1");
    expect(gm.notifications()).toEqual([words("Sheet.badSetting", { text: "9, 1" })]);
  });
});
