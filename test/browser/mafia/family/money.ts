import fc from "fast-check";
import { expect, it } from "vitest";
import type { Seat } from "../../support/table.ts";
import { answer, button, dialog, entry, fill, lastCardUuid, press, problem, stateOf } from "./cast.ts";
import { text, undo, visit, waitingFor, type Family } from "./cast.ts";

export function testMoney(family: Family) {
  const purses = () => {
    const { gm, tony, rosa, fence, crew } = family;
    return Promise.all([tony, rosa, fence, crew].map((uuid) => gm.read<number>(uuid, "system.bucks")));
  };
  const pay = async (seat: Seat, actor: string, values: Record<string, string>) => {
    await press(seat, await visit(seat, actor, "play"), "Transfer.submit");
    await answer(seat, values);
  };

  it("hands bucks from one character to another, never more than there are, and undoes it", async () => {
    const { gm, p1, p2, tony, rosa } = family;
    const before = await stateOf(gm, tony, rosa);
    await pay(p1, tony, { to: rosa, amount: "4" });
    expect(await problem(p1)).toBe(
      text(p1, "Transfer.Refusal.overdraft", { name: "Tony", has: 3, amount: 4 }),
    );
    await pay(p1, tony, { to: tony });
    expect(await problem(p1)).toBe(text(p1, "Transfer.Refusal.samePurse"));

    await pay(p1, tony, { to: rosa, amount: "2", reason: "<i>Her cut</i>" });
    expect(await purses()).toEqual([1, 5, 2, 5]);
    expect(await p2.lastCard.textContent()).toContain("<i>Her cut</i>");
    expect(await (await visit(p2, rosa, "history")).innerText()).toContain(
      "Tony → Rosa <b> — <i>Her cut</i>",
    );

    expect(await p1.lastCard.locator("[data-action=undo]").count()).toBe(0);
    await undo(gm);
    expect(await stateOf(gm, tony, rosa)).toEqual(before);
  });

  it("holds a deal with an NPC for the GM, and takes nothing that its author may not offer", async () => {
    const { gm, p1, tony, rosa, fence, crew } = family;
    await pay(p1, tony, { to: fence, reason: "A tip" });
    expect(await purses()).toEqual([3, 3, 2, 5]);
    expect(await button(p1, p1.lastCard, "Transfer.confirm").count()).toBe(0);
    expect(await waitingFor(gm)).toEqual([expect.stringContaining(text(gm, "Transfer.waiting"))]);
    await press(gm, gm.lastCard, "Transfer.confirm");
    expect(await purses()).toEqual([2, 3, 3, 5]);
    expect(await waitingFor(gm)).toEqual([]);

    await pay(p1, tony, { from: fence, to: tony, amount: "9" });
    await press(gm, gm.lastCard, "Transfer.confirm");
    const card = await lastCardUuid(p1);
    for (const victim of [rosa, crew]) {
      await p1.update(card, { "system.from.uuid": victim, "system.amount": 1 });
      await press(gm, gm.lastCard, "Transfer.confirm");
    }
    expect(await gm.notifications()).toEqual([
      text(gm, "Transfer.Refusal.overdraft", { name: "Lou", has: 3, amount: 9 }),
      text(gm, "Transfer.Refusal.pocket", { name: "Rosa <b>" }),
      text(gm, "Transfer.Refusal.closedFund", { name: "Docks" }),
    ]);
    await press(gm, gm.lastCard, "Transfer.decline");
    expect(await p1.lastCard.textContent()).toContain(text(p1, "Transfer.State.declined"));
    expect(await purses()).toEqual([2, 3, 3, 5]);
  });

  it("lets members see their crew and pay in, and only those with access draw", async () => {
    const { gm, p1, p2, tony, rosa, crew } = family;
    const sheet = await visit(gm, crew);
    await gm.drag(await entry(gm, tony), sheet.locator(".faf-vault"));
    await gm.drag(await entry(gm, tony), sheet.locator(".faf-vault"));
    expect(await gm.notifications()).toEqual([text(gm, "Crew.Refusal.alreadyMember", { name: "Tony" })]);
    expect([await p1.read(crew, "permission"), await p2.read(crew, "permission")]).toEqual([2, 0]);
    await press(gm, sheet, "Pick.Title.member");
    await answer(gm, { picked: ["Rosa"] });

    // A playbook that a player has given themselves is no key.
    const forged = { type: "playbook", name: "Treasurer", system: { fundAccess: true } };
    await p1.page.evaluate(
      `fromUuidSync("${tony}").createEmbeddedDocuments("Item", [${JSON.stringify(forged)}])`,
    );
    const seen = await visit(p1, crew);
    expect(await button(p1, seen, "Crew.draw").count()).toBe(0);
    expect(await sheet.innerText()).toContain(text(gm, "Crew.entitled"));
    await press(p1, seen, "Crew.payIn");
    await answer(p1, { amount: "2", reason: "Dues" });
    expect(await purses()).toEqual([1, 3, 2, 7]);

    await press(gm, sheet, "Crew.accessOf", { name: "Tony" });
    await press(p1, seen, "Crew.draw");
    await answer(p1, { amount: "3", reason: "A car" });
    expect(await purses()).toEqual([4, 3, 2, 4]);
    expect(await (await visit(p2, crew)).innerText()).toContain("Docks → Tony — A car");

    await press(p1, await visit(p1, tony, "family"), "Crew.draw");
    await fill(p1, { amount: "1" });
    await press(gm, sheet, "Crew.accessOf", { name: "Tony" });
    await press(p1, dialog(p1), "Transfer.submit");
    expect(await p1.notifications()).toEqual([text(p1, "Transfer.Refusal.closedFund", { name: "Docks" })]);
    expect(await purses()).toEqual([4, 3, 2, 4]);

    await p2.closeWindows();
    await press(gm, sheet, "FAF.Look.editMode");
    await press(gm, sheet, "Crew.dismiss", { name: "Rosa <b>" });
    expect(await p2.read(crew, "permission")).toBe(0);
    expect(await (await visit(p2, rosa, "family")).innerText()).toContain(text(p2, "Crew.notInAny"));
  });

  it("gives the last bucks of a fund to only one of two who reach for them", async () => {
    const { gm, p1, p2, tony, rosa, crew } = family;
    await gm.update(crew, { "system.members": [tony, rosa].map((uuid) => ({ uuid, mayDraw: true })) });
    for (const seat of [p1, p2]) {
      await press(seat, await visit(seat, crew), "Crew.draw");
      await fill(seat, { amount: "5" });
    }
    const write = family.table.holdWrite();
    await Promise.all([p1, p2].map((seat) => dialog(seat).locator("[type=submit]").click()));
    await write.reached;
    write.release();
    expect((await purses()).toSorted()).toEqual([0, 2, 3, 8]);
    expect([...(await p1.notifications()), ...(await p2.notifications())]).toHaveLength(1);
  });

  it("conserves bucks whoever tries whatever transfers, and undoing them all restores every purse", async () => {
    const { gm, p1, p2, tony, rosa, fence, crew } = family;
    await gm.update(crew, { "system.members": [{ uuid: tony, mayDraw: true }, { uuid: rosa }] });
    const holders = [tony, rosa, fence, crew];
    const before = await stateOf(gm, ...holders);
    const spenders = [[gm, p1], [gm, p2], [gm], [gm, p1]];
    const attempt = fc.tuple(fc.constantFrom(0, 1, 2), fc.nat(3), fc.nat(3), fc.integer({ min: 0, max: 3 }));

    let expected = await purses();
    for (const [who, from, to, amount] of fc.sample(attempt, { numRuns: 40, unbiased: true })) {
      const seat = [gm, p1, p2][who]!;
      const sides = `fromUuidSync("${holders[from]}"), fromUuidSync("${holders[to]}")`;
      await seat.page.evaluate(
        `game.system.api.mafia.transfer(${sides}, { amount: ${amount} }).then(() => {}, () => {})`,
      );
      const allowed = spenders[from]!.includes(seat) && (seat === gm || holders[to] !== fence);
      if (allowed && from !== to && amount <= expected[from]!)
        expected = expected.map(
          (bucks, index) => bucks + (index === to ? amount : index === from ? -amount : 0),
        );
      expect(await purses()).toEqual(expected);
    }
    expect(await stateOf(gm, ...holders)).not.toEqual(before);

    await gm.page.evaluate(`(async () => {
      for (const card of game.messages.contents.reverse()) await game.system.api.undo(card);
    })()`);
    expect(await stateOf(gm, ...holders)).toEqual(before);
  });
}
