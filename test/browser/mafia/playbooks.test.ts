import { expect, it } from "vitest";
import type { Seat } from "../support/table.ts";
import {
  answer,
  button,
  describeFamily,
  dialog,
  entry,
  fill,
  press,
  problem,
  text,
  undo,
  visit,
} from "./cast.ts";

function createItem(gm: Seat, data: object) {
  const item = JSON.stringify({ ownership: { default: 2 }, ...data });
  return gm.page.evaluate<string>(`Item.create(${item}).then(({ uuid }) => uuid)`);
}

async function createPlaybook(gm: Seat, name: string, moveNames: string[], system: object) {
  const moves = [];
  for (const move of moveNames) {
    const uuid = await createItem(gm, {
      type: "move",
      name: move,
      system: { trigger: `When you try ${move}` },
    });
    moves.push({ uuid, name: move });
  }
  return createItem(gm, { type: "playbook", name, system: { ...system, moves } });
}

async function itemNames(seat: Seat, actor: string) {
  return (await seat.read<{ name: string }[]>(actor, "items")).map(({ name }) => name).sort();
}

describeFamily("Mafia playbooks and advances", (family) => {
  it("lets the GM write a playbook, with dropped, picked and new moves", async () => {
    const { gm } = family;
    const playbook = await createItem(gm, { type: "playbook", name: "Driver" });
    const move = await createItem(gm, { type: "move", name: "Floor It" });
    await createItem(gm, { type: "move", name: "Back Alleys" });
    let sheet = await visit(gm, playbook);
    await gm.drag(await entry(gm, move), sheet.locator(".faf-tiles"));
    await gm.drag(await entry(gm, move), sheet.locator(".faf-tiles"));
    expect(await gm.notifications()).toEqual([text(gm, "Playbook.listed", { name: "Floor It" })]);
    await press(gm, sheet, "Pick.Title.move");
    await press(gm, gm.page.locator("#faf-picker"), "FAF.Habits.Picker.take", { name: "Back Alleys" });
    sheet = await visit(gm, playbook);

    await press(gm, sheet, "FAF.Look.editMode");
    await sheet.getByLabel(text(gm, "Stat.finesse")).fill("2");
    await sheet.locator('[name="system.wounds"]').fill("4");
    await sheet.locator('[name="system.respect"]').fill("Leave nobody behind");
    await press(gm, sheet, "Playbook.unlist", { name: "Floor It" });
    await press(gm, sheet, "Playbook.writeMove");
    expect(await gm.read(playbook, "system")).toMatchObject({
      stats: { finesse: 2, might: null },
      wounds: 4,
      respect: "Leave nobody behind",
      moves: [{ name: "Back Alleys" }, { name: gm.t("TYPES.Item.move") }],
    });
  });

  it("stops offering a move that is taken off the playbook, and leaves it to whoever has learnt it", async () => {
    const { gm, tony } = family;
    const playbook = await createPlaybook(gm, "Driver", ["Floor It", "Back Alleys", "Hot-wire"], {});
    const holder = await visit(gm, tony);
    await gm.drag(await entry(gm, playbook), holder.locator(".faf-masthead"));
    await answer(gm, { moves: ["Floor It"] });
    const sheet = await visit(gm, playbook);
    await press(gm, sheet, "FAF.Look.editMode");
    for (const name of ["Floor It", "Back Alleys"]) await press(gm, sheet, "Playbook.unlist", { name });
    const items = await gm.read<{ type: string; system: object }[]>(tony, "items");
    expect(items.find(({ type }) => type === "playbook")?.system).toMatchObject({
      moves: [{ name: "Hot-wire" }],
    });
    expect(await itemNames(gm, tony)).toContain("Floor It");
  });

  it("shows what a dropped playbook sets, and loses nothing unasked on a change", async () => {
    const { gm, p1, tony } = family;
    const system = {
      stats: { might: 2, wits: -1 },
      bucks: 1,
      wounds: 4,
      respect: "Never run",
      fundAccess: true,
    };
    const bruiser = await createPlaybook(gm, "Bruiser", ["Loom", "Shrug", "Collect"], system);
    await createPlaybook(gm, "Counsel", ["Object"], { stats: { might: -1 }, bucks: 5 });
    const sheet = await visit(p1, tony, "play");
    await p1.drag(await entry(p1, bruiser), sheet.locator(".faf-masthead"));
    expect(await dialog(p1).innerText()).toMatch(/Never run[^]*0\s→\s\+2[^]*3\s→\s1[^]*3\s→\s4/);
    await fill(p1, { moves: ["Loom", "Shrug", "Collect"] });
    expect(await dialog(p1).innerText()).toContain(text(p1, "Playbook.tooMany"));
    await answer(p1, { moves: ["Loom", "Shrug"] });
    const made = { stats: { might: 2, wits: -1, finesse: 0 }, bucks: 1, wounds: { max: 4 } };
    expect(await p1.read(tony, "system")).toMatchObject(made);
    expect(await itemNames(p1, tony)).toEqual(["Bruiser", "Loom", "Shrug"]);

    await press(p1, sheet, "Pick.Title.playbook");
    await answer(p1, { picked: ["Counsel"] });
    await answer(p1, { moves: ["Object"], forget: ["Shrug"] });
    expect(await p1.read(tony, "system")).toMatchObject(made);
    expect(await itemNames(p1, tony)).toEqual(["Counsel", "Loom", "Object"]);
  });

  it("offers an advance from a job's card and from the sheet, with only what may be taken", async () => {
    const { gm, p1, tony, crew } = family;
    await createPlaybook(gm, "Bruiser", ["Loom", "Shrug"], { stats: { might: 3 } });
    const sheet = await visit(p1, tony, "play");
    await press(p1, sheet, "Pick.Title.playbook");
    await answer(p1, { picked: ["Bruiser"] });
    await answer(p1, { moves: ["Loom"] });
    await gm.update(tony, { "system.xp.value": 4, "system.status": "arrested" });

    await press(gm, await visit(gm, crew), "Job.title");
    await answer(gm);
    expect(await problem(gm)).toBe(text(gm, "Job.nobody"));
    await press(gm, gm.topWindow, "Job.title");
    await answer(gm, { job: "The bank", actors: ["Tony"] });

    await press(p1, p1.lastCard, "Advance.choose");
    expect(await dialog(p1).locator("[value=might]").isDisabled()).toBe(true);
    await answer(p1, { stat: [text(p1, "Stat.wits")] });
    expect(await gm.read(tony, "system")).toMatchObject({ stats: { wits: 1 }, advances: 0 });
    expect(await button(p1, p1.page.locator("body"), "Advance.choose").count()).toBe(0);
    await undo(p1);

    await press(p1, sheet, "Advance.choose");
    await answer(p1, { kind: [text(p1, "Advance.Kind.retire")] });
    expect(await problem(p1)).toBe(text(p1, "Advance.Refusal.cannotRetire", { name: "Tony" }));
    await press(p1, sheet, "Advance.choose");
    await fill(p1, { kind: [text(p1, "Advance.Kind.move")] });
    expect(await dialog(p1).innerText()).not.toContain("Loom");
    await answer(p1, { move: ["Shrug"] });
    expect(await itemNames(p1, tony)).toEqual(["Bruiser", "Loom", "Shrug"]);
  });

  it("lets a character who has played keep their numbers on taking a playbook from a compendium", async () => {
    const { gm, p1, tony, rosa } = family;
    await gm.page.evaluate(
      `game.system.api.mafia.transfer(fromUuidSync("${rosa}"), fromUuidSync("${tony}"), { amount: 3 }).then(() => {})`,
    );
    const lang = await p1.page.evaluate<string>("game.i18n.lang");
    const name = await p1.page.evaluate<string>(
      `game.packs.get("fate-and-family.mafia-playbooks-${lang}").index.contents[0].name`,
    );
    const sheet = await visit(p1, tony, "play");
    const pack = await p1.openPack(`mafia-playbooks-${lang}`);
    await p1.drag(pack.getByRole("button", { name }), sheet.locator(".faf-masthead"));
    await dialog(p1).locator("[name=moves]").first().check();
    await answer(p1);
    expect(await gm.read(tony, "system.bucks")).toBe(6);
    const items = await gm.read<{ type: string }[]>(tony, "items");
    expect(items.map(({ type }) => type).sort()).toEqual(["move", "playbook"]);
  });
});
