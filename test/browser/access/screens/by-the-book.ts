import { fill, submit } from "../../fate/windows.ts";
import type { Seat } from "../../support/seat.ts";
import { UUIDS } from "../../support/showcase.ts";
import { action, press, type Tour } from "./tour.ts";
import { openScreen } from "./windows.ts";

const LONG = "Очень долгая погоня по крышам, чердакам и водосточным трубам Фонарной набережной";

/** Contests, challenges, and what only the book's rules show. It leaves the forum's rules in force. */
export async function* byTheBook(gm: Seat): Tour {
  const dialog = gm.page.locator(".faf-dialog");
  const card = gm.lastCard.locator(".faf-card");
  await gm.page.evaluate('game.system.api.fate.setRules("book")');
  const screen = await openScreen(gm, "fate");
  for (const name of ["grant", "compel"]) {
    await press(gm, screen, action(name));
    yield [`dialog by the book ${name}`, dialog];
    await press(gm, dialog, action("close"));
  }

  await press(gm, screen, action("contest"));
  for (const box of await dialog.getByRole("checkbox").all()) await box.check();
  await fill(gm, dialog, { "contestants.0.modifier": -1, "passive.task": LONG });
  yield ["dialog contest", dialog];
  await submit(gm, { title: LONG });
  for (const name of ["roll", "roll", "score"]) await press(gm, card, action(name));
  yield ["contest scored", card];
  for (const name of ["roll", "panel"]) await press(gm, card, action(name));
  yield ["contest", card];

  await press(gm, screen, action("contest"));
  await fill(gm, dialog, { kind: "challenge", "tasks.0.task": LONG, "tasks.1.task": LONG });
  yield ["dialog challenge", dialog];
  await submit(gm);
  await press(gm, card, '[data-panel^="roll-"]');
  yield ["challenge with a roller picked", card];
  await press(gm, card, action("roll"));
  yield ["challenge", card];

  await press(gm, screen, action("callForRoll"));
  await submit(gm, { reason: LONG });
  const call = gm.cards.nth((await gm.cards.count()) - 1).locator(".faf-card");
  for (let answers = 0; answers < 2; answers++) await press(gm, call, action("answer"));
  yield ["call answered", call];
  await gm.closeWindows();

  await gm.page.evaluate(`fromUuid("${UUIDS.anna}").then((anna) => game.system.api.fate.roll(anna,
    { approach: "clever", action: "advantage", difficulty: -9, placement: "self" })).then(() => null)`);
  await gm.quiet();
  yield ["advantage by the book", card];
  for (const name of ["settle", "rename"]) await press(gm, card, action(name));
  yield ["dialog rename", dialog];
  await gm.closeWindows();
  await gm.page.evaluate('game.system.api.fate.setRules("forum")');
}
