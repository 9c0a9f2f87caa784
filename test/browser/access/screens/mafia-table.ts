import type { Seat } from "../../support/seat.ts";
import { UUIDS } from "../../support/showcase.ts";
import { action, press, type Tour } from "./tour.ts";
import { openScreen } from "./windows.ts";

/** The boxed job at the main table, with its clocks, its people and the cards that they lead to. */
export async function* mafiaTable(gm: Seat): Tour {
  await gm.openTab("actors");
  const screen = await openScreen(gm, "mafia");
  const dialog = gm.page.locator(".faf-dialog");
  await press(gm, screen, action("chooseJob"));
  await press(gm, dialog, "[type=radio]");
  await press(gm, dialog, "[type=submit]");
  await screen.locator(".faf-opponent").first().waitFor();

  await press(gm, screen, action("addClock"));
  yield ["dialog clock", dialog];
  await dialog
    .locator("[name=name]")
    .fill("Комиссия из столицы добирается до бухгалтерии портового профсоюза");
  await press(gm, dialog, "[type=submit]");
  await press(gm, screen, action("bringIn"));
  yield ["dialog arrival", dialog];
  await dialog.locator("[name=npc]").selectOption(UUIDS.sergeant);
  await press(gm, dialog, "[type=submit]");
  await press(gm, screen, action("raiseWeapon"));
  yield ["job on the screen", screen];

  for (const opener of ["showPanel", "openClock"]) {
    await press(gm, screen, action(opener));
    yield [`mafia ${opener}`, gm.topWindow];
  }
  await press(gm, screen, `h2 ${action("openActor")}`);
  yield ["job sheet", gm.topWindow];

  await press(gm, screen, action("tickClock"));
  await gm.page.evaluate(
    `game.system.api.clocks.tick(game.actors.find(({ type }) => type === "campaign").items.contents[0], 4).then(() => {})`,
  );
  await gm.queueFaces([1, 1]);
  await press(gm, screen, action("rollStat"));
  await gm.closeWindows();
  await press(gm, gm.lastCard, "[data-panel=clock]");
  yield ["clock cards", gm.cards.locator(".faf-card:has(.faf-dial, .faf-price)")];

  await gm.page.evaluate(`game.system.api.mafia.lieLow(fromUuidSync("${UUIDS.tony}")).then(() => {})`);
  await press(gm, await openScreen(gm, "mafia"), action("closeJob"));
  yield ["dialog close job", dialog];
  await press(gm, dialog, "[type=submit]");
  await gm.closeWindows();
  const closed = ["Job.closed", "Card.closed"].map((key) => `:has-text("${gm.t(`FAF.Mafia.${key}`)}")`);
  yield ["closed job cards", gm.cards.locator(closed.map((has) => `.faf-card${has}`).join())];
}
