import type { Seat } from "../../support/seat.ts";
import { UUIDS } from "../../support/showcase.ts";
import { action, press, type Tour } from "./tour.ts";
import { openScreen } from "./windows.ts";

const NAME = "Дело о пропавшем колоколе старой пристани, или Ночь, когда встали часы на ратуше";

export async function* episodes(gm: Seat): Tour {
  await gm.openTab("actors");
  const screen = await openScreen(gm, "fate");
  const dialog = gm.page.locator(".faf-dialog");
  await press(gm, screen, action("toggleCompact"));
  yield ["compact cast", screen];

  await press(gm, screen, action("startEpisode"));
  yield ["dialog new episode", dialog];
  await dialog.locator("[name=name]").fill(NAME);
  for (const uuid of [UUIDS.anna, UUIDS.boris]) await dialog.locator(`[value="${uuid}"]`).check();
  await press(gm, dialog, "[type=submit]");
  await press(gm, screen, action("startTurns"));
  await press(gm, dialog, "[type=submit]");
  yield ["episode on the screen", screen];
  await press(gm, screen, action("openEpisode"));
  yield ["episode sheet", gm.topWindow];
  await gm.page.evaluate(
    `game.system.api.fate.roll(fromUuidSync("${UUIDS.anna}"), { approach: "clever" }).then(() => {})`,
  );
  await press(gm, screen, action("callForRoll"));
  await press(gm, dialog, "[type=submit]");
  await press(gm, screen, action("endEpisode"));
  yield ["dialog end of an episode", dialog];
  await press(gm, dialog, "[type=submit]");
  await gm.closeWindows();
}
