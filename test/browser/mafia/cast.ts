import type { Locator } from "playwright-core";
import { afterAll, beforeAll, beforeEach, describe } from "vitest";
import { clearTable, createActors } from "../support/actors.ts";
import { openTable, PAIRINGS, type Seat, type Table } from "../support/table.ts";

/** A GM and a player, with the people of one scene. Each test starts with new ones. */
interface Family {
  table: Table;
  gm: Seat;
  p1: Seat;
  /** The characters of the first player and of the second, who has not joined. */
  tony: string;
  rosa: string;
  /** An NPC whom both players can see, with 2 bucks. */
  fence: string;
  /** A crew with 5 bucks and no members. */
  crew: string;
}

/** Runs the tests in both pairings of generation and language. */
export function describeFamily(subject: string, tests: (family: Family) => void) {
  describe.each(PAIRINGS)(`${subject} on generation $generation`, (pairing) => {
    const family = {} as Family;
    beforeAll(async () => {
      family.table = await openTable(pairing);
      family.gm = await family.table.join("gm");
      family.p1 = await family.table.join("player1");
    });
    beforeEach(async () => void Object.assign(family, await castFamily(family)));
    afterAll(() => family.table.close());
    tests(family);
  });
}

async function castFamily({ table }: Family): Promise<Partial<Family>> {
  await clearTable(table);
  const character = (name: string) => ({ name, type: "mafiaCharacter", system: { bucks: 3 } });
  const system = { bucks: 2, occupation: "Fence", gmNotes: "<p>An informer</p>" };
  return createActors(table, {
    tony: [character("Tony"), { owner: "player1" }],
    rosa: [character("Rosa <b>"), { owner: "player2" }],
    fence: [{ name: "Lou", type: "mafiaNpc", system, ownership: { default: 1 } }],
    crew: [{ name: "Docks", type: "mafiaCrew", system: { bucks: 5 } }],
  });
}

/** Keys are those under `FAF.Mafia`, unless they start with `FAF`. */
export function text(seat: Seat, key: string, data?: Record<string, string | number>) {
  return seat.t(key.startsWith("FAF.") ? key : `FAF.Mafia.${key}`, data);
}

export function button(seat: Seat, within: Locator, key: string, data?: Record<string, string>) {
  return within.getByRole("button", { name: text(seat, key, data), exact: true });
}

export function press(seat: Seat, within: Locator, key: string, data?: Record<string, string>) {
  return seat.click(button(seat, within, key, data));
}

export function dialog(seat: Seat) {
  return seat.page.locator(".faf-dialog").last();
}

/** Sets the open dialog's fields by name. A list is the labels of the boxes or radios to tick, and no others. */
export async function fill(seat: Seat, values: Record<string, string | string[]>) {
  for (const [name, value] of Object.entries(values)) {
    const field = dialog(seat).locator(`[name="${name}"]`);
    if (Array.isArray(value)) await tick(seat, name, value);
    else if (await field.evaluate((element) => element.localName === "select"))
      await field.selectOption(value);
    else await field.fill(value);
  }
}

async function tick(seat: Seat, name: string, labels: string[]) {
  const choices = dialog(seat).locator("label", { has: seat.page.locator(`[name="${name}"]`) });
  for (const box of await choices.locator("[type=checkbox]").all()) await box.uncheck();
  for (const label of labels) await seat.click(choices.filter({ hasText: label }).first());
}

export async function answer(seat: Seat, values: Record<string, string | string[]> = {}) {
  await fill(seat, values);
  await seat.click(dialog(seat).locator("[type=submit]"));
}

/** What the open dialog says is wrong. It is then closed. */
export async function problem(seat: Seat) {
  const said = await dialog(seat).locator(".faf-problem").innerText();
  await press(seat, dialog(seat), "FAF.Look.cancel");
  return said;
}

/** Opens a sheet alone, at one of its pages. */
export async function visit(seat: Seat, uuid: string, page?: string) {
  await seat.closeWindows();
  const sheet = await seat.openSheet(uuid);
  if (page) await seat.click(sheet.locator(`[role=tab][data-key=${page}]`));
  return sheet;
}

export async function openScreen(gm: Seat) {
  await gm.closeWindows();
  await press(gm, await gm.openTab("actors"), "FAF.Habits.Screen.mafia");
  return gm.page.locator(".application:has(.faf-desk)");
}

export async function entry(seat: Seat, uuid: string) {
  return (await seat.openTab(uuid.startsWith("Item") ? "items" : "actors")).locator(`[data-uuid="${uuid}"]`);
}

/** Makes an item in the world, or on an actor, and gives its UUID. */
export function createItem(gm: Seat, data: object, holder: string | null = null): Promise<string> {
  const options = holder ? `{ parent: fromUuidSync("${holder}") }` : "{}";
  return gm.page.evaluate(`Item.create(${JSON.stringify(data)}, ${options}).then(({ uuid }) => uuid)`);
}

export function undo(seat: Seat) {
  return press(seat, seat.lastCard, "FAF.Card.undo");
}

export function waitingFor(seat: Seat) {
  return seat.page.locator(".faf-waiting button:visible").allInnerTexts();
}

export async function recordFavour(
  seat: Seat,
  sheet: Locator,
  role: "debtor" | "creditor",
  other: Record<string, string>,
) {
  await press(seat, sheet, "Debt.record");
  await answer(seat, { role: [text(seat, `Debt.Role.${role}`)], ...other });
}
