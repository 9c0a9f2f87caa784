import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { Backstage } from "../../support/requests.ts";
import type { Seat } from "../../support/table.ts";
import { answer, button, press, recordFavour, stateOf, text, undo, visit, waitingFor } from "./cast.ts";
import type { Family } from "./cast.ts";

/** The party and the count of each line in one of a sheet's two lists. */
async function listed(seat: Seat, sheet: Locator, side: "owes" | "owed") {
  const rows = await sheet
    .getByRole("list", { name: text(seat, `Debt.${side}`), exact: true })
    .locator("li")
    .all();
  return Promise.all(
    rows.map(async (row) => [
      await row.locator(".faf-person").innerText(),
      await row.locator("[data-filled]").count(),
    ]),
  );
}

export function testDebts(family: Family) {
  it("stores a debt once, shows it to both, and lets the debtor dispute it to the GM", async () => {
    const { gm, p1, p2, tony, rosa } = family;
    const [tonys, rosas] = [await visit(p1, tony, "family"), await visit(p2, rosa, "family")];
    const before = await stateOf(gm, tony, rosa);
    await recordFavour(p1, tonys, "creditor", { other: rosa });
    await undo(p1);
    expect(await stateOf(gm, tony, rosa)).toEqual(before);

    await recordFavour(p1, tonys, "creditor", { other: rosa, reason: "An alibi" });
    await recordFavour(p2, rosas, "debtor", { other: tony });
    await recordFavour(p2, rosas, "creditor", { other: tony });
    expect(await listed(p1, tonys, "owed")).toEqual([["Rosa <b>", 2]]);
    expect(await listed(p2, rosas, "owes")).toEqual([["Tony", 2]]);
    expect(await listed(p1, tonys, "owes")).toEqual([["Rosa <b>", 1]]);
    expect(Object.values(await gm.read<object>(tony, "system.debts"))).toMatchObject([
      { role: "creditor", count: 2 },
    ]);

    await press(p2, rosas, "Debt.Step.dispute");
    await answer(p2, { reason: "That was no favour" });
    expect(await tonys.innerText()).toContain(text(p1, "Debt.disputed"));
    expect(await button(p2, p2.lastCard, "Debt.Step.strike").count()).toBe(0);
    expect(await waitingFor(gm)).toEqual([expect.stringContaining(text(gm, "Debt.waiting"))]);
    await press(gm, gm.lastCard, "Debt.Step.strike");
    expect(await listed(p2, rosas, "owes")).toEqual([["Tony", 1]]);

    await press(p1, p1.cards.nth(3), "Debt.Step.dispute");
    await answer(p1);
    await press(gm, await visit(gm, rosa, "family"), "Debt.Step.uphold");
    expect(await waitingFor(gm)).toEqual([]);
    expect(await listed(p1, tonys, "owes")).toEqual([["Rosa <b>", 1]]);
    expect(await tonys.innerText()).not.toContain(text(p1, "Debt.disputed"));
  });

  it("calls in a favour at the third debt, and only the GM's word disgraces another's character", async () => {
    const { gm, p1, p2, tony, rosa } = family;
    const tonys = await visit(p1, tony, "family");
    const debt = { party: { uuid: rosa, name: "Rosa" }, role: "creditor", count: 2 };
    await p1.update(tony, { "system.debts.forged": debt });
    await press(p1, tonys, "Debt.record");
    await answer(p1, { role: [text(p1, "Debt.Role.creditor")], other: rosa });
    expect(await gm.read(tony, "system.debts.forged")).toMatchObject({ count: 0, favours: 1 });
    expect(await p2.lastCard.textContent()).toContain(text(p2, "Debt.Stamp.calledIn"));
    expect(await button(p2, p2.lastCard, "Debt.Step.done").count()).toBe(0);
    expect(await button(p1, p1.lastCard, "Debt.Step.betrayed").count()).toBe(0);

    // The writer refuses what the sheet does not offer.
    const accuse = button(p1, tonys, "Debt.Step.accuse");
    await accuse.evaluate((each) => (each.dataset.key = each.dataset.key?.replace("accuse", "betrayed")));
    await p1.click(accuse);
    await answer(p1);
    expect(await p1.notifications()).toEqual([text(p1, "Debt.Refusal.notYourCall")]);

    await press(p1, p1.lastCard, "Debt.Step.accuse");
    await answer(p1, { reason: "She never came" });
    const accused = await stateOf(gm, tony, rosa);
    expect(await gm.read(rosa, "system.respected")).toBe(true);
    await press(gm, gm.lastCard, "Debt.Step.betrayed");
    await answer(gm);
    expect(await gm.read(rosa, "system.respected")).toBe(false);
    expect(await gm.read(tony, "system.debts.forged")).toMatchObject({ favours: 0, disputed: false });
    expect(await p1.page.locator("#chat [data-action=debtStep]").count()).toBe(0);

    await undo(gm);
    expect(await stateOf(gm, tony, rosa)).toEqual(accused);
    expect(await waitingFor(gm)).toEqual([expect.stringContaining(text(gm, "Debt.waiting"))]);
    expect(await button(p1, p1.cards.first(), "Debt.Step.done").count()).toBe(1);
    await press(p1, tonys, "Debt.Step.done");
    expect(await tonys.innerText()).toContain(text(p1, "Debt.none"));
    expect(await gm.read(tony, "system.debts.forged")).toMatchObject({
      count: 0,
      favours: 0,
      disputed: false,
    });
  });

  it("keeps debts with names and NPCs, readable after a rename, a deletion and a reload", async () => {
    const { gm, p1, p2, tony, rosa, fence } = family;
    const rosas = await visit(p2, rosa, "family");
    await recordFavour(p2, rosas, "debtor", { other: "", stranger: "Old Joe" });
    await recordFavour(p2, rosas, "debtor", { other: "", stranger: "old  joe" });
    await recordFavour(p2, rosas, "debtor", { other: fence });
    await recordFavour(p2, rosas, "debtor", { other: tony });
    expect(await listed(gm, await visit(gm, fence, "debts"), "owed")).toEqual([["Rosa <b>", 1]]);

    await gm.update(fence, { name: "Lou the Rat" });
    await gm.update(tony, { name: "Anthony" });
    await p2.reload();
    const reopened = await visit(p2, rosa, "family");
    expect(await listed(p2, reopened, "owes")).toEqual([
      ["Old Joe", 2],
      ["Lou the Rat", 1],
      ["Anthony", 1],
    ]);

    await p1.closeWindows();
    for (const uuid of [fence, tony])
      await gm.page.evaluate(`fromUuidSync("${uuid}").delete().then(() => {})`);
    await family.table.quiet();
    // As the GM's second tab would, on hearing of the same deletion.
    await new Backstage(family.table, gm).send("gm", "mafia.inheritDebts", {
      deleted: { uuid: tony, name: "Anthony" },
      owed: [{ debtor: { uuid: rosa, name: "Rosa" }, count: 1, favours: 0 }],
    });
    await family.table.quiet();
    const gone = (name: string) => [`${name}\n${text(p2, "Ties.deleted")}`, 1];
    expect(await listed(p2, reopened, "owes")).toEqual([
      ["Old Joe", 2],
      gone("Lou the Rat"),
      gone("Anthony"),
    ]);
  });
}
