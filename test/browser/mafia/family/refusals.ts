import { expect, it } from "vitest";
import {
  answer,
  entry,
  fill,
  press,
  problem,
  recordFavour,
  stateOf,
  text,
  visit,
  type Family,
} from "./cast.ts";

export function testRefusals(family: Family) {
  it("says why not, and changes nothing, when the story has moved on", async () => {
    const { gm, p1, tony, rosa, fence, crew } = family;
    await gm.update(tony, { "system.status": "arrested", "system.advances": 1 });
    await gm.update(rosa, { "system.status": "retired" });
    const before = await stateOf(gm, tony, rosa, fence, crew);
    const sheet = await visit(p1, tony, "play");

    await press(p1, sheet, "Advance.choose");
    await answer(p1, { kind: [text(p1, "Advance.Kind.retire")] });
    expect(await problem(p1)).toBe(text(p1, "Advance.Refusal.cannotRetire", { name: "Tony" }));
    await press(p1, sheet, "Advance.choose");
    await fill(p1, { stat: [text(p1, "Stat.wits")] });
    await gm.update(tony, { "system.advances": 0 });
    await answer(p1);
    expect(await p1.notifications()).toEqual([text(p1, "Advance.Refusal.none", { name: "Tony" })]);
    await gm.update(tony, { "system.advances": 1 });

    const inheritance = `game.system.api.mafia.transfer(fromUuidSync("${tony}"), fromUuidSync("${rosa}"))`;
    expect(await p1.page.evaluate(`${inheritance}.catch(({ message }) => message)`)).toBe(
      text(p1, "Respect.Refusal.outOfGame", { name: "Rosa <b>" }),
    );
    await p1.click(sheet.locator("[role=tab][data-key=family]"));
    await recordFavour(p1, sheet, "debtor", { other: fence, reason: "so ".repeat(200) });
    expect(await problem(p1)).toBe(text(p1, "Ties.tooLong", { limit: 500 }));

    await gm.drag(await entry(gm, crew), (await visit(gm, tony, "family")).locator(".faf-respect"));
    expect(await gm.notifications()).toEqual([expect.stringContaining("Docks")]);
    expect(await stateOf(gm, tony, rosa, fence, crew)).toEqual(before);
    expect(await gm.cards.count()).toBe(0);
  });

  it("keeps a player's own debts with no GM online, and moves no money", async () => {
    const { table, p1, p2, tony, rosa, fence } = family;
    await family.gm.leave();
    const sheet = await visit(p1, tony, "family");
    await p1.update(tony, { "system.debts.old": { party: { uuid: fence }, role: "debtor", count: 2 } });
    await recordFavour(p1, sheet, "debtor", { other: fence });
    await press(p1, p1.lastCard, "Debt.Step.betrayed");
    await answer(p1);
    expect(await p2.read(tony, "system")).toMatchObject({ respected: false, debts: { old: { favours: 0 } } });

    const before = await stateOf(p2, tony, rosa);
    await recordFavour(p1, sheet, "debtor", { other: rosa });
    await press(p1, await visit(p1, tony, "play"), "Transfer.submit");
    await answer(p1, { to: rosa });
    expect(await p1.notifications()).toEqual([p1.t("FAF.Refusal.needsGM"), p1.t("FAF.Refusal.needsGM")]);
    expect(await stateOf(p2, tony, rosa)).toEqual(before);
    family.gm = await table.join("gm");
  });
}
