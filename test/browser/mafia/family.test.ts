import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import type { Seat } from "../support/table.ts";
import {
  answer,
  button,
  describeFamily,
  entry,
  openScreen,
  press,
  problem,
  recordFavour,
  text,
  undo,
  visit,
  waitingFor,
} from "./cast.ts";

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

describeFamily("The family", (family) => {
  it("pays from a sheet, says in the dialog what is wrong, and leaves a deal with an NPC to the GM", async () => {
    const { gm, p1, tony, fence } = family;
    const sheet = await visit(p1, tony, "play");
    const pay = async (values: Record<string, string>) => {
      await press(p1, sheet, "Transfer.submit");
      await answer(p1, values);
    };
    await pay({ to: fence, amount: "4" });
    expect(await problem(p1)).toBe(
      text(p1, "Transfer.Refusal.overdraft", { name: "Tony", has: 3, amount: 4 }),
    );
    await pay({ to: tony });
    expect(await problem(p1)).toBe(text(p1, "Transfer.Refusal.samePurse"));

    await pay({ to: fence, reason: "<i>A tip</i>" });
    await press(gm, gm.lastCard, "Transfer.confirm");
    await pay({ from: fence, to: tony });
    await press(gm, gm.lastCard, "Transfer.decline");
    expect(await p1.lastCard.textContent()).toContain(text(p1, "Transfer.State.declined"));
    expect(await (await visit(p1, tony, "history")).innerText()).toContain("Tony → Lou — <i>A tip</i>");
  });

  it("keeps a crew, whose sheet its members see and pay into, and shuts out one who leaves", async () => {
    const { gm, p1, tony, crew } = family;
    const sheet = await visit(gm, crew);
    await press(gm, sheet, "Pick.Title.member");
    await answer(gm, { picked: ["Tony"] });
    const treasurer = JSON.stringify({ type: "playbook", name: "Treasurer", system: { fundAccess: true } });
    await p1.page.evaluate(`fromUuidSync("${tony}").createEmbeddedDocuments("Item", [${treasurer}])`);
    const seen = await visit(p1, crew);
    expect(await button(p1, seen, "Crew.draw").count()).toBe(0);
    expect(await sheet.innerText()).toContain(text(gm, "Crew.entitled"));
    await press(p1, seen, "Crew.payIn");
    await answer(p1, { amount: "2" });

    await press(gm, sheet, "Crew.accessOf", { name: "Tony" });
    await press(p1, seen, "Crew.draw");
    await answer(p1, { amount: "7", reason: "A car" });
    expect(await seen.innerText()).toContain("Docks → Tony — A car");

    await p1.closeWindows();
    await press(gm, sheet, "FAF.Look.editMode");
    await press(gm, sheet, "Crew.dismiss", { name: "Tony" });
    expect(await p1.read(crew, "permission")).toBe(0);
    expect(await (await visit(p1, tony, "family")).innerText()).toContain(text(p1, "Crew.notInAny"));
  });

  it("shows a debt on both sheets, and takes a dispute and a betrayal to the GM", async () => {
    const { gm, p1, tony, rosa } = family;
    const [tonys, rosas] = [await visit(p1, tony, "family"), await visit(gm, rosa, "family")];
    await gm.update(rosa, { "system.debts.old": { party: { uuid: tony }, role: "creditor", count: 2 } });
    expect(await listed(p1, tonys, "owes")).toEqual([["Rosa <b>", 2]]);
    expect(await listed(gm, rosas, "owed")).toEqual([["Tony", 2]]);

    await press(p1, tonys, "Debt.Step.dispute");
    await answer(p1, { reason: "That was no favour" });
    expect(await rosas.innerText()).toContain(text(gm, "Debt.disputed"));
    await press(gm, rosas, "Debt.Step.uphold");
    expect(await tonys.innerText()).not.toContain(text(p1, "Debt.disputed"));

    await recordFavour(p1, tonys, "debtor", { other: rosa });
    await press(p1, p1.lastCard, "Debt.Step.accuse");
    await answer(p1, { reason: "I never came" });
    await press(gm, gm.lastCard, "Debt.Step.betrayed");
    await answer(gm);
    expect(await p1.read(tony, "system.respected")).toBe(false);
    expect(await p1.page.locator("#chat [data-action=debtStep]").count()).toBe(0);
    await undo(gm);
    await press(gm, rosas, "Debt.Step.strike");
    expect(await listed(p1, tonys, "owes")).toEqual([["Rosa <b>", 2]]);
  });

  it("shows debts to names and NPCs after a rename, a reload and a deletion", async () => {
    const { gm, p1, tony, fence } = family;
    let sheet = await visit(p1, tony, "family");
    await recordFavour(p1, sheet, "debtor", { other: fence, reason: "so ".repeat(200) });
    expect(await problem(p1)).toBe(text(p1, "Ties.tooLong", { limit: 500 }));
    await recordFavour(p1, sheet, "debtor", { other: "", stranger: "Old Joe" });
    await recordFavour(p1, sheet, "debtor", { other: fence });
    expect(await listed(gm, await visit(gm, fence, "debts"), "owed")).toEqual([["Tony", 1]]);

    await gm.update(fence, { name: "Lou the Rat" });
    await p1.reload();
    sheet = await visit(p1, tony, "family");
    expect(await listed(p1, sheet, "owes")).toEqual([
      ["Old Joe", 1],
      ["Lou the Rat", 1],
    ]);
    await gm.page.evaluate(`fromUuidSync("${fence}").delete().then(() => {})`);
    await family.table.quiet();
    expect((await listed(p1, sheet, "owes"))[1]).toEqual([`Lou the Rat\n${text(p1, "Ties.deleted")}`, 1]);
  });

  it("offers each side its steps from respected to suspect, exiled and restored", async () => {
    const { gm, p1, tony } = family;
    const [own, gms] = [await visit(p1, tony, "family"), await visit(gm, tony, "family")];
    expect(await button(gm, gms, "Respect.Step.exile").count()).toBe(0);
    await press(p1, own, "Respect.Step.suspect");
    await answer(p1, { reason: "Talked to the police" });
    expect(await gm.lastCard.textContent()).toContain("Talked to the police");
    expect(await button(p1, own, "Respect.Step.restore").count()).toBe(0);
    await gm.update(tony, { "system.suspectSince": Date.now() - 3.5 * 24 * 3600 * 1000 });
    expect(await own.locator(".faf-respect").innerText()).toMatch(/3 (days ago|дня назад)/);

    await press(gm, gms, "Respect.Step.exile");
    await answer(gm);
    expect(await p1.read(tony, "system.status")).toBe("exiled");
    await undo(gm);
    await press(gm, gms, "Respect.Step.restore");
    await answer(gm);
    expect(await p1.read(tony, "system.respected")).toBe(true);
  });

  it("makes a dropped NPC a contact, who can be asked a favour for a debt", async () => {
    const { gm, p1, tony, rosa, fence, crew } = family;
    const npc = await visit(gm, fence, "play");
    await press(gm, npc, "FAF.Look.editMode");
    await npc.locator('[name="system.rank"]').selectOption("soldier");
    await press(gm, npc, "FAF.Look.editMode");
    expect(await (await visit(p1, fence)).innerHTML()).not.toContain("informer");

    const sheet = await visit(p1, tony, "family");
    expect(await sheet.innerText()).toContain(text(p1, "Contact.toName", { count: 1 }));
    await p1.drag(await entry(p1, fence), sheet.locator(".faf-respect"));
    await p1.drag(await entry(p1, fence), sheet.locator(".faf-respect"));
    expect(await p1.notifications()).toEqual([text(p1, "Contact.known", { name: "Lou" })]);
    expect(await p1.read(tony, "items")).toMatchObject([
      { type: "contact", name: "Lou", system: { actor: fence, rank: "soldier", occupation: "Fence" } },
    ]);
    await press(gm, await visit(gm, rosa, "family"), "Pick.Title.contact");
    await answer(gm, { picked: ["Lou"] });
    await gm.page.evaluate(`Item.create({ type: "contact", name: "Aunt Zelda" }).then(() => {})`);
    await press(gm, gm.topWindow, "Pick.Title.contact");
    await answer(gm, { picked: ["Aunt Zelda"] });
    expect(await gm.read(rosa, "items")).toMatchObject([
      { system: { actor: fence } },
      { name: "Aunt Zelda" },
    ]);

    await gm.drag(await entry(gm, crew), gm.topWindow.locator(".faf-respect"));
    expect(await gm.notifications()).toEqual([expect.stringContaining("Docks")]);

    await p1.click(sheet.locator("[data-action=askContact]"));
    await answer(p1, { reason: "A clean car" });
    await press(gm, gm.lastCard, "Contact.Answer.forDebt");
    expect(await listed(p1, sheet, "owes")).toEqual([["Lou", 1]]);

    await press(p1, sheet, "FAF.Look.open", { name: "Lou" });
    await press(p1, p1.topWindow, "Contact.submit");
    await answer(p1);
    await press(gm, gm.lastCard, "Contact.Answer.refused");
    expect(await p1.lastCard.textContent()).toContain(text(p1, "Contact.State.refused"));
  });

  it("runs the table from the GM's screen", async () => {
    const { gm, p1, tony, rosa, fence, crew } = family;
    const screen = await openScreen(gm);
    const row = screen.locator(`tr[data-uuid="${tony}"]`);
    await gm.click(row.getByRole("button", { name: `${text(gm, "Track.heat")}: 2` }));
    await p1.update(tony, { "system.wounds.value": 2 });
    expect(await p1.read(tony, "system.heat.value")).toBe(2);
    expect(await row.innerText()).toContain(text(gm, "Condition.bad"));
    await press(gm, row, "Respect.Step.suspect");
    await answer(gm);
    expect(await row.innerText()).toContain(text(gm, "Respect.Stamp.suspect"));

    await press(gm, screen, "Transfer.open");
    await answer(gm, { from: fence, to: crew, amount: "2", reason: "Protection" });
    expect(await screen.locator(`[data-uuid="${crew}"] input`).inputValue()).toBe("7");
    expect(await screen.locator(".faf-history").innerText()).toContain("Lou → Docks — Protection");

    for (const other of [rosa, fence, fence]) {
      await press(gm, screen, "Debt.record");
      await answer(gm, { subject: tony, other });
    }
    const arrows = screen.locator(".faf-debt-map > li");
    expect(await arrows.locator(".faf-person").allInnerTexts()).toEqual(["Tony", "Lou", "Rosa <b>"]);
    expect(await arrows.locator("[data-filled]").count()).toBe(3);

    await press(gm, screen, "Sheet.safeForAll");
    await press(gm, screen, "Call.title");
    await answer(gm, {
      stat: [text(gm, "Stat.finesse")],
      illegal: [text(gm, "Mark.illegal")],
      stakes: "The alarm",
    });
    const call = (seat = gm) => seat.cards.filter({ hasText: "The alarm" });
    const waiting = screen.locator("[data-action=showCard]");
    expect(await waiting.allInnerTexts()).toEqual([
      expect.stringContaining("Rosa"),
      expect.stringContaining("Tony"),
    ]);
    expect(await button(p1, call(p1), "FAF.Look.Roll.submit").count()).toBe(1);

    // A self roll, which the GM cannot see, is no answer.
    await p1.setMode("self");
    await p1.queueFaces([6, 6]);
    await press(p1, call(p1), "FAF.Look.Roll.submit");
    await p1.setMode("public");
    expect([await waiting.count(), (await waitingFor(p1)).length]).toEqual([2, 1]);

    await p1.queueFaces([1, 2]);
    await press(p1, call(p1), "FAF.Look.Roll.submit");
    expect(await p1.lastCard.textContent()).toContain(text(p1, "Stat.finesse"));
    expect(await gm.read(tony, "system")).toMatchObject({ heat: { value: 2 }, xp: { value: 1 } });
    expect(await waitingFor(p1)).toEqual([]);
    await press(gm, screen, "Sheet.safeForAll");

    await gm.click(waiting);
    await press(gm, gm.topWindow, "FAF.Call.excuse", { name: "Rosa <b>" });
    expect(await waiting.count()).toBe(0);
  });
});
