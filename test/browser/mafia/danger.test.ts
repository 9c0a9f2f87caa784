import type { Locator } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openTable, PAIRINGS, type Seat, type Table } from "../support/table.ts";
import {
  aim,
  booksOf,
  button,
  cardAt,
  clickAs,
  clickPip,
  FACES,
  flip,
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
  undo,
} from "./clicks.ts";
import { callApi } from "./moves-api.ts";

describe.each(PAIRINGS)("Mafia fights, wounds and jail on generation $generation", ({ generation, lang }) => {
  let table: Table;
  let gm: Seat, shooter: Seat, victim: Seat;
  let tony: string, vito: string, thug: string;
  let tonysSheet: Locator, vitosSheet: Locator;

  const refusal = (key: string, name: string) => [table.t(`FAF.Mafia.${key}`, { name })];
  const icons = (actor: string) => gm.read<string[]>(actor, "statuses");

  beforeAll(async () => {
    table = await openTable({ generation, lang });
    gm = await table.join("gm");
    shooter = await table.join("player1");
    victim = await table.join("player2");
    const system = { stats: { might: 1, finesse: -1 } };
    const knife = { name: "Knife", type: "weapon", system: { power: 1 } };
    tony = await table.createActor({ name: "Tony", type: "mafiaCharacter", system }, { owner: "player1" });
    vito = await table.createActor({ name: "Vito", type: "mafiaCharacter", system }, { owner: "player2" });
    thug = await table.createActor({ name: "Thug", type: "mafiaNpc", items: [knife] });
    tonysSheet = await shooter.openSheet(tony);
    vitosSheet = await victim.openSheet(vito);
  });
  afterAll(() => table.close());

  it("makes a weapon on the sheet", async () => {
    await press(shooter, tonysSheet, "FAF.Mafia.Sheet.addWeapon");
    for (const [name, value] of Object.entries({
      name: "Revolver",
      "system.rating": "1",
      "system.power": "2",
    })) {
      await shooter.topWindow.locator(`[name='${name}']`).fill(value);
    }
    await press(shooter, shooter.topWindow, "FAF.Look.editMode");
    await shooter.closeWindows();
    tonysSheet = await shooter.openSheet(tony);
    expect(await textOf(tonysSheet)).toContain(
      table.t("FAF.Mafia.Fight.weaponDetail", { rating: "+1", power: 2 }),
    );
  });

  it("wounds a target from the list only at its owner's click, and as they saw it", async () => {
    const card = await rollWith(shooter, rowButton(tonysSheet, "Revolver"), "partial");
    await press(shooter, cardAt(shooter, card), "FAF.Mafia.Target.choose");
    expect(await cardAt(shooter, card).locator("[data-action=aim]").allInnerTexts()).toEqual(["Vito"]);
    await shooter.click(button(cardAt(shooter, card), "Vito"));
    await press(shooter, cardAt(shooter, card), "FAF.Mafia.Fight.Complication.exposed");
    expect(await cardAt(shooter, card).locator("[data-action=affectTarget]").count()).toBe(0);
    expect(await textOf(victim.page.locator(".faf-waiting"))).toContain("Revolver");
    expect(await booksOf(gm, vito)).toMatchObject({ wounds: 0 });

    const seen = await gm.read<string>(`ChatMessage.${card}`, "system.stakes");
    const own = cardAt(shooter, card).locator("[data-action=undo]");
    expect(await clickAs(shooter, own, { action: "affectTarget", key: seen })).toEqual([
      table.t("FAF.Refusal.notYours", { name: "Vito" }),
    ]);
    await shooter.update(`ChatMessage.${card}`, { "system.target.name": "Some nobody" });
    expect(await textOf(cardAt(gm, card).locator(".faf-target b"))).toBe("Vito");

    const apply = cardAt(victim, card).locator("[data-action=affectTarget]");
    await apply.evaluate((stale) =>
      stale.setAttribute("data-key", "what an earlier version of the card said"),
    );
    await markWounds(victim, card);
    expect(await victim.notifications()).toEqual([table.t("FAF.Mafia.Refusal.cardChanged")]);

    await markWounds(gm, card);
    expect([await booksOf(shooter, vito), await icons(vito)]).toMatchObject([{ wounds: 2 }, ["badlyHurt"]]);
    expect(await own.count()).toBe(0);
  });

  it("names the −1 on the next attack and uses it up, leaving other rolls alone", async () => {
    const exposed = table.t("FAF.Mafia.Fight.exposed");
    await rollWith(shooter, statTile(tonysSheet, "might"), "success");
    expect(await textOf(shooter.lastCard)).not.toContain(exposed);
    expect(await textOf(tonysSheet.locator(".faf-carried"))).toContain(exposed);

    const card = await rollWith(shooter, rowButton(tonysSheet, table.t("FAF.Mafia.Fight.fists")), [3, 3]);
    expect(await textOf(cardAt(gm, card))).toContain(`${exposed} −1`);
    expect(await gm.read(tony, "system")).toMatchObject({
      exposed: false,
      heat: { value: 1 },
      xp: { value: 2 },
    });
    await undo(shooter, card);
    expect(await gm.read(tony, "system")).toMatchObject({
      exposed: true,
      heat: { value: 0 },
      xp: { value: 0 },
    });

    await shooter.queueFaces([1, 2, 3].flatMap(() => FACES.success));
    const both = await Promise.all([1, 2].map(() => callApi(shooter, "attack", tony)));
    await table.quiet();
    const texts = await Promise.all(both.map(({ card }) => textOf(cardAt(gm, card!))));
    expect(texts.map((text) => text.includes(exposed)).sort()).toEqual([false, true]);
  });

  it("hits a targeted token and leaves its prototype alone", async () => {
    const token = await gm.placeToken(thug);
    await shooter.closeWindows();
    await shooter.target("Thug");
    tonysSheet = await shooter.openSheet(tony);
    const card = await rollWith(shooter, rowButton(tonysSheet, "Revolver"), "success");
    await markWounds(gm, card);
    expect([await gm.read(token, "system.wounds.value"), await gm.read(thug, "system.wounds.value")]).toEqual(
      [2, 0],
    );
    await undo(gm, card);
    expect(await gm.read(token, "system.wounds.value")).toBe(0);
  });

  it("goes from dying through a rescue and its trauma to first aid", async () => {
    expect(await vitosSheet.locator("[data-action=treat]").allInnerTexts()).toEqual([
      expect.stringContaining(table.t("FAF.Mafia.Treatment.medic")),
    ]);
    const medic = vitosSheet.locator("[data-action=treat]");
    expect(await clickAs(victim, medic, { key: "firstAid" })).toEqual(refusal("Obstacle.needsMedic", "Vito"));
    await press(gm, await gm.openSheet(thug), "FAF.Mafia.Fight.certain");
    await gm.closeWindows();
    const stab = await latestCard(gm);
    await aim(gm, stab, "Vito");
    await aim(gm, stab, gm.t("FAF.Mafia.Target.clear"));
    expect(await cardAt(victim, stab).locator("[data-action=affectTarget]").count()).toBe(0);
    await aim(gm, stab, "Vito");
    await markWounds(victim, stab);
    expect(await icons(vito)).toEqual(["dying"]);
    await victim.click(statTile(vitosSheet, "wits"));
    expect(await victim.notifications()).toEqual(refusal("Obstacle.dying", "Vito"));
    expect(await vitosSheet.locator("[data-action=pronounceDead]").count()).toBe(0);

    await press(victim, vitosSheet, "FAF.Mafia.Treatment.rescue");
    const rescue = await latestCard(victim);
    await undo(gm, stab);
    expect(await gm.notifications()).toEqual([
      table.t("FAF.Refusal.undoBlocked", { name: "Vito", cause: table.t("FAF.Mafia.Treatment.rescue") }),
    ]);
    expect(await vitosSheet.locator("[data-action=takeTrauma]").count()).toBe(4);
    await takeTrauma(victim, vitosSheet, "might");
    expect(await gm.read(vito, "system")).toMatchObject({
      stats: { might: 0 },
      traumasDue: 0,
      wounds: { value: 2 },
    });
    expect(await textOf(statTile(vitosSheet, "might"))).toContain(
      table.t("FAF.Mafia.Trauma.count", { count: 1 }),
    );
    await undo(victim, rescue);
    expect(await victim.notifications()).toEqual([
      table.t("FAF.Refusal.undoBlocked", { name: "Vito", cause: table.t("FAF.Mafia.Trauma.title") }),
    ]);

    await press(victim, vitosSheet, "FAF.Mafia.Treatment.medic");
    await press(victim, vitosSheet, "FAF.Mafia.Treatment.firstAid");
    expect([await booksOf(gm, vito), await icons(vito)]).toMatchObject([{ wounds: 0 }, []]);
    await clickPip(victim, vitosSheet, "wounds", 1);
    await press(victim, vitosSheet, "FAF.Mafia.Treatment.rest");
    expect(await booksOf(gm, vito)).toMatchObject({ wounds: 0 });
  });

  it("leaves death to the GM", async () => {
    await clickPip(victim, vitosSheet, "wounds", 3);
    await press(gm, await gm.openSheet(vito), "FAF.Mafia.Dying.pronounce");
    await submit(gm);
    await gm.closeWindows();
    expect(await textOf(vitosSheet.locator(".faf-masthead .faf-stamp"))).toBe(
      table.t("FAF.Mafia.Status.dead"),
    );
    expect(await callApi(victim, "attack", vito)).toEqual({ refused: refusal("Obstacle.dead", "Vito")[0] });
    await undo(gm, await latestCard(gm));
    expect(await booksOf(victim, vito)).toMatchObject({ status: "active", wounds: 3 });
  });

  it("counts a healing move as a rescue, and keeps wounds within their track", async () => {
    const move = await shooter.page.evaluate<string>(
      `game.packs.get("fate-and-family.mafia-moves-en").index.find(({ name }) => name.startsWith("Patch")).uuid`,
    );
    await shooter.queueFaces(FACES.success);
    const { card } = await callApi(shooter, "roll", tony, { move, target: vito });
    await press(victim, cardAt(victim, card!), "FAF.Mafia.Target.apply");
    expect(await gm.read(vito, "system")).toMatchObject({ wounds: { value: 2 }, traumasDue: 1 });

    await press(victim, vitosSheet, "FAF.Look.editMode");
    await vitosSheet.locator("[name='system.wounds.max']").fill("1");
    await press(victim, vitosSheet, "FAF.Look.editMode");
    await gm.update(thug, { "system.wounds.value": 9 });
    expect([await gm.read(vito, "system.wounds"), await gm.read(thug, "system.wounds")]).toEqual([
      { value: 1, max: 1 },
      { value: 3, max: 3 },
    ]);
  });

  it("lowers heat by lying low, once the GM confirms it", async () => {
    expect(await callApi(shooter, "lieLow", tony)).toEqual({ refused: refusal("Refusal.noHeat", "Tony")[0] });
    await clickPip(shooter, tonysSheet, "heat", 4);
    await press(shooter, tonysSheet, "FAF.Mafia.LieLow.title");
    expect(await booksOf(gm, tony)).toMatchObject({ heat: 4, xp: 0 });
    await press(gm, gm.lastCard, "FAF.Mafia.Card.approve");
    expect(await booksOf(shooter, tony)).toMatchObject({ heat: 3, xp: 0 });
  });

  it("arrests at 5 heat, and allows one break-out for each arrest", async () => {
    await clickPip(shooter, tonysSheet, "heat", 4);
    const card = await rollWith(shooter, rowButton(tonysSheet, "Revolver"), "miss");
    expect(await icons(tony)).toEqual(["arrested"]);
    await shooter.click(statTile(tonysSheet, "wits"));
    expect(await shooter.notifications()).toEqual(refusal("Obstacle.arrested", "Tony"));
    expect(await tonysSheet.locator("[data-action=judgeBreakOut]").count()).toBe(0);

    const gmsSheet = await gm.openSheet(tony);
    await judgeBreakOut(gm, gmsSheet, "succeeded");
    expect(await gmsSheet.locator("[data-action=judgeBreakOut]").count()).toBe(0);
    await takeNewName(shooter, tonysSheet, " tony ");
    expect(await textOf(shooter.page.locator(".faf-problem"))).toBe(table.t("FAF.Mafia.Refusal.oldName"));
    await press(shooter, shooter.topWindow, "FAF.Look.cancel");
    await takeNewName(shooter, tonysSheet, "John Smith");
    expect(await booksOf(victim, tony)).toMatchObject({ status: "active", heat: 0, xp: 2 });
    expect(await textOf(tonysSheet.locator(".faf-masthead"))).toMatch(/John Smith.*Tony/);

    await flip(gm, card, "safe");
    const cause = table.t("FAF.Mafia.NewName.title");
    expect(await gm.notifications()).toEqual([
      table.t("FAF.Refusal.undoBlocked", { name: "John Smith", cause }),
    ]);

    // As from a token's bar.
    await gm.update(tony, { "system.heat.value": 5 });
    await judgeBreakOut(gm, gmsSheet, "failed");
    expect(await booksOf(shooter, tony)).toMatchObject({ status: "gone" });
  });

  it("lets only the GM correct the status, advances and traumas", async () => {
    await gm.closeWindows();
    const sheet = await gm.openSheet(vito);
    const numbers = { advances: "2", traumasDue: "0", "traumas.might": "0" };
    await press(victim, vitosSheet, "FAF.Look.editMode");
    for (const path of ["status", ...Object.keys(numbers)])
      expect(await vitosSheet.locator(`[name='system.${path}']`).count()).toBe(0);

    await press(gm, sheet, "FAF.Look.editMode");
    await sheet.locator("[name='system.status']").selectOption("arrested");
    for (const [path, value] of Object.entries(numbers))
      await sheet.locator(`[name='system.${path}']`).fill(value);
    await press(gm, sheet, "FAF.Look.editMode");
    await clickPip(gm, sheet, "heat", 1);
    expect(await victim.read(vito, "system")).toMatchObject({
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
