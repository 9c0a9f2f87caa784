import type { Locator } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { faces, FateClicks } from "../fate/clicks.ts";
import { rowButton } from "../mafia/clicks.ts";
import { openTable, type Seat, type Table } from "../support/table.ts";

const MOST_TABS = 150;

let table: Table, gm: Seat, player: Seat;

beforeAll(async () => {
  table = await openTable({ generation: 13, lang: "ru" });
  [gm, player] = [await table.join("gm"), await table.join("player1")];
});
afterAll(() => table.close());

/** Tabs towards a control as a user would, and insists that the focus shows when it arrives. */
async function reach(seat: Seat, target: Locator) {
  // Leaving a field saves it, and Foundry then replaces the card, so the control is looked up each time.
  const control = target.first();
  const key = await control.evaluate((element) =>
    element.compareDocumentPosition(document.activeElement!) & Node.DOCUMENT_POSITION_FOLLOWING &&
    document.activeElement !== document.body
      ? "Shift+Tab"
      : "Tab",
  );
  for (let tabs = 0; !(await control.evaluate((element) => element.matches(":focus"))); tabs += 1) {
    if (tabs === MOST_TABS) throw new Error(`Tab never reaches ${String(target)}`);
    await seat.page.keyboard.press(key);
    await table.quiet();
  }
  expect(await control.evaluate((element) => getComputedStyle(element).outlineStyle)).not.toBe("none");
}

async function press(seat: Seat, target: Locator, key = "Enter") {
  await reach(seat, target);
  await seat.page.keyboard.press(key);
  await table.quiet();
}

async function openActor(name: string) {
  await press(player, player.page.locator("#actors").getByRole("button", { name, exact: true }));
  return player.topWindow;
}

function holdsFocus(card: Locator) {
  return card.evaluate((element) => element.matches(":focus-within"));
}

it("plays a Fate exchange by keyboard alone", async () => {
  const system = { approaches: { forceful: 3 } };
  const items = [{ name: "Бывший гвардеец", type: "aspect" }];
  const mira = await table.createActor(
    { name: "Мира", type: "fateCharacter", system, items },
    { owner: "player1" },
  );
  const victim = await table.createActor({ name: "Стриж", type: "fateCharacter" });
  const [attacker, defender] = [new FateClicks(player), new FateClicks(gm)];

  await player.queueFaces(faces(0));
  await press(player, (await openActor("Мира")).locator("[data-action=roll][data-key=forceful]"));
  await press(player, attacker.button("setAction", "attack"), "Space");
  await press(player, attacker.card.locator("[name=target]"), "ArrowDown");
  await press(player, attacker.invokePanel);
  await press(player, attacker.button("invoke"));
  expect(await holdsFocus(attacker.card)).toBe(true);

  await press(gm, gm.page.locator(".faf-waiting button"));
  const card = gm.page.locator(".faf-card-window");
  expect(await holdsFocus(card)).toBe(true);
  await gm.queueFaces(faces(1));
  await press(gm, card.locator("[data-action=defend][data-key=quick]"));
  expect(await defender.score()).toBe("5:1 style");

  await press(player, attacker.button("choose"));
  for (const box of await card.locator(":checked").elementHandles())
    await press(gm, card.locator(`[name="${await box.getAttribute("name")}"]`), "Space");
  await press(gm, card.locator("[type=checkbox][name^=moderate]"), "Space");
  await reach(gm, card.locator("[type=text]"));
  await gm.page.keyboard.type("Сломанное ребро");
  await press(gm, card.locator("[data-action=absorb]"));

  expect(await gm.read(mira, "system.fatePoints")).toBe(2);
  expect(await gm.read(victim, "_source.items")).toMatchObject([
    { name: "Сломанное ребро", system: { severity: "moderate" } },
  ]);
  await press(player, player.topWindow.locator(".window-header [data-action=close]"));
});

it("plays a Mafia move by keyboard alone, through its dialog and its choice", async () => {
  const options = [{ text: "Заплатить", effects: [{ kind: "bucks", amount: -1 }] }, { text: "Сбежать" }];
  const move = { roll: "ask", outcomes: { partial: { picks: 1, options } } };
  const items = [{ name: "Договориться", type: "move", system: move }];
  const system = { bucks: 3, stats: { finesse: 2 } };
  const vito = await table.createActor(
    { name: "Вито", type: "mafiaCharacter", system, items },
    { owner: "player1" },
  );

  await press(player, rowButton(await openActor("Вито"), "Договориться"));
  const dialog = player.page.locator(".faf-dialog");
  expect(await holdsFocus(dialog)).toBe(true);
  await press(player, dialog.locator("[name=stat]:checked"), "ArrowRight");
  await player.queueFaces([2, 3]);
  await press(player, dialog.locator("[type=submit]"));
  expect(await player.lastCard.locator(".faf-outcome").textContent()).toContain(
    table.t("FAF.Mafia.Band.partial"),
  );

  await press(player, player.lastCard.getByRole("button", { name: "Заплатить" }));
  expect(await holdsFocus(player.lastCard)).toBe(true);
  expect(await gm.read(vito, "system.bucks")).toBe(2);
  await press(player, player.lastCard.locator("[data-action=undo]"));
  expect(await gm.read(vito, "system.bucks")).toBe(3);
});
