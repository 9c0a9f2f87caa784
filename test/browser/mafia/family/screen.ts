import { expect, it } from "vitest";
import { answer, button, openScreen, press, text, waitingFor, type Family } from "./cast.ts";

export function testScreen(family: Family) {
  it("runs the table from the GM's screen", async () => {
    const { gm, p1, p2, tony, rosa, fence, crew } = family;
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
    expect([(await waitingFor(p1)).length, (await waitingFor(p2)).length]).toEqual([0, 1]);
    await press(gm, screen, "Sheet.safeForAll");

    await gm.click(waiting);
    await press(gm, gm.topWindow, "Call.excuse", { name: "Rosa <b>" });
    expect(await waiting.count()).toBe(0);
    expect(await waitingFor(p2)).toEqual([]);
  });
}
