import { expect, it } from "vitest";
import { answer, button, entry, press, stateOf, text, undo, visit, waitingFor, type Family } from "./cast.ts";

export function testStanding(family: Family) {
  it("goes from respected to suspect, restored and exiled, by the GM's word", async () => {
    const { gm, p1, tony } = family;
    const [own, gms] = [await visit(p1, tony, "family"), await visit(gm, tony, "family")];
    expect(await button(gm, gms, "Respect.Step.exile").count()).toBe(0);
    await press(p1, own, "Respect.Step.suspect");
    await answer(p1, { reason: "Talked to the police" });
    expect(await gm.lastCard.textContent()).toContain("Talked to the police");
    expect(await button(p1, own, "Respect.Step.restore").count()).toBe(0);
    await gm.update(tony, { "system.suspectSince": Date.now() - 3.5 * 24 * 3600 * 1000 });
    expect(await own.locator(".faf-respect").innerText()).toMatch(/3 (days ago|дня назад)/);

    const suspect = await stateOf(gm, tony);
    await press(gm, gms, "Respect.Step.exile");
    await answer(gm);
    expect(await p1.read(tony, "system.status")).toBe("exiled");
    expect(await button(p1, p1.lastCard, "FAF.Card.undo").count()).toBe(0);
    await undo(gm);
    expect(await stateOf(gm, tony)).toEqual(suspect);

    await press(gm, gms, "Respect.Step.restore");
    await answer(gm);
    expect(await p1.read(tony, "system")).toMatchObject({
      respected: true,
      suspectSince: null,
      status: "active",
    });
  });

  it("makes a dropped NPC a contact, who can be asked a favour for a debt", async () => {
    const { gm, p1, tony, rosa, fence } = family;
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

    const before = await stateOf(gm, tony);
    await p1.click(sheet.locator("[data-action=askContact]"));
    await answer(p1, { reason: "A clean car" });
    expect(await waitingFor(gm)).toEqual([expect.stringContaining("Lou")]);
    expect(await button(p1, p1.lastCard, "Contact.Answer.free").count()).toBe(0);
    await press(gm, gm.lastCard, "Contact.Answer.forDebt");
    expect(Object.values(await p1.read<object>(tony, "system.debts"))).toMatchObject([
      { party: { uuid: fence }, role: "debtor", count: 1 },
    ]);
    await undo(gm);

    await press(p1, sheet, "FAF.Look.open", { name: "Lou" });
    await press(p1, p1.topWindow, "Contact.submit");
    await answer(p1);
    await press(gm, gm.lastCard, "Contact.Answer.refused");
    expect(await p1.lastCard.textContent()).toContain(text(p1, "Contact.State.refused"));
    expect(await stateOf(gm, tony)).toEqual(before);
  });
}
