import { expect, it } from "vitest";
import { describeFamily, undo } from "./cast.ts";
import {
  aim,
  booksOf,
  clickPip,
  judgeBreakOut,
  latestCard,
  markWounds,
  press,
  rollWith,
  rowButton,
  statTile,
  submit,
  takeNewName,
  takeTrauma,
  textOf,
} from "./clicks.ts";

describeFamily("Mafia fights, wounds and jail", (family) => {
  it("makes a weapon on the sheet, hits a targeted token with it, and is exposed until the next attack", async () => {
    const { gm, p1: player, tony, fence } = family;
    await press(player, await player.openSheet(tony), "FAF.Mafia.Sheet.addWeapon");
    for (const [name, value] of Object.entries({
      name: "Revolver",
      "system.rating": "1",
      "system.power": "2",
    }))
      await player.topWindow.locator(`[name='${name}']`).fill(value);
    await press(player, player.topWindow, "FAF.Look.editMode");
    await player.closeWindows();
    const token = await gm.placeToken(fence);
    await player.target("Lou");
    const sheet = await player.openSheet(tony);
    expect(await textOf(sheet)).toContain(
      player.t("FAF.Mafia.Fight.weaponDetail", { rating: "+1", power: 2 }),
    );

    const card = await rollWith(player, rowButton(sheet, "Revolver"), "partial");
    await press(player, player.lastCard, "FAF.Mafia.Fight.Complication.exposed");
    await markWounds(gm, card);
    expect(await gm.read(token, "system.wounds.value")).toBe(2);
    expect(await textOf(sheet.locator(".faf-carried"))).toContain(player.t("FAF.Mafia.Fight.exposed"));
    await rollWith(player, rowButton(sheet, player.t("FAF.Mafia.Fight.fists")), "success");
    expect(await sheet.locator(".faf-carried").count()).toBe(0);
    await player.closeWindows();
    await player.target("Lou");
  });

  it("goes from a certain hit through a rescue and its trauma to first aid and rest", async () => {
    const { table, gm, p1: player, tony } = family;
    const sheet = await player.openSheet(tony);
    await clickPip(player, sheet, "wounds", 2);
    expect(await sheet.locator("[data-action=treat]").allInnerTexts()).toEqual([
      expect.stringContaining(player.t("FAF.Mafia.Treatment.medic")),
    ]);
    const knife = { name: "Knife", type: "weapon", system: { power: 1 } };
    const thug = await table.createActor({ name: "Thug", type: "mafiaNpc", items: [knife] });
    await press(gm, await gm.openSheet(thug), "FAF.Mafia.Fight.certain");
    await gm.closeWindows();
    const stab = await latestCard(gm);
    for (const target of ["Rosa", gm.t("FAF.Mafia.Target.clear"), "Tony"]) await aim(gm, stab, target);
    await markWounds(player, stab);
    expect(await sheet.locator("[data-action=pronounceDead]").count()).toBe(0);

    await gm.update(tony, { "system.stats": { might: 1, finesse: -1 } });
    await press(player, sheet, "FAF.Mafia.Treatment.rescue");
    expect(await sheet.locator("[data-action=takeTrauma]").count()).toBe(4);
    await takeTrauma(player, sheet, "might");
    expect(await textOf(statTile(sheet, "might"))).toContain(
      player.t("FAF.Mafia.Trauma.count", { count: 1 }),
    );

    await press(player, sheet, "FAF.Mafia.Treatment.medic");
    await press(player, sheet, "FAF.Mafia.Treatment.firstAid");
    await clickPip(player, sheet, "wounds", 1);
    await press(player, sheet, "FAF.Mafia.Treatment.rest");
    expect(await booksOf(gm, tony)).toMatchObject({ wounds: 0 });
  });

  it("shortens the wound track on the sheet, and leaves death to the GM", async () => {
    const { gm, p1: player, tony } = family;
    const sheet = await player.openSheet(tony);
    await clickPip(player, sheet, "wounds", 2);
    await press(player, sheet, "FAF.Look.editMode");
    await sheet.locator("[name='system.wounds.max']").fill("1");
    await press(player, sheet, "FAF.Look.editMode");
    expect(await gm.read(tony, "system.wounds")).toEqual({ value: 1, max: 1 });

    await press(gm, await gm.openSheet(tony), "FAF.Mafia.Dying.pronounce");
    await submit(gm);
    expect(await textOf(sheet.locator(".faf-masthead .faf-stamp"))).toBe(player.t("FAF.Mafia.Status.dead"));
  });

  it("lies low, is arrested, and comes back from a break-out under a new name", async () => {
    const { gm, p1: player, tony } = family;
    const [own, gms] = [await player.openSheet(tony), await gm.openSheet(tony)];
    await clickPip(player, own, "heat", 4);
    await press(player, own, "FAF.Mafia.LieLow.title");
    await press(gm, gm.lastCard, "FAF.Mafia.Card.approve");
    expect(await booksOf(player, tony)).toMatchObject({ heat: 3 });

    await clickPip(player, own, "heat", 5);
    expect(await own.locator("[data-action=judgeBreakOut]").count()).toBe(0);
    await judgeBreakOut(gm, gms, "failed");
    expect(await booksOf(player, tony)).toMatchObject({ status: "gone" });
    await undo(gm);
    await judgeBreakOut(gm, gms, "succeeded");
    expect(await gms.locator("[data-action=judgeBreakOut]").count()).toBe(0);

    await takeNewName(player, own, " tony ");
    expect(await textOf(player.page.locator(".faf-problem"))).toBe(player.t("FAF.Mafia.Refusal.oldName"));
    await press(player, player.topWindow, "FAF.Look.cancel");
    await takeNewName(player, own, "John Smith");
    expect(await textOf(own.locator(".faf-masthead"))).toMatch(/John Smith.*Tony/);
  });

  it("lets only the GM correct the status, advances and traumas", async () => {
    const { gm, p1: player, tony } = family;
    await gm.update(tony, { "system.traumas.might": 1, "system.traumasDue": 1 });
    const [own, sheet] = [await player.openSheet(tony), await gm.openSheet(tony)];
    const numbers = { advances: "2", traumasDue: "0", "traumas.might": "0" };
    await press(player, own, "FAF.Look.editMode");
    for (const path of ["status", ...Object.keys(numbers)])
      expect(await own.locator(`[name='system.${path}']`).count()).toBe(0);

    await press(gm, sheet, "FAF.Look.editMode");
    await sheet.locator("[name='system.status']").selectOption("arrested");
    for (const [path, value] of Object.entries(numbers))
      await sheet.locator(`[name='system.${path}']`).fill(value);
    await press(gm, sheet, "FAF.Look.editMode");
    await clickPip(gm, sheet, "heat", 1);
    expect(await player.read(tony, "system")).toMatchObject({
      status: "arrested",
      heat: { value: 1 },
      advances: 2,
      traumasDue: 0,
      traumas: { might: 0 },
    });
    await gm.click(sheet.locator("[role=tab][data-key=history]"));
    expect(await textOf(sheet.locator(".faf-history b").first())).toBe(gm.t("FAF.Ledger.byHand"));
  });
});
