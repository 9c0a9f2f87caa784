import { expect, it } from "vitest";
import type { TableUser, Untyped } from "../../support/table.ts";
import {
  debtsKeptBy,
  describeFamily,
  docks,
  gm,
  lou,
  party,
  player1,
  player2,
  rosa,
  stateOf,
  table,
  tony,
  words,
} from "./family.ts";

/** The steps that can be taken on what one party owes another. */
function debt(debtor: Untyped, creditor: Untyped) {
  const pair = { debtor: party(debtor), creditor: party(creditor) };
  return {
    record: (user: TableUser, reason = "") => user.send("mafia.recordFavour", { ...pair, reason }),
    settle: (user: TableUser, verdict: string) => user.send("mafia.settleDebt", { ...pair, verdict }),
    complain: (user: TableUser, complaint: string) =>
      user.send("mafia.disputeDebt", { ...pair, complaint, reason: "That was no favour" }),
    /** Records three debts, and gives the card of the last. */
    async callIn(user: TableUser) {
      await this.record(user);
      await this.record(user);
      return this.record(user);
    },
  };
}

async function expectSteps(user: TableUser, card: Untyped, ...steps: string[]) {
  const offered = (await user.controls(card)).filter(({ action }) => action === "debtStep");
  expect(offered.map(({ text }) => text)).toEqual(steps.map((step) => words(`Debt.Step.${step}`)));
}

describeFamily("a debt", () => {
  it("is stored once, on the creditor, whichever side records it, and each direction apart", async () => {
    const before = stateOf(tony, rosa);
    await player1.api.undo(await debt(rosa, tony).record(player1));
    expect(stateOf(tony, rosa)).toEqual(before);

    await debt(rosa, tony).record(player1, "An alibi");
    await debt(rosa, tony).record(player2);
    await debt(tony, rosa).record(player2);
    expect(debtsKeptBy(tony)).toMatchObject([{ party: party(rosa), role: "creditor", count: 2 }]);
    expect(debtsKeptBy(rosa)).toMatchObject([{ party: party(tony), role: "creditor", count: 1 }]);
  });

  it("to an NPC or a mere name is kept by the debtor, however the name is typed", async () => {
    for (const creditor of ["Old Joe", "old  joe", lou]) await debt(rosa, creditor).record(player2);
    expect(debtsKeptBy(rosa)).toMatchObject([
      { party: party("Old Joe"), role: "debtor", count: 2 },
      { party: party(lou), role: "debtor", count: 1 },
    ]);
  });

  it("is refused with its cause", async () => {
    await expect(debt(rosa, lou).record(player1)).toBeRefused("Debt.Refusal.notYours");
    await expect(debt(tony, tony).record(player1)).toBeRefused("Debt.Refusal.self");
    await expect(debt(tony, "").record(player1)).toBeRefused("nameless");
    await expect(debt(lou, docks).record(gm)).toBeRefused("noCharacter");
    await expect(debt(tony, lou).settle(gm, "strike")).toBeRefused("stale");
    expect(table.cards).toEqual([]);
  });

  it.each([
    ["strike", 1],
    ["uphold", 2],
  ])("is disputed by the debtor, and the GM's %s leaves %i", async (verdict, count) => {
    const rosas = debt(rosa, tony);
    await rosas.record(player1);
    await rosas.record(player1);
    await expect(rosas.complain(player1, "dispute")).toBeRefused("notYourCall");
    await expect(rosas.settle(gm, "uphold")).toBeRefused("stale");

    const card = await rosas.complain(player2, "dispute");
    expect(debtsKeptBy(tony)).toMatchObject([{ count: 2, disputed: true }]);
    expect(gm.waiting()).toMatchObject([
      { what: words("Debt.waiting", { debtor: "Rosa", creditor: "Tony" }) },
    ]);
    await expectSteps(player2, card);
    await expectSteps(gm, card, "uphold", "strike");
    await expect(rosas.complain(player2, "dispute")).toBeRefused("stale");
    await expect(rosas.settle(player2, verdict)).toBeRefused("notYourCall");

    await rosas.settle(gm, verdict);
    expect(debtsKeptBy(tony)).toMatchObject([{ count, disputed: false }]);
    expect(gm.waiting()).toEqual([]);
  });

  it("calls in a favour at the third, which the creditor marks as done", async () => {
    const rosas = debt(rosa, tony);
    const card = await rosas.callIn(player1);
    expect(debtsKeptBy(tony)).toMatchObject([{ count: 0, favours: 1 }]);
    expect(await player2.text(card)).toContain(words("Debt.Stamp.calledIn"));
    await expectSteps(player1, card, "done", "accuse");
    await expectSteps(player2, card, "accuse", "dispute");

    await expect(rosas.settle(player2, "done")).toBeRefused("notYourCall");
    await rosas.settle(player1, "done");
    expect(debtsKeptBy(tony)).toMatchObject([{ count: 0, favours: 0 }]);
    await expect(rosas.settle(player1, "done")).toBeRefused("stale");
  });

  it("disgraces another's character only at the GM's word, which can be undone", async () => {
    const rosas = debt(rosa, tony);
    await player1.update(tony, { "system.debts.forged": { party: party(rosa), role: "creditor", count: 2 } });
    const calledIn = await rosas.record(player1);
    await expect(rosas.settle(player1, "betrayed")).toBeRefused("notYourCall");
    await rosas.complain(player1, "accuse");
    expect(rosa.system.respected).toBe(true);
    const accused = stateOf(tony, rosa);

    const verdict = await rosas.settle(gm, "betrayed");
    expect(rosa.system.respected).toBe(false);
    expect(tony.system.debts.forged).toMatchObject({ favours: 0, disputed: false });
    for (const card of table.cards) await expectSteps(player1, card);

    await gm.api.undo(verdict);
    expect(stateOf(tony, rosa)).toEqual(accused);
    expect(gm.waiting()).toMatchObject([
      { what: words("Debt.waiting", { debtor: "Rosa", creditor: "Tony" }) },
    ]);
    await expectSteps(player1, calledIn, "done");
    await rosas.settle(player1, "done");
    expect(tony.system.debts.forged).toMatchObject({ count: 0, favours: 0, disputed: false });
  });

  it("is kept with no GM online where its keeper is the player's own", async () => {
    await gm.leave();
    await debt(tony, lou).callIn(player1);
    await debt(tony, lou).settle(player1, "betrayed");
    expect([tony.system.respected, ...debtsKeptBy(tony)]).toMatchObject([false, { favours: 0 }]);
  });

  it("outlives a deleted creditor, under their last name, and passes to the debtor once", async () => {
    for (const creditor of [lou, tony]) await debt(rosa, creditor).record(player2);
    await gm.update(lou, { name: "Lou the Rat" });
    await gm.update(tony, { name: "Anthony" });
    for (const actor of [lou, tony]) await gm.do(() => actor.delete());

    // As the GM's second tab would, on hearing of the same deletion.
    const heard = { deleted: party(tony), owed: [{ debtor: party(rosa), count: 1, favours: 0 }] };
    await gm.send("mafia.inheritDebts", heard);
    await expect(player2.send("mafia.inheritDebts", heard)).toBeRefused("gmOnly");
    expect(debtsKeptBy(rosa)).toMatchObject([
      { party: { name: "Lou the Rat" }, role: "debtor", count: 1 },
      { party: { name: "Anthony" }, role: "debtor", count: 1 },
    ]);
  });
});
