import { expect, it } from "vitest";
import { answer, createItem, describeFamily, dialog, press, text, visit } from "./cast.ts";
import { rollWith, rowButton, statTile, textOf } from "./clicks.ts";

describeFamily("Mafia's lists and questions", (family) => {
  it("ticks a playbook's stats for a blank character who has tried a roll, and warns of a wrong spread", async () => {
    const { gm, p1, tony } = family;
    const sheet = await visit(p1, tony);
    await rollWith(p1, statTile(sheet, "wits"), "miss");
    await press(p1, sheet, "Pick.Title.playbook");
    await p1.click(dialog(p1).locator(".faf-choice").first());
    await answer(p1);
    expect(await dialog(p1).locator("[name=parts][value=stats]").isChecked()).toBe(true);
    await press(p1, dialog(p1), "FAF.Look.cancel");

    await gm.update(tony, { "system.stats.might": 3 });
    expect(await textOf(sheet)).toContain(text(p1, "Sheet.badSpread", { spread: "+2, +1, +1, 0, −1" }));
  });

  it("asks before an attack on oneself, or while badly hurt", async () => {
    const { gm, p1, tony } = family;
    await gm.update(tony, { "system.wounds.value": 2 });
    const fists = rowButton(await visit(p1, tony), text(p1, "Fight.fists"));
    await p1.click(fists);
    expect(await textOf(dialog(p1))).toContain(text(p1, "Override.badlyHurt", { name: "Tony" }));
    await press(p1, dialog(p1), "FAF.Look.cancel");

    await gm.update(tony, { "system.wounds.value": 0 });
    await fists.click({ modifiers: ["Shift"] });
    await answer(p1, { target: tony });
    expect(await textOf(dialog(p1))).toContain(text(p1, "Override.self", { name: "Tony" }));
    await answer(p1);
    expect(await textOf(p1.lastCard)).toContain(text(p1, "Fight.withFists"));
  });

  it("hands bucks to a contact, a crewmate or someone on the map, and takes the offer back", async () => {
    const { table, gm, p1, tony, crew } = family;
    const npc = (name: string) => table.createActor({ name, type: "mafiaNpc" });
    const [doyle, sal, barman] = [
      await npc("Doyle"),
      await npc("Sal"),
      await npc("Barman"),
      await npc("Stranger"),
    ];
    await createItem(gm, { name: "Doyle", type: "contact", system: { actor: doyle } }, tony);
    await gm.update(crew, { "system.members": [tony, sal].map((uuid) => ({ uuid })) });
    await gm.placeToken(barman);

    await press(p1, await visit(p1, tony), "Transfer.submit");
    const listed = await textOf(dialog(p1).locator("[name=to]"));
    expect(["Doyle", "Sal", "Barman", "Stranger"].filter((name) => listed.includes(name))).toEqual([
      "Doyle",
      "Sal",
      "Barman",
    ]);
    await answer(p1, { to: doyle });
    await p1.closeWindows();
    await press(p1, p1.lastCard, "Ties.withdraw");
    expect(await textOf(gm.lastCard)).toContain(text(gm, "Transfer.State.void"));
  });

  it("lets the GM join two tallies and link a lost member again", async () => {
    const { gm, tony, fence, crew } = family;
    const debt = (uuid: string | null, name: string) => ({ party: { uuid, name }, role: "debtor", count: 1 });
    await gm.update(tony, {
      "system.debts": { a: debt(null, "Weasel"), b: debt(fence, "Lou"), c: debt(null, "lou") },
    });
    const sheet = await visit(gm, tony, "family");
    expect(await sheet.locator(".faf-debt").count()).toBe(2);
    await press(gm, sheet, "Debt.merge", { name: "Weasel" });
    await answer(gm, { picked: ["Lou"] });
    expect(await textOf(sheet.locator(".faf-debt"))).toContain(text(gm, "Debt.favoursOwed", { count: 1 }));

    await gm.update(crew, { "system.members": [{ uuid: null, name: "Tony" }] });
    await press(gm, await visit(gm, crew), "Crew.relink");
    expect(await gm.read(crew, "system.members")).toMatchObject([{ uuid: tony }]);
  });

  it("tells the GM of a playbook that players cannot read, and shows it to them", async () => {
    const { gm } = family;
    const hidden = { ownership: { default: 0 } };
    const move = await createItem(gm, { name: "Bribe", type: "move", ...hidden });
    const system = { moves: [{ uuid: move, name: "Bribe" }] };
    const playbook = await createItem(gm, { name: "Fixer", type: "playbook", system, ...hidden });
    await press(gm, await visit(gm, playbook), "Playbook.share");
    for (const uuid of [move, playbook]) expect(await gm.read(uuid, "ownership.default")).toBe(2);
  });
});
