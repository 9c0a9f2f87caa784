import fc from "fast-check";
import { expect, it } from "vitest";
import type { TableUser, Untyped } from "../../support/table.ts";
import {
  describeFamily,
  docks,
  given,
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

const purses = () => [tony, rosa, lou, docks].map(({ system }) => system.bucks);
const pay = (user: TableUser, from: Untyped, to: Untyped, amount?: number, reason?: string) =>
  user.api.mafia.transfer(from, to, { amount, reason });
const answer = (user: TableUser, card: Untyped, confirmed: boolean, terms = card.system.terms) =>
  user.send("mafia.answerTransfer", { card: card.uuid, terms, confirmed });
const setMember = (user: TableUser, member: Untyped, step: string) =>
  user.send("mafia.setMember", { crew: docks.uuid, member: member.uuid, step });

describeFamily("a payment", () => {
  it("hands bucks over, with its reason, and only the GM undoes it", async () => {
    const before = stateOf(tony, rosa);
    const card = await pay(player1, tony, rosa, 2, "<i>Her cut</i>");
    expect(purses()).toEqual([1, 5, 2, 5]);
    expect(await player2.text(card)).toContain("<i>Her cut</i>");
    expect(player2.history(rosa)).toMatchObject([{ cause: "Tony → Rosa — <i>Her cut</i>" }]);

    await expect(player1.api.undo(card)).toBeRefused("undoNotYours", { name: "Rosa" });
    await gm.api.undo(card);
    expect(stateOf(tony, rosa)).toEqual(before);
  });

  it("is 1 buck by default", async () => {
    await player1.api.mafia.transfer(tony, rosa);
    expect(purses()).toEqual([2, 4, 2, 5]);
  });

  it("is refused with its cause, and moves nothing", async () => {
    for (const to of [rosa, lou])
      await expect(pay(player1, tony, to, 4)).toBeRefused("overdraft", { name: "Tony", has: 3, amount: 4 });
    await expect(pay(player1, tony, tony)).toBeRefused("samePurse");
    await expect(pay(player1, rosa, tony)).toBeRefused("pocket", { name: "Rosa" });
    await expect(pay(player1, tony, undefined)).toBeRefused("noPurse");
    for (const amount of [0, -1, 1.5])
      await expect(pay(player1, tony, rosa, amount)).toBeRefused("malformed", { field: "amount" });
    await given(rosa, { status: "retired" });
    await expect(pay(player1, tony, rosa)).toBeRefused("outOfGame", { name: "Rosa" });
    expect([purses(), table.cards]).toEqual([[3, 3, 2, 5], []]);
  });

  it("conserves bucks whoever tries whatever, and undoing all restores every purse", async () => {
    await given(docks, { members: [{ uuid: tony.uuid, mayDraw: true }, { uuid: rosa.uuid }] });
    const holders = [tony, rosa, lou, docks];
    const before = stateOf(...holders);
    const spenders = [[gm, player1], [gm, player2], [gm], [gm, player1]];
    const attempt = fc.tuple(fc.nat(2), fc.nat(3), fc.nat(3), fc.nat(3));

    const expected = purses();
    for (const [who, from, to, amount] of fc.sample(attempt, { numRuns: 40, unbiased: true })) {
      const user = [gm, player1, player2][who]!;
      await Promise.allSettled([pay(user, holders[from], holders[to], amount)]);
      const allowed = spenders[from]!.includes(user) && (user === gm || holders[to] !== lou);
      if (allowed && amount <= expected[from]) {
        expected[from] -= amount;
        expected[to] += amount;
      }
      expect(purses()).toEqual(expected);
    }
    expect(stateOf(...holders)).not.toEqual(before);

    for (const card of table.cards.toReversed()) await gm.api.undo(card);
    expect(stateOf(...holders)).toEqual(before);
  });
});

describeFamily("a deal with an NPC", () => {
  it("waits for the GM, who answers once", async () => {
    const card = await pay(player1, tony, lou);
    expect(purses()).toEqual([3, 3, 2, 5]);
    expect(await player1.buttons(card)).not.toContain("confirm");
    await expect(answer(player1, card, true)).toBeRefused("gmOnly");
    expect(gm.waiting()).toMatchObject([{ what: expect.stringMatching(/Tony.*Lou|Lou.*Tony/) }]);

    await answer(gm, card, true);
    await expect(answer(gm, card, true)).toBeRefused("answered");
    expect([purses(), gm.waiting()]).toEqual([[2, 3, 3, 5], []]);
  });

  it("tells only the GM what the NPC lacks, and can be declined", async () => {
    const card = await pay(player1, lou, tony, 9);
    await expect(answer(gm, card, true)).toBeRefused("overdraft", { name: "Lou", has: 2, amount: 9 });
    await answer(gm, card, false);
    expect(await player1.text(card)).toContain(words("Transfer.State.declined"));
    expect(purses()).toEqual([3, 3, 2, 5]);
  });

  it("takes nothing that the GM did not see, or that its author may not offer", async () => {
    const card = await pay(player1, lou, tony);
    const seen = card.system.terms;
    await player1.update(card, { "system.amount": 2 });
    await expect(answer(gm, card, true, seen)).toBeRefused("cardChanged");
    await player1.update(card, { "system.from.uuid": rosa.uuid });
    await expect(answer(gm, card, true)).toBeRefused("pocket", { name: "Rosa" });
    await player1.update(card, { "system.from.uuid": docks.uuid });
    await expect(answer(gm, card, true)).toBeRefused("closedFund", { name: "Docks" });
    expect(purses()).toEqual([3, 3, 2, 5]);
  });
});

describeFamily("a crew", () => {
  it("is shown to the players of its members, whom the GM takes in and dismisses", async () => {
    await expect(setMember(player1, tony, "join")).toBeRefused("notYours", { name: "Docks" });
    await expect(setMember(gm, tony, "open")).toBeRefused("notMember");
    await setMember(gm, tony, "join");
    await expect(setMember(gm, tony, "join")).toBeRefused("alreadyMember", { name: "Tony" });
    const levels = [await player1.do(() => docks.permission), await player2.do(() => docks.permission)];
    expect(levels).toEqual([2, 0]);

    await setMember(gm, lou, "join");
    await setMember(gm, tony, "leave");
    expect(docks.system.members).toEqual([{ ...party(lou), mayDraw: false }]);
  });

  it("takes any member's bucks, and gives only to those with access", async () => {
    await setMember(gm, tony, "join");
    // A playbook that a player has given themselves is no key.
    const forged = { type: "playbook", name: "Treasurer", system: { fundAccess: true } };
    await player1.do(() => tony.createEmbeddedDocuments("Item", [forged]));
    await expect(pay(player1, docks, tony)).toBeRefused("closedFund", { name: "Docks" });
    await pay(player1, tony, docks, 2);
    expect(purses()).toEqual([1, 3, 2, 7]);

    await setMember(gm, tony, "open");
    await pay(player1, docks, tony, 3, "A car");
    expect(player1.history(docks)[0]).toMatchObject({ cause: "Docks → Tony — A car" });
    await setMember(gm, tony, "close");
    await expect(pay(player1, docks, tony)).toBeRefused("closedFund", { name: "Docks" });
    expect(purses()).toEqual([4, 3, 2, 4]);
  });

  it("opens its fund to one who joins with a playbook that says so, while they are at large", async () => {
    await table.give(tony, { type: "playbook", name: "Treasurer", system: { fundAccess: true } });
    await setMember(gm, tony, "join");
    await pay(player1, docks, tony);
    await given(tony, { status: "arrested" });
    await expect(pay(player1, docks, tony)).toBeRefused("closedFund");
    expect(purses()).toEqual([4, 3, 2, 4]);
  });

  it("gives its last bucks to only one of two who reach for them", async () => {
    await given(docks, { members: [tony, rosa].map(({ uuid }) => ({ uuid, mayDraw: true })) });
    const [first, second] = [pay(player1, docks, tony, 5), pay(player2, docks, rosa, 5)];
    await Promise.all([first, expect(second).toBeRefused("overdraft", { has: 0 })]);
    expect(purses()).toEqual([8, 3, 2, 0]);
  });
});
