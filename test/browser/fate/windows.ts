/** Clicks on Fate's sheets, dialogs and screens. */
import type { Locator } from "playwright-core";
import type { Seat } from "../support/table.ts";

type Fields = Record<string, string | number | boolean | { label: string }>;

export function button(within: Locator, action: string, key?: string) {
  return within.locator(`[data-action="${action}"]${key === undefined ? "" : `[data-key="${key}"]`}`);
}

export function press(seat: Seat, within: Locator, action: string, key?: string) {
  return seat.click(button(within, action, key).first());
}

/** The row of a sheet or a list that shows this name. */
export function row(within: Locator, name: string) {
  return within.locator(".faf-row, .faf-fate-list > li").filter({ hasText: name });
}

export function dialogOf(seat: Seat) {
  return seat.page.locator(".faf-dialog");
}

/** Sets fields by name, in order, since one may bring up the next. */
export async function fill(seat: Seat, within: Locator, fields: Fields) {
  for (const [name, value] of Object.entries(fields)) {
    const control = within.locator(`[name="${name}"]`);
    const type = await control.first().evaluate((element: HTMLInputElement) => element.type);
    if (typeof value === "object") await control.selectOption(value);
    else if (typeof value === "boolean") await control.setChecked(value);
    else if (type === "radio") await within.locator(`[name="${name}"][value="${value}"]`).check();
    else if (type === "select-one") await control.selectOption(String(value));
    else await control.fill(String(value)).then(() => control.blur());
    await seat.quiet();
  }
}

/** Ticks or unticks the dialog's checkbox whose label holds this text. */
export async function tick(seat: Seat, text: string, ticked = true) {
  await dialogOf(seat).locator("label").filter({ hasText: text }).getByRole("checkbox").setChecked(ticked);
  await seat.quiet();
}

export async function submit(seat: Seat, fields: Fields = {}) {
  await fill(seat, dialogOf(seat), fields);
  await seat.click(dialogOf(seat).locator('[type="submit"]'));
}

/** Presses a button that opens a dialog, and answers it. */
export async function ask(seat: Seat, opener: Locator, fields: Fields = {}) {
  await seat.click(opener.first());
  await submit(seat, fields);
}

export async function dragStunts(seat: Seat, lang: string, sheet: Locator, names: string[]) {
  const pack = await seat.openPack(`fate-stunts-${lang}`);
  for (const name of names) {
    await seat.drag(pack.getByRole("button", { name, exact: true }), sheet.locator(".faf-title"));
  }
  await seat.click(pack.locator('.window-header [data-action="close"]'));
}

export async function openScreen(gm: Seat, scene: string) {
  const sheet = await gm.openSheet(scene);
  await press(gm, sheet, "showScreen");
  await sheet.locator('.window-header [data-action="close"]').dispatchEvent("click");
  await gm.quiet();
  return gm.page.locator("#faf-fate-screen");
}

export async function changeSetting(gm: Seat, key: string, value: string | boolean) {
  await fill(gm, await gm.openTab("settings"), { [`fate-and-family.${key}`]: value });
}

export function uuidOf(seat: Seat, name: string) {
  return seat.page.evaluate<string>(
    `game.actors.contents.findLast((actor) => actor.name === ${JSON.stringify(name)})?.uuid`,
  );
}

/** Everything stored on the actors but their ledgers, to show that an undo restores it. */
export function stateOf(seat: Seat, actors: string[]) {
  type Stored = { system: object; items: { _id: string; name: string; sort: number; system: object }[] };
  return Promise.all(
    actors.map(async (actor) => {
      const { system, items } = await seat.read<Stored>(actor, "_source");
      const byId = items.map(({ _id, name, sort, system }) => [_id, { name, sort, system }] as const);
      return { system: { ...system, ledger: null, entries: null }, items: Object.fromEntries(byId) };
    }),
  );
}

export async function itemNames(seat: Seat, actor: string, type: string) {
  const items = await seat.read<{ name: string; type: string }[]>(actor, "_source.items");
  return items
    .filter((item) => item.type === type)
    .map(({ name }) => name)
    .sort();
}
